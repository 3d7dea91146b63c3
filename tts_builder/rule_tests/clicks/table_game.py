"""One game on the headless table: its start is loaded as a saved game, and its actions are made by hand."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rules_ref.core import MALFORMED, Json
from tts_builder.base.errors import Problem
from tts_builder.emulator.faults import CannotDo, ScriptFailure
from tts_builder.make.scripts.saved_state import saved_state
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.illegal_moves import try_illegal
from tts_builder.rule_tests.engines import GameInProgress
from tts_builder.rule_tests.engines.lua import LuaFault


class TableFault(LuaFault):
    """The mod raised an error, or would not do what its rules say."""


class TableGame(GameInProgress):
    """Automatic actions wait for a click, and each click makes one action, so it never runs ahead."""

    cannot_report = ("seats", "to_move", "outcome", "views", "events", "state_kept")

    def __init__(self, mod: BuiltMod, start: Mapping[str, Any], **table_options: Any) -> None:
        self.mod = mod
        with self.reporting():
            self.driver = self._open(start, table_options)
            self.colours: dict[str, str] = self.driver.ask("seats")
            if self.driver.ask("record") is None:
                raise CannotDo(f"it does not load the start: {' '.join(self.driver.table.log)}")

    def _open(self, start: Mapping[str, Any], table_options: dict[str, Any]) -> Driver:
        return Driver.open(self.mod.save, saved_state(self.mod.game.id, start), **table_options)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (CannotDo, ScriptFailure) as error:
            raise TableFault(Problem(self.mod.game.id, f"on the headless table, {error}")) from None

    def actor(self, action: str) -> str:
        return self.mod.rules.actor(self.mod.rules.load(self.position()), action)

    def attempt(self, seat: str, action: str) -> Json:
        """The mod's own rules name the broken rule, since most illegal actions have no mark to click."""
        with self.reporting():
            refusal = self.driver.ask("refusal", seat=seat, action=action)
            if refusal is None:
                self._make(seat, action)
                return {}
            if refusal["code"] != MALFORMED and seat in self.colours:
                try_illegal(self.mod, self.driver, seat, action)
            return {"refusal": refusal}

    def _make(self, seat: str, action: str) -> None:
        made = len(self.driver.record["actions"])
        self._play(seat, action)
        # The record is shorter if the saved state has had to drop its older half.
        if len(played := self.driver.record["actions"][made:]) > 1:
            raise CannotDo(f"the clicks for {action!r} played {json.dumps(played)}")

    def _play(self, seat: str, action: str) -> None:
        self.driver.play(seat, action)

    def position(self) -> Json:
        with self.reporting():
            return self.driver.position

    def observe(self) -> Json:
        """The legal actions are those that the marks and buttons spell."""
        with self.reporting():
            offered = self.driver.offered
        return {
            "position": self.position(),
            "legal": {seat: offered.get(seat, []) for seat in self.colours},
        }
