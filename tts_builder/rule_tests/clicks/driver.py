"""Makes a game's actions by real clicks and drops. docs/table-framework.md has an example."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from rules_ref.core import Json
from tts_builder.base.colour_spelling import both_spellings
from tts_builder.base.wrong_arguments import wrong_argument
from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.piece import Piece
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.table import Table, call_global, world_of
from tts_builder.rule_tests.clicks.widgets import FrameworkButtons
from tts_builder.tts.save_file import read_save
from tts_builder.tts.save_objects import seat_colors

_MOST_GESTURES = 30
_FRAMES_BETWEEN_PROBES = 6
_PATIENCE = 120


@both_spellings
class Driver:
    """A table that runs a mod of the framework. `seed` chooses among the ways to spell an action."""

    def __init__(self, table: Table, seed: int = 0) -> None:
        if not isinstance(table, Table):
            raise wrong_argument("table", "a Table (Driver.open takes a save)", table)
        self.table = table
        self.gestures: list[Json] = []
        """Those made so far, in the form that lua/table/self_test/gesture_player.lua replays."""
        self.widgets = FrameworkButtons(table, self.ask, self.settle)
        self._random = Random(seed)

    @classmethod
    def open(
        cls,
        save: Mapping[str, Any] | str | PathLike[str],
        state: str = "",
        seats: Sequence[str] = (),
        seed: int = 0,
        **options: Any,
    ) -> "Driver":
        """Load a save, or its file, with this state and players at `seats` or at every seat.

        `options` are Table's.
        """
        save = save if isinstance(save, Mapping) else read_save(Path(save))
        colours = seats or seat_colors(save)
        driver = cls(Table({**save, "LuaScriptState": state}, colours, settle=False, **options), seed)
        driver.settle()
        return driver

    def ask(self, what: str, **fields: Any) -> Any:
        """An answer of lua/table/tts/probe.lua."""
        question = json.dumps({"ask": what, **fields}, ensure_ascii=False)
        return json.loads(call_global(self.table, "tableProbe", question) or "null")

    def settle(self, limit: float = _PATIENCE) -> None:
        """Wait until the table has done all that it does by itself, computer players included."""
        deadline = self.table.seconds + limit
        self.table.wait(frames=1)
        while world_of(self.table).clicks_on_the_way or not self.ask("settled"):
            if self.table.seconds > deadline:
                raise CannotDo(f"the table has not settled in {limit} seconds")
            self.table.wait(frames=_FRAMES_BETWEEN_PROBES)

    def reload(self) -> None:
        self.table.reload(settle=False)
        self.settle()

    @property
    def position(self) -> Json:
        position: Json = self.ask("position")
        return position

    @property
    def record(self) -> Json:
        record: Json = self.ask("record")
        return record

    @property
    def offered(self) -> dict[str, list[str]]:
        """The actions that the marks and buttons spell, by seat."""
        return {seat: sorted(actions) for seat, actions in self.ask("offered").items()}

    @property
    def marks(self) -> list[str]:
        """What can be clicked on the table, such as `red place:map.b3` and `red piece:shaman`."""
        return [mark["name"] for mark in self.ask("marks")]

    def player(self, colour: str) -> Seat:
        """Who plays for a colour. In hotseat its chair may be empty, and then anyone seated does."""
        room = world_of(self.table).room
        stands_in = room.hotseat and room.seated() and not room.at(colour)
        return self.table.seat(room.seated()[0].color if stands_in else colour)

    def piece(self, piece_id: str) -> Piece:
        """The object that plays a piece of the presenter's scene."""
        return self.table.piece({each.get("id"): each["guid"] for each in self.ask("pieces")}[piece_id])

    def point(self, place: str) -> tuple[float, float]:
        """The x and z of a place."""
        box = self.ask("place", place=place)
        return box["x"], box["z"]

    def click(self, colour: str, target: str, settle: bool = True) -> None:
        """Click a mark by its name, a target such as `place:map.b3`, or a UI button by its id or its text."""
        player = self.player(colour)
        kind = "targets" if target.startswith(("place:", "piece:")) else "marks"
        buttons = {mark["name"]: mark.get("button") for mark in self.ask(kind)}
        if target in buttons:
            _click_button(player, buttons[target])
        else:
            self.widgets.press(player, target)
        if settle:
            self.settle()

    def drag(self, colour: str, piece_id: str, place: str) -> None:
        self.player(colour).drag(self.piece(piece_id), self.point(place))
        self.settle()

    def gesture(self, seat: str, actions: Sequence[str]) -> Json | None:
        """The next click or drag toward the first of a seat's `actions`; None if it is not offered."""
        gesture: Json | None = self.ask(
            "gesture", seat=seat, actions=actions, seed=self._random.getrandbits(31)
        )
        return gesture

    def perform(self, gesture: Json) -> None:
        """Make a gesture, without waiting for what follows."""
        player = self.player(gesture["colour"])
        if "drag" in gesture:
            if "guid" not in gesture:
                raise CannotDo(f"the piece {gesture['drag']!r} is not on the table")
            player.drag(gesture["guid"], (gesture["x"], gesture["z"]))
        elif "mark" in gesture:
            _click_button(player, gesture.get("button"))
        else:
            self.widgets.press(player, gesture["widget"])
        self.gestures.append({key: gesture[key] for key in gesture if key not in ("guid", "button", "plays")})

    def play(self, seat: str, *actions: str) -> int:
        """Make the first of a seat's next actions, or several if one click does. Returns how many."""
        for _ in range(_MOST_GESTURES):
            gesture = self.gesture(seat, actions)
            if gesture is None:
                break
            self.perform(gesture)
            self.settle()
            if gesture["plays"]:
                return int(gesture["plays"])
        raise CannotDo(f"no clicks spell {actions[0]!r} for {seat}")


def _click_button(player: Seat, index: int | None) -> None:
    button = next((each for each in player.buttons() if each.index == index), None)
    if button is None:
        raise CannotDo("that mark has no button on the table")
    player.click(button)
