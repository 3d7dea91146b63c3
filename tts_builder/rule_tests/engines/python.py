"""The engine that plays on the Python reference."""

import json
from functools import partial
from typing import Any

from rules_ref.core import Json, Refusal, Rules
from rules_ref.playout import begin
from tts_builder.project.games import Game
from tts_builder.rule_tests.engines import Engine, GameInProgress


class ReferenceGame(GameInProgress):
    def __init__(self, rules: Rules[Any], start: Json) -> None:
        self.rules, self.state = rules, begin(rules, start)

    def actor(self, action: str) -> str:
        return self.rules.actor(self.state, action)

    def observe(self) -> Json:
        """What `replay` prints comes first."""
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


def create(game: Game) -> Engine:
    return partial(ReferenceGame, game.rules())
