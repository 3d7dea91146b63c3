"""Vivid Memories behind the common interface."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_ref.core import MALFORMED, BadSetup, Forbidden, Json, Outcome, refusal
from rules_ref.reading import Field, read_seed
from rules_ref.rng import Rng

from . import reflect, reflect_choices, remember
from .components import FEWEST_PLAYERS, MOST_PLAYERS, read_components, read_options
from .diagram import diagram
from .notation import Action, parse
from .position import write_position, write_view
from .position_reader import read_position
from .reward import winning_reason
from .rounds import new_game
from .state import OVER, REFLECT, REMEMBER, State

_Make = Callable[..., list[Json]]

_REMEMBER_VERBS: dict[str, _Make] = {
    "take": remember.take,
    "shift": remember.shift,
    "done": remember.done,
    "pass": remember.pass_turn,
}
_REFLECT_VERBS: dict[str, _Make] = {
    "bank": reflect.bank,
    "add": reflect.add,
    "split": reflect.split,
    "combine": reflect.combine,
    "speculate": reflect.speculate,
    "put": reflect.put,
    "nudge": reflect.nudge,
    "swap": reflect.swap,
    "done": reflect.done,
}


class VividMemories:
    def __init__(self, data: Json) -> None:
        self._data = data
        self._components = read_components(data)

    def setup(self, seed: int, players: int = 2, options: Mapping[str, Any] | None = None) -> State:
        count = Field(players, "players", BadSetup).integer(FEWEST_PLAYERS, MOST_PLAYERS)
        chosen = read_options(Field(options, "options", BadSetup), self._components.default_options)
        return new_game(self._components, chosen, count, Rng(read_seed(seed)))

    def load(self, position: Json) -> State:
        return read_position(self._components, position)

    def position(self, state: State) -> Json:
        return write_position(state)

    def seats(self, state: State) -> list[str]:
        return list(state.players)

    def to_move(self, state: State) -> list[str]:
        if state.phase == REFLECT:
            return [seat for seat, player in state.players.items() if not player.done]
        return [state.turn] if state.phase == REMEMBER else []

    def legal(self, state: State, seat: str) -> list[str]:
        if seat not in self.to_move(state):
            return []
        choices = remember.legal if state.phase == REMEMBER else reflect_choices.legal
        return choices(state, state.players[seat])

    def actor(self, state: State, action: str) -> str:
        return self._parse(action).seat

    def normalise(self, action: str) -> str:
        return self._parse(action).text

    def apply(self, state: State, seat: str, action: str) -> tuple[State, list[Json]]:
        parsed = self._parse(action)
        try:
            make = _maker(state, seat, parsed)
            after = state.copy()
            return after, make(after, after.edit(seat), *parsed.arguments)
        except Forbidden as code:
            raise refusal(self._data, str(code)) from None

    def view(self, state: State, seat: str | None = None) -> Json:
        return write_view(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        scores = {seat: player.score for seat, player in state.players.items()}
        return Outcome((state.winner,), scores, winning_reason(state, state.winner))

    def draw(self, state: State) -> str:
        return diagram(state)

    def _parse(self, text: str) -> Action:
        action = parse(text)
        if action is None:
            raise refusal(self._data, MALFORMED)
        return action


def _maker(state: State, seat: str, action: Action) -> _Make:
    """The function that checks and makes the action, if this seat may use its verb now."""
    if state.phase == OVER:
        raise Forbidden("game-over")
    if seat not in state.players:
        raise Forbidden("unknown-seat")
    if seat != action.seat:
        raise Forbidden("wrong-seat")
    if state.phase == REMEMBER:
        if seat != state.turn:
            raise Forbidden("not-your-turn")
        if action.verb not in _REMEMBER_VERBS:
            raise Forbidden("not-reflect")
        return _REMEMBER_VERBS[action.verb]
    player = state.players[seat]
    if player.done:
        raise Forbidden("already-done")
    if action.verb not in _REFLECT_VERBS:
        raise Forbidden("not-remember")
    if player.hand and action.verb != "bank":
        raise Forbidden("bank-first")
    if player.drawn and action.verb != "put":
        raise Forbidden("put-first")
    return _REFLECT_VERBS[action.verb]
