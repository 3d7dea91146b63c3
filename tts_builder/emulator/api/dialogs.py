"""What a script can ask a player: dialogs, and choices from the hand."""

from collections.abc import Callable
from typing import Any

from tts_builder.emulator.api.players import PLAYER, person_of
from tts_builder.emulator.scripting.arguments import Function, PlayerColor, converter
from tts_builder.emulator.scripting.binding import GLOBALS
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.players import Dialog, HandChoice, Player
from tts_builder.tts.colors import WHITE, Rgba


def _ask(world: World, player: Player, dialog: Dialog, answered: Callable[[Any], object]) -> None:
    world.room.spend(dialog.text + dialog.default + "".join(dialog.options))
    world.players.dialogs.setdefault(person_of(player), []).append((dialog, answered))


def _optional_first(
    world: World, player: Player, given: tuple[object, ...], *kinds: Any
) -> tuple[list[Any], Function]:
    """A dialog's callback comes last, after as many of the optional arguments as the script gave."""
    bridge = world.scripts.bridge
    last = max((index for index, value in enumerate(given) if value is not None), default=0)
    values = [*given[:last], *[None] * len(kinds)]
    converted = [converter(kind | None)(bridge, value) for kind, value in zip(kinds, values, strict=False)]
    return converted, converter(Function)(bridge, given[last])


@PLAYER.method
def show_info_dialog(world: World, player: Player, text: str) -> None:
    _ask(world, player, Dialog("info", text), lambda _: None)


@PLAYER.method
def show_confirm_dialog(world: World, player: Player, text: str, callback: Function) -> None:
    _ask(world, player, Dialog("confirm", text), lambda _: callback.call(player.color))


def _text_dialog(kind: Any) -> Callable[..., None]:
    def show(world: World, player: Player, first: object, second: object, third: object) -> None:
        (text, default), callback = _optional_first(world, player, (first, second, third), str, str)
        _ask(
            world,
            player,
            Dialog(kind, text or "", default or ""),
            lambda answer: callback.call(answer, player.color),
        )

    return show


PLAYER.add("showInputDialog", _text_dialog("input"))
PLAYER.add("showMemoDialog", _text_dialog("memo"))


@PLAYER.method
def show_options_dialog(
    world: World, player: Player, text: str, options: list[str], third: object, fourth: object
) -> None:
    (default,), callback = _optional_first(world, player, (third, fourth), str)
    by_number = {str(number): option for number, option in enumerate(options, start=1)}
    if isinstance(third, int) or default not in options:
        default = by_number.get(default) or by_number.get("1", "")
    dialog = Dialog("options", text, default, tuple(options))
    _ask(world, player, dialog, lambda answer: callback.call(answer, options.index(answer) + 1, player.color))


@PLAYER.method
def show_color_dialog(world: World, player: Player, first: object, second: object) -> None:
    (default,), callback = _optional_first(world, player, (first, second), Rgba)
    _ask(
        world,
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
