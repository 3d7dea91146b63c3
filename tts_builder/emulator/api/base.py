"""The global functions."""

import json
from typing import Any

from tts_builder.emulator.api import entity
from tts_builder.emulator.api.arguments import Function, Params, PlayerColor, Tint
from tts_builder.emulator.api.binding import GLOBALS
from tts_builder.emulator.api.object_actions import PASTE_POSITION
from tts_builder.emulator.api.spawning import when_spawned
from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.model import containers, handling, kinds, schema, snapping
from tts_builder.emulator.model.clock import frames_in
from tts_builder.emulator.model.colors import PLAYER_COLORS, WHITE, Rgba
from tts_builder.emulator.model.room import ExternalMessage, Message
from tts_builder.emulator.model.space import Vec, saved_vec
from tts_builder.emulator.model.things import GLOBAL_GUID, Entity, Thing
from tts_builder.emulator.model.world import World
from tts_builder.errors import UserError
from tts_builder.files.documents import parse_json

GLOBALS.in_lua |= {"print", "log", "logString"}
GLOBALS.visual("logStyle", str, Rgba, str | None, str | None)
GLOBALS.visual("setLookingForPlayers", bool)
GLOBALS.visual("showHotkeyConfig")
GLOBALS.visual("clearPixelPaint")
GLOBALS.add("stringColorToRGB", lambda _, color: color, [Rgba])


@GLOBALS.method
def get_object_from_guid(world: World, guid: str = "") -> Entity | None:
    return world.main if guid == GLOBAL_GUID else world.things.get(guid)


@GLOBALS.method
def get_objects(world: World) -> list[Thing]:
    return list(world.things.values())


@GLOBALS.method
def get_all_objects(world: World) -> list[Thing]:
    return [thing for thing in world.things.values() if thing.type != "Hand"]


@GLOBALS.method
def get_objects_with_tag(world: World, tag: str) -> list[Thing]:
    return [thing for thing in world.things.values() if thing.has_tag(tag)]


@GLOBALS.method
def get_objects_with_any_tags(world: World, tags: list[str]) -> list[Thing]:
    return [thing for thing in world.things.values() if any(map(thing.has_tag, tags))]


@GLOBALS.method
def get_objects_with_all_tags(world: World, tags: list[str]) -> list[Thing]:
    return [thing for thing in world.things.values() if all(map(thing.has_tag, tags))]


@GLOBALS.method
def get_seated_players(world: World) -> list[str]:
    return [color for color in PLAYER_COLORS if color != "Grey" and world.room.at(color)]


def _spawn(world: World, given: Any, params: Params) -> Thing:
    try:
        data = kinds.without_deck_of_one(schema.conform(given, schema.OBJECT))
    except schema.BadData as error:
        raise ApiError(f"the object's data cannot be used: {error}") from None
    place = data.get("Transform")
    position = params.get("position", Vec, saved_vec(place, "pos"))
    rotation = params.get("rotation", Vec, saved_vec(place, "rot"))
    data = containers.placed(data, position, rotation, params.get("scale", Vec, None))
    thing = world.spawn(data, when_spawned(world, params))
    if params.get("snap_to_grid", bool, False):
        snapping.snap(thing)
    return thing


@GLOBALS.method
def spawn_object(world: World, params: Params) -> Thing:
    thing = _spawn(world, kinds.fresh(params.need("type", str)), params)
    world.room.random.shuffle(thing.contents)
    return thing


@GLOBALS.method
def spawn_object_data(world: World, params: Params) -> Thing:
    params.need("data", Params)
    return _spawn(world, world.scripts.bridge.to_python(params.values["data"]), params)


@GLOBALS.method
def spawn_object_json(world: World, params: Params) -> Thing:
    try:
        data = parse_json(params.need("json", str), "")
    except UserError as error:
        raise ApiError(f"spawnObjectJSON: {error}") from None
    return _spawn(world, data, params)


@GLOBALS.method
def destroy_object(world: World, thing: Thing) -> None:
    world.destroy(thing)


@GLOBALS.method
def group(_world: World, things: list[Thing]) -> list[Thing]:
    return containers.group(things)


@GLOBALS.method
def copy(world: World, things: list[Thing]) -> None:
    world.unsaved["clipboard"] = list(map(world.snapshot, things))


@GLOBALS.method
def paste(world: World, params: Params | None) -> list[Thing]:
    position = params.get("position", Vec, PASTE_POSITION) if params else PASTE_POSITION
    pasted = handling.paste(world, world.unsaved.get("clipboard", ()), position)
    for thing in pasted if params and params.get("snap_to_grid", bool, False) else ():
        snapping.snap(thing)
    return pasted


@GLOBALS.method
def flip_table(world: World) -> None:
    handling.flip_table(world, locked_too=True)


@GLOBALS.method
def start_lua_coroutine(world: World, owner: Entity | None, name: str) -> None:
    callback = world.scripts.function(owner or world.main, name)
    if callback is None:
        raise ApiError(
            f"startLuaCoroutine: the script of {(owner or world.main).label} has no function {name!r}"
        )
    world.scripts.start_coroutine(callback, name)


@GLOBALS.method
def add_context_menu_item(world: World, label: str, callback: Function, _keep_open: bool = False) -> None:
    entity.add_context_menu_item(world.main, label, callback)


@GLOBALS.method
def clear_context_menu(world: World) -> None:
    world.main.menu.clear()


@GLOBALS.method
def add_hotkey(world: World, label: str, callback: Function, on_release: bool = False) -> None:
    world.room.spend(label)
    world.players.hotkeys[label] = (callback.call, on_release)


@GLOBALS.method
def clear_hotkeys(world: World) -> None:
    world.players.hotkeys.clear()


@GLOBALS.method
def store_rewind_state(world: World, then: Function | None, block_further_stores: bool = False) -> None:
    def store() -> None:
        save = world.save()
        changed = not world.checkpoints or world.checkpoints[-1] != save
        if changed:
            world.checkpoints.append(save)
        if then:
            then.call(True, changed)

    if block_further_stores:
        world.checkpoints_blocked_until = world.clock.frame + frames_in(60)
    world.clock.after(1, store)


@GLOBALS.method
def allow_rewind_store(world: World) -> None:
    world.checkpoints_blocked_until = 0


def say_to(world: World, message: Message) -> None:
    if world.room.at(message.to or "") is None and world.room.options.empty_seat_messages_fail:
        raise ApiError(f"nobody is seated as {message.to}, so the message cannot be sent")
    world.room.say(message)


@GLOBALS.method
def print_to_all(world: World, text: str, tint: Tint = WHITE) -> None:
    world.room.say(Message(text, "print", None, tint))


@GLOBALS.method
def broadcast_to_all(world: World, text: str, tint: Tint = WHITE) -> None:
    world.room.say(Message(text, "broadcast", None, tint))


@GLOBALS.method
def print_to_color(world: World, text: str, color: PlayerColor, tint: Tint = WHITE) -> None:
    say_to(world, Message(text, "print", str(color), tint))


@GLOBALS.method
def broadcast_to_color(world: World, text: str, color: PlayerColor, tint: Tint = WHITE) -> None:
    say_to(world, Message(text, "broadcast", str(color), tint))


@GLOBALS.method
def send_external_message(world: World, data: Params) -> None:
    """Nested tables are dropped."""
    flat = {str(key): value for key, value in data.values.items() if isinstance(value, str | int | float)}
    world.room.spend(json.dumps(flat))
    world.room.tell_listener(ExternalMessage(dict(sorted(flat.items()))))


@GLOBALS.method
def call_lua_function_in_other_script(
    world: World, owner: Entity | None, name: str, argument: object
) -> object:
    return entity.call(owner or world.main, name, argument)


@GLOBALS.method
def clear_vector_paint(world: World) -> None:
    world.main.attach("VectorLines", [])


@GLOBALS.method
def set_global_script_var(world: World, name: str, value: object) -> None:
    entity.set_var(world.main, name, value)


@GLOBALS.method
def set_global_script_table(world: World, name: str, value: object) -> None:
    entity.set_table(world.main, name, value)


GLOBALS.add("callLuaFunctionInOtherScriptWithParams", call_lua_function_in_other_script)
GLOBALS.add("getGlobalScriptVar", lambda world, name: entity.get_var(world.main, name), [str])
GLOBALS.add("getGlobalScriptTable", lambda world, name: entity.get_table(world.main, name), [str])
