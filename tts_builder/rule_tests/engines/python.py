"""The engine that plays a record on the Python reference."""

from dataclasses import dataclass
from typing import Any

from rules_ref.core import Json, Rules
from rules_ref.playout import all_legal, begin
from tts_builder.project.games import Game
from tts_builder.rule_tests.engines import Engine, GameInProgress


@dataclass
class _PythonGame:
    rules: Rules[Any]
    state: Any

    def act(self, action: str) -> None:
        self.state, _ = self.rules.apply(self.state, self.rules.actor(self.state, action), action)

    def position(self) -> Json:
        return self.rules.position(self.state)

    def legal(self) -> list[str]:
        return all_legal(self.rules, self.state)


@dataclass
class _Engine:
    rules: Rules[Any]

    def start(self, start: Json) -> GameInProgress:
        return _PythonGame(self.rules, begin(self.rules, start))


def create(game: Game) -> Engine:
    return _Engine(game.rules())
