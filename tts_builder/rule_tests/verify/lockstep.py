"""One game on the reference and on an engine, action by action."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Protocol

from rules_ref.core import Json, Refusal, Rules
from rules_ref.playout import begin
from tts_builder.rule_tests.engines.lua import LuaFault
from tts_builder.rule_tests.verify.differences import Difference, compare

NOT_SEEN_AT_THE_TABLE = ("seats", "to_move", "outcome", "views", "events", "state_kept")


class ObservedGame(Protocol):
    """A game in progress on the engine under test."""

    @property
    def cannot_report(self) -> Collection[str]:
        """The aspects that are not compared. It must report every other."""

    def observe(self) -> Json:
        """The aspects of `Reference.observe`."""

    def attempt(self, seat: str, action: str) -> Json:
        """Take an action if it is legal. Gives `events` or `refusal`, as `Reference.attempt` does."""


class EngineUnderTest(Protocol):
    """The engine under test."""

    def start(self, start: Json) -> ObservedGame: ...


@dataclass
class Reference:
    rules: Rules[Any]
    state: Any

    def observe(self) -> Json:
        """Everything that can be asked of the state. What `replay` prints comes first."""
        rules, state = self.rules, self.state
        seats, outcome = rules.seats(state), rules.outcome(state)
        return {
            "position": rules.position(state),
            "legal": {seat: rules.legal(state, seat) for seat in seats},
            "seats": seats,
            "to_move": rules.to_move(state),
            "outcome": outcome
            and {"winners": list(outcome.winners), "scores": dict(outcome.scores), "reason": outcome.reason},
            "views": {"spectator": rules.view(state), **{seat: rules.view(state, seat) for seat in seats}},
        }

    def attempt(self, seat: str, action: str) -> Json:
        given, before = self.state, json.dumps(self.rules.position(self.state))
        told: Json = {}
        try:
            self.state, told["events"] = self.rules.apply(given, seat, action)
        except Refusal as refusal:
            told["refusal"] = {"code": refusal.code, "text": dict(refusal.text)}
        return told | {"state_kept": json.dumps(self.rules.position(given)) == before}


class Diverged(Exception):
    def __init__(self, difference: Difference) -> None:
        super().__init__(difference)
        self.difference = difference


class Lockstep:
    """Every method raises Diverged at the first difference."""

    def __init__(self, rules: Rules[Any], tested: EngineUnderTest, start: Json) -> None:
        self.reference = Reference(rules, begin(rules, start))
        self._observed: ObservedGame = _guarded(tested.start, start)
        self.seen = self._compare_states()

    def attempt(self, seat: str, action: str) -> Json:
        """Try an action, legal or not, on both. Gives the reference's events or refusal."""
        expected = self.reference.attempt(seat, action)
        found = _guarded(self._observed.attempt, seat, action)
        if not expected["state_kept"]:
            raise Diverged(Difference("state_kept", "its `apply` changed the state that it was given", ""))
        self._require_same({"refusal": expected.get("refusal")}, {"refusal": found.get("refusal")})
        if "events" in expected:
            self.seen = self._compare_states()
        self._require_same(expected, found)
        return expected

    def _compare_states(self) -> Json:
        expected = self.reference.observe()
        self._require_same(expected, _guarded(self._observed.observe))
        return expected

    def _require_same(self, expected: Json, found: Json) -> None:
        compared = {
            name: value for name, value in expected.items() if name not in self._observed.cannot_report
        }
        if difference := compare(compared, found):
            raise Diverged(difference)


def _guarded(call: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return call(*arguments)
    except LuaFault as fault:
        raise Diverged(Difference("script error", "none", str(fault))) from None


@dataclass(frozen=True)
class Case:
    """A start and the (seat, action) pairs tried from it."""

    start: Json
    attempts: tuple[tuple[str, str], ...]

    def run(self, rules: Rules[Any], tested: EngineUnderTest) -> Difference | None:
        try:
            lockstep = Lockstep(rules, tested, self.start)
            for seat, action in self.attempts:
                lockstep.attempt(seat, action)
        except Diverged as diverged:
            return diverged.difference
        return None
