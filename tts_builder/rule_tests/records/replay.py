"""Playing records on an engine."""

import dataclasses
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules_ref.core import BadPosition, BadSetup, Json, Refusal, Rules
from rules_ref.playout import begin
from rules_ref.reading import Field, read_seed, tidy
from tts_builder.base.errors import Problem, UserError
from tts_builder.project.games import Game, find_game
from tts_builder.rule_tests.engines import Engine, python
from tts_builder.rule_tests.records.load import Record


@dataclass(frozen=True)
class Stop:
    """The action at which a record stopped, as it was typed."""

    index: int
    action: str
    refusal: Refusal


@dataclass(frozen=True)
class Replayed:
    record: Record
    rules: Rules[Any]
    position: Json
    legal: list[str]
    stop: Stop | None

    def as_json(self, language: str = "en") -> Json:
        error = self.stop and {
            "index": self.stop.index,
            "action": self.stop.action,
            "reason": self.stop.refusal.sentence(language),
        }
        # With sorted keys, every engine's output is the same text and can be compared with diff.
        position = json.loads(json.dumps(self.position, sort_keys=True))
        return {"position": position, "legal": self.legal, "error": error}

    def as_text(self, language: str = "en") -> str:
        lines = [f"{self.record.game}, {self.record.place}"] if self.record.place else []
        lines.append(self.rules.draw(self.rules.load(self.position)))
        if stop := self.stop:
            lines.append(
                f"Stopped at actions[{stop.index}], {stop.action!r}: {stop.refusal.sentence(language)}"
            )
        return "\n".join(lines)


def replay(
    records: Sequence[Record], create_engine: Callable[[Game], Engine] = python.create
) -> Iterator[Replayed]:
    """Plays each record. If any cannot be started, raises UserError before playing one."""

    @cache
    def game_named(typed: str) -> tuple[Game, Rules[Any]]:
        game = find_game(typed)
        return game, game.rules()

    engine_for = cache(create_engine)

    ready: list[tuple[Record, Game, Rules[Any]]] = []
    problems: list[Problem] = []
    for record in records:
        try:
            game, rules = game_named(tidy(record.game))
            start = _checked_start(rules, record.start)
            ready.append((dataclasses.replace(record, game=game.id, start=start), game, rules))
        except UserError as error:
            problems += [
                each if each.file else record.problem("game", each.cause, each.fix) for each in error.problems
            ]
        except BadPosition as error:
            problems.append(record.problem(f"position.{error.key}".rstrip("."), error.cause))
        except BadSetup as error:
            problems.append(record.problem(error.key, error.cause))
    if problems:
        raise UserError(*dict.fromkeys(problems))
    for record, game, rules in ready:
        yield _play(record, rules, engine_for(game))


def _checked_start(rules: Rules[Any], start: Json) -> Json:
    """The start in canonical form, so that no engine but the reference has to judge what people type."""
    if "position" in start:
        return {"position": rules.position(rules.load(start["position"]))}
    seed, players = read_seed(start["seed"]), Field(start["players"], "players", BadSetup).integer(1, 99)
    position = rules.position(begin(rules, {**start, "seed": seed, "players": players}))
    return {"seed": seed, "players": players, "options": position.get("options", start["options"])}


def _play(record: Record, rules: Rules[Any], engine: Engine) -> Replayed:
    playing = engine(record.start)
    stop = None
    for index, typed in enumerate(record.actions):
        try:
            playing.act(rules.normalise(typed))
        except Refusal as refusal:
            stop = Stop(index, typed, refusal)
            break
    seen = playing.observe()
    legal = sorted({action for actions in seen["legal"].values() for action in actions})
    return Replayed(record, rules, seen["position"], legal, stop)
