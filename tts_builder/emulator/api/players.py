"""The Player class, single players, and what they select and are asked."""

from collections.abc import Callable
from typing import Any

from tts_builder.emulator.api.arguments import Function, Params, PlayerColor, converter
from tts_builder.emulator.api.base import say_to
from tts_builder.emulator.api.binding import GLOBALS, OBJECT, LuaClass
from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.model import containers, handling
from tts_builder.emulator.model.colors import GAME_MASTER, PLAYER_COLORS, SEAT_COLORS, SPECTATOR, WHITE, Rgba
from tts_builder.emulator.model.players import ACTIONS, TEAMS, Dialog, HandChoice, Player
from tts_builder.emulator.model.room import Message, Person
from tts_builder.emulator.model.space import Vec
from tts_builder.emulator.model.things import Thing
from tts_builder.emulator.model.world import World

MANAGER = LuaClass("Player", "LuaGlobalPlayer")
PLAYER = LuaClass("PlayerInstance", "LuaPlayer")


def _seat(color: str) -> None:
    MANAGER.variable(color, lambda world: world.players.at(color))


for _color in (*SEAT_COLORS, GAME_MASTER):
    _seat(_color)
MANAGER.variable("Action", lambda _: ACTIONS)
MANAGER.add("getColors", lambda _: list(PLAYER_COLORS), ())
GLOBALS.add("getPlayer", lambda world, color: world.players.at(color), [PlayerColor])


@MANAGER.method
def get_available_colors(world: World) -> list[str]:
    return [color for color in SEAT_COLORS if world.zones.hands_of(color)]


@MANAGER.method
def get_players(world: World) -> list[Player]:
    return [world.players.of(person) for person in world.room.seated()]


@MANAGER.method
def get_spectators(world: World) -> list[Player]:
    return [world.players.of(person) for person in world.room.people if person.color == SPECTATOR]


def _person(player: Player) -> Person:
    if player.person is None:
        raise ApiError(f"nobody is seated as {player.color}")
    return player.person


def _personal(name: str, read: Callable[[Person], object], absent: object = None, *setter: Any) -> None:
    PLAYER.variable(name, lambda player: read(player.person) if player.person else absent, *setter)


def _set_team(player: Player, team: str) -> None:
    if team not in TEAMS:
        raise ApiError(f"{team!r} is not a team")
    player.world.players.change_team(_person(player), team)


PLAYER.variable("color", lambda player: player.color)
_personal("seated", lambda person: person.color != SPECTATOR, False)
_personal("steam_name", lambda person: person.name)
_personal("steam_id", lambda person: person.steam_id)
_personal("host", lambda person: person.host, False)
_personal("admin", lambda person: person.host or person.promoted, False)
_personal("team", lambda person: person.team, "None", str, _set_team)
_personal(
    "promoted", lambda person: person.promoted, False, bool, lambda p, on: setattr(_person(p), "promoted", on)
)
_personal(
    "lift_height",
    lambda person: person.lift_height,
    -1,
    float,
    lambda p, h: setattr(_person(p), "lift_height", h),
)
_personal(
    "blindfolded",
    lambda person: person.blindfolded,
    False,
    bool,
    lambda player, on: player.world.players.blindfold(_person(player), on),
)
PLAYER.visual("lookAt", Params)
PLAYER.visual("attachCameraToObject", Params)
PLAYER.visual("setCameraMode", str)
PLAYER.visual("setUITheme", str)
PLAYER.visual("setHandStashLocation", Vec, int)
PLAYER.visual("mute")
PLAYER.add("getHoldingObjects", lambda player: player.holding(), ())
PLAYER.add(
    "getHoverObject", lambda player: player.hover if player.hover and not player.hover.dead else None, ()
)
PLAYER.add("getPointerPosition", lambda player: player.person and player.person.pointer, ())
PLAYER.add("getSelectedObjects", lambda player: [each for each in player.selection if not each.destroyed], ())
PLAYER.add("getHandCount", lambda player: len(player.world.zones.hands_of(player.color)), ())


@PLAYER.method
def get_pointer_rotation(player: Player) -> float | None:
    hands = player.world.zones.hands_of(player.color)
    return None if player.person is None else hands[0].rotation.y if hands else 0


def _tell(player: Player, message: Message) -> None:
    if player.spectator:
        player.world.room.say(message, only=player.spectator)
    else:
        say_to(player.world, message)


@PLAYER.method
def broadcast(player: Player, text: str, tint: Rgba = WHITE) -> None:
    _tell(player, Message(text, "broadcast", player.color, tint))


@PLAYER.method
def print_(player: Player, text: str, tint: Rgba = WHITE) -> None:
    _tell(player, Message(text, "print", player.color, tint))


@PLAYER.method
def change_color(player: Player, color: PlayerColor) -> bool:
    return player.person is not None and player.world.players.change_color(player.person, str(color))


@PLAYER.method
def kick(player: Player) -> bool:
    person = _person(player)
    if not person.host:
        player.world.players.disconnect(person)
    return not person.host


@PLAYER.method
def promote(player: Player) -> None:
    _person(player).promoted ^= True


@PLAYER.method
def ping_table(player: Player, position: Vec) -> None:
    player.world.clock.after(1, lambda: player.world.scripts.emit("onPlayerPing", player, position, None))


@PLAYER.method
def copy(player: Player, things: list[Thing]) -> None:
    _person(player).clipboard = list(map(player.world.snapshot, things))


@PLAYER.method
def paste(player: Player, position: Vec) -> None:
    handling.paste(player.world, _person(player).clipboard, position)


@PLAYER.method
def clear_selected_objects(player: Player) -> None:
    player.selection.clear()


@OBJECT.method
def get_selecting_players(thing: Thing) -> list[str]:
    return [player.color for player in get_players(thing.world) if thing in player.selection]


@OBJECT.method
def remove_from_player_selection(thing: Thing, color: PlayerColor) -> None:
    if player := thing.world.players.at(color):
        player.selection = [each for each in player.selection if each is not thing]


@OBJECT.method
def add_to_player_selection(thing: Thing, color: PlayerColor) -> None:
    if (player := thing.world.players.at(color)) and thing not in player.selection:
        player.selection.append(thing)


def _hand(player: Player, index: int) -> Thing | None:
    hands = player.world.zones.hands_of(player.color)
    return hands[index - 1] if 1 <= index <= len(hands) else None


@PLAYER.method
def get_hand_objects(player: Player, index: int = 1) -> list[Thing]:
    hand = _hand(player, index)
    if hand is None and index != 1:
        raise ApiError(f"{player.color} has no hand zone {index}")
    return player.world.zones.hand(hand) if hand else []


@PLAYER.method
def get_hand_transform(player: Player, index: int = 1) -> dict[str, Vec] | None:
    hand = _hand(player, index)
    if hand is None:
        return None
    return {"position": hand.position, "rotation": hand.rotation, "scale": hand.scale} | hand.axes._asdict()


@PLAYER.method
def get_player_hand(player: Player) -> dict[str, float] | None:
    place = get_hand_transform(player)
    if place is None:
        return None
    prefixes = {"pos": "position", "rot": "rotation"} | {
        f"trigger_{way}": way for way in ("forward", "right", "up")
    }
    return {
        f"{old}_{axis}": part for old, new in prefixes.items() for axis, part in place[new].saved().items()
    }


@GLOBALS.method
def get_player_hand_position_and_rotation(world: World, color: PlayerColor) -> dict[str, float] | None:
    player = world.players.at(color)
    return get_player_hand(player) if player else None


@PLAYER.method
def set_hand_transform(player: Player, params: Params, index: int = 1) -> bool:
    hand = _hand(player, index)
    if hand:
        hand.place(*(params.get(key, Vec, None) for key in ("position", "rotation", "scale")))
    return hand is not None


@PLAYER.method
def draw_hand_stash(player: Player) -> None:
    hand = _hand(player, 1)
    while hand and player.stash:
        containers.deal(player.world.spawn(player.stash.pop(0)), 1, [hand])


def _ask(player: Player, dialog: Dialog, answered: Callable[[Any], object]) -> None:
    player.world.room.spend(dialog.text + dialog.default + "".join(dialog.options))
    player.world.players.dialogs.setdefault(_person(player), []).append((dialog, answered))


def _optional_first(player: Player, given: tuple[object, ...], *kinds: Any) -> tuple[list[Any], Function]:
    """A dialog's callback comes last, after as many of the optional arguments as the script gave."""
    bridge = player.world.scripts.bridge
    last = max((index for index, value in enumerate(given) if value is not None), default=0)
    values = [*given[:last], *[None] * len(kinds)]
    converted = [converter(kind | None)(bridge, value) for kind, value in zip(kinds, values, strict=False)]
    return converted, converter(Function)(bridge, given[last])


@PLAYER.method
def show_info_dialog(player: Player, text: str) -> None:
    _ask(player, Dialog("info", text), lambda _: None)


@PLAYER.method
def show_confirm_dialog(player: Player, text: str, callback: Function) -> None:
    _ask(player, Dialog("confirm", text), lambda _: callback.call(player.color))


def _text_dialog(kind: Any) -> Callable[[Player, object, object, object], None]:
    def show(player: Player, first: object, second: object, third: object) -> None:
        (text, default), callback = _optional_first(player, (first, second, third), str, str)
        _ask(
            player,
            Dialog(kind, text or "", default or ""),
            lambda answer: callback.call(answer, player.color),
        )

    return show


PLAYER.add("showInputDialog", _text_dialog("input"))
PLAYER.add("showMemoDialog", _text_dialog("memo"))


@PLAYER.method
def show_options_dialog(player: Player, text: str, options: list[str], third: object, fourth: object) -> None:
    (default,), callback = _optional_first(player, (third, fourth), str)
    by_number = {str(number): option for number, option in enumerate(options, start=1)}
    if isinstance(third, int) or default not in options:
        default = by_number.get(default) or by_number.get("1", "")
    dialog = Dialog("options", text, default, tuple(options))
    _ask(player, dialog, lambda answer: callback.call(answer, options.index(answer) + 1, player.color))


@PLAYER.method
def show_color_dialog(player: Player, first: object, second: object) -> None:
    (default,), callback = _optional_first(player, (first, second), Rgba)
    _ask(
        player,
        Dialog("color"),
        lambda answer: callback.call(Rgba(*(answer or default or WHITE)), player.color),
    )


def _choosers(world: World, colors: list[PlayerColor] | None) -> list[Player]:
    wanted = world.room.playing_colors() if colors is None else colors
    return [player for color in wanted if world.room.at(color) and (player := world.players.at(color))]


def _choose(can_cancel: bool) -> Callable[..., list[str]]:
    def choose(
        world: World, label: str, least: int, most: int, prompt: str, colors: list[PlayerColor] | None
    ) -> list[str]:
        world.room.spend(label + prompt)
        for player in _choosers(world, colors):
            player.choices.append(HandChoice(label, least, most, prompt, can_cancel))
        return [player.color for player in _choosers(world, colors)]

    return choose


GLOBALS.add("chooseInHand", _choose(can_cancel=False))
GLOBALS.add("chooseInHandOrCancel", _choose(can_cancel=True))


@GLOBALS.method
def clear_choose_in_hand(world: World, colors: list[PlayerColor] | None) -> list[str]:
    choosing = [player for player in _choosers(world, colors) if player.choices]
    for player in choosing:
        del player.choices[0]
    return [player.color for player in choosing]


@GLOBALS.method
def current_choose_in_hand(world: World, color: PlayerColor) -> str | None:
    player = world.players.at(color)
    return player.choices[0].label if player and player.choices else None
