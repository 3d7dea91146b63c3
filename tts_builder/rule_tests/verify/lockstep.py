"""One game on the reference and on an engine, action by action."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from rules_ref.core import Json, Refusal, Rules
from rules_ref.playout import begin
from tts_builder.rule_tests.engines.lua import LuaFault
from tts_builder.rule_tests.verify.differences import Difference, compare


class ObservedGame(Protocol):
    """A game in progress on the engine under test. An aspect that it leaves out is not compared."""

    def observe(self) -> Json:
        """Any of the aspects in `Reference.observe`."""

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
        try:
            self.state, events = self.rules.apply(self.state, seat, action)
        except Refusal as refusal:
            return {"refusal": {"code": refusal.code, "text": dict(refusal.text)}, "state_kept": True}
        return {"events": events, "state_kept": True}


class Diverged(Exception):
    def __init__(self, difference: Difference) -> None:
        super().__init__(difference)
        self.difference = difference


class Lockstep:
    """Every method raises Diverged at the first difference."""

    def __init__(self, rules: Rules[Any], subject: EngineUnderTest, start: Json) -> None:
        self.reference = Reference(rules, begin(rules, start))
        self._observed: ObservedGame = _guarded(subject.start, start)
        self.seen = self._compare_states()

    def attempt(self, seat: str, action: str) -> Json:
        """Try an action, legal or not, on both. Gives the reference's events or refusal."""
        expected = self.reference.attempt(seat, action)
        found = _guarded(self._observed.attempt, seat, action)
        _require_same({"refusal": expected.get("refusal")}, {"refusal": found.get("refusal")})
        if "events" in expected:
            self.seen = self._compare_states()
        _require_same(expected, found)
        return expected

    def _compare_states(self) -> Json:
        expected = self.reference.observe()
        _require_same(expected, _guarded(self._observed.observe))
        return expected


def _require_same(expected: Json, found: Json) -> None:
    if difference := compare(expected, found):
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

    def run(self, rules: Rules[Any], subject: EngineUnderTest) -> Difference | None:
        try:
            lockstep = Lockstep(rules, subject, self.start)
            for seat, action in self.attempts:
                lockstep.attempt(seat, action)
        except Diverged as diverged:
            return diverged.difference
        return None
