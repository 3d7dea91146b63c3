"""The parameters that every way of making an object shares."""

from collections.abc import Callable

from tts_builder.emulator.scripting.arguments import Function, Params
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Object, Scriptable


def when_spawned(world: World, params: Params) -> Callable[[Object], object] | None:
    """`callback_function`, or the older `callback`, which names a function of `callback_owner`."""
    if callback := params.get("callback_function", Function, None):
        return callback.call
    name = params.get("callback", str, "")
    if not name:
        return None
    owner = params.get("callback_owner", Scriptable, world.global_)
    scripts = world.scripts
    extra = scripts.transfer(params.values.get("params"), scripts.running, scripts.script_of(owner))
    return lambda obj: scripts.run_named(owner, name, "a spawn's callback", obj, extra)
