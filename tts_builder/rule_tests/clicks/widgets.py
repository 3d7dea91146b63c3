"""Pressing the framework's buttons: on the screen, or in TTS's dialogs where there is no screen UI."""

from collections.abc import Callable
from typing import Any

from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.table import Table, world_of
from tts_builder.rule_tests.clicks.screens import wait_out, why_stale
from tts_builder.tts.colors import SPECTATOR

# In the order of the table's context menu.
COMMANDS = ("!buttons", "!menu", "!refresh")
_SECONDS_OF_PATIENCE = 60


class FrameworkButtons:
    def __init__(self, table: Table, ask: Callable[..., Any], settle: Callable[[], object]) -> None:
        self._table, self._ask, self._settle = table, ask, settle

    @property
    def _on_screen(self) -> bool:
        return world_of(self._table).room.options.screen_ui_works

    def shows(self, player: Seat, widget: str) -> bool:
        if not self._on_screen:
            return widget.partition("_")[0] in ("Admin", player.color) and widget in self._ask(
                "dialog", viewer=widget.partition("_")[0]
            )
        widget = self._as_seen(player, widget)
        return any(node.id == widget for node in player.ui())

    def press(self, player: Seat, widget: str) -> None:
        """By its id, or on the screen by its text too."""
        if self._on_screen:
            player.click(self._as_seen(player, widget))
        elif widget == "Admin_open":
            self._open(player, "!menu")
        else:
            self._choose(player, widget)

    def enter(self, player: Seat, widget: str, text: str) -> None:
        if self._on_screen:
            player.enter(self._as_seen(player, widget), text)
        else:
            self._choose(player, widget)
            self._settle()
            player.answer(text)

    def _as_seen(self, player: Seat, widget: str) -> str:
        """Once their screen is up to date. In hotseat, any colour's panel may stand in for the one named."""
        if trouble := wait_out(self._table, lambda: why_stale(self._table, player), _SECONDS_OF_PATIENCE):
            raise CannotDo(trouble)
        viewer, _, name = widget.partition("_")
        if viewer == "Admin" or not (name and world_of(self._table).room.hotseat):
            return widget
        twins = (node.id for node in player.ui() if node.id.partition("_")[2] == name)
        return next((twin for twin in twins if not twin.startswith("Admin_")), widget)

    def _open(self, player: Seat, command: str) -> None:
        while player.dialogs:
            player.answer(cancel=True)
        items = world_of(self._table).global_.menu
        if player.color == SPECTATOR or len(items) < len(COMMANDS):
            player.say(command)
        else:
            player.choose_menu(items[COMMANDS.index(command)].label)
        self._settle()

    def _choose(self, player: Seat, widget: str) -> None:
        viewer = widget.partition("_")[0]
        self._open(player, "!menu" if viewer == "Admin" else "!buttons")
        offered: list[str] = self._ask("dialog", viewer=viewer)
        if widget not in offered or not player.dialogs:
            raise CannotDo(f"there is no screen UI, and no dialog offers {player.color} {widget}")
        player.answer(player.dialogs[0].options[offered.index(widget)])
