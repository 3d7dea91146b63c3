"""The parameters that every way of making an object shares."""

from collections.abc import Callable

from tts_builder.emulator.api.arguments import Function, Params
from tts_builder.emulator.model.things import Entity, Thing
from tts_builder.emulator.model.world import World


def when_spawned(world: World, params: Params) -> Callable[[Thing], object] | None:
    """`callback_function`, or the older `callback`, which names a function of `callback_owner`."""
    if callback := params.get("callback_function", Function, None):
        return callback.call
    name = params.get("callback", str, "")
    if not name:
        return None
    owner = params.get("callback_owner", Entity, world.main)
    scripts = world.scripts
    extra = scripts.transfer(params.values.get("params"), scripts.running, scripts.script_of(owner))
    return lambda thing: scripts.run_named(owner, name, "a spawn's callback", thing, extra)
