"""Pathogen behind the common interface."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_ref.core import MALFORMED, BadSetup, Forbidden, Json, Outcome, refusal
from rules_ref.reading import Field, read_seed
from rules_ref.rng import Rng

from . import marks, moves, setup
from .compass import CENTRE
from .diagram import diagram
from .faces import read_faces
from .notation import Action, parse
from .position import read_position, write_position
from .state import BLUE, MARKS, RED, SIDES, State
from .winning import verdict

_LEGAL = {
    "place": setup.legal_places,
    "compass": setup.legal_compass_cells,
    "move": moves.legal_moves,
    "mark": marks.legal_marks,
}
_VERBS: dict[str, tuple[str, Callable[..., list[Json]]]] = {
    "place": ("place", setup.place),
    "compass": ("compass", setup.set_compass),
    "move": ("move", moves.move),
    "pass": ("move", moves.pass_turn),
    "mark": ("mark", marks.mark),
}
"""Each verb's phase, and the function that checks and makes it."""
_OUT_OF_PHASE = {"place": "must-place", "compass": "must-set-compass", "mark": "must-mark"}


class Pathogen:
    def __init__(self, data: Json) -> None:
        self._data = data
        self._faces = read_faces(data)

    def setup(self, seed: int, players: int = 2, options: Mapping[str, Any] | None = None) -> State:
        Field(players, "players", BadSetup).integer(len(SIDES), len(SIDES))
        if options is not None:
            Field(options, "options", BadSetup).entries((), "an option: Pathogen has none")
        return setup.new_game(self._faces, Rng(read_seed(seed)))

    def load(self, position: Json) -> State:
        return read_position(self._faces, position)

    def position(self, state: State) -> Json:
        return write_position(state)

    def seats(self, state: State) -> list[str]:
        return list(SIDES)

    def to_move(self, state: State) -> list[str]:
        return [] if state.result else [state.turn]

    def legal(self, state: State, seat: str) -> list[str]:
        if state.result or seat != state.turn:
            return []
        return _LEGAL[state.phase()](state)

    def actor(self, state: State, action: str) -> str:
        return RED if state.result else state.turn

    def normalise(self, action: str) -> str:
        return self._parse(action).text

    def apply(self, state: State, seat: str, action: str) -> tuple[State, list[Json]]:
        _, verb, arguments = self._parse(action)
        phase, make = _VERBS[verb]
        try:
            if state.result:
                raise Forbidden("game-over")
            if seat != state.turn:
                raise Forbidden("not-your-turn")
            if phase != state.phase():
                raise Forbidden(
                    _OUT_OF_PHASE.get(state.phase(), "must-move" if verb == "mark" else "setup-over")
                )
            after = state.copy()
            return after, make(after, *arguments)
        except Forbidden as code:
            raise refusal(self._data, str(code)) from None

    def view(self, state: State, seat: str | None = None) -> Json:
        return write_position(state) | {
            "phase": state.phase(),
            "lockdown": state.compass.get(BLUE) == CENTRE,
            "marks_left": MARKS[state.turn] - len(state.marks) if state.path else 0,
            "winning": verdict(state, state.result)[2] if state.result else [],
        }

    def outcome(self, state: State) -> Outcome | None:
        if not state.result:
            return None
        winners, reason, _ = verdict(state, state.result)
        return Outcome(tuple(winners), {}, reason)

    def draw(self, state: State) -> str:
        return diagram(state)

    def _parse(self, text: str) -> Action:
        action = parse(text)
        if action is None:
            raise refusal(self._data, MALFORMED)
        return action
