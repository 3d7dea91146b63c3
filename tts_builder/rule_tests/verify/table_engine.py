"""The table as `verify` plays it: reloaded at random moments, with its pieces read after every action."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from rules_ref.core import Json
from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.options import Options
from tts_builder.emulator.table import shared_save, world_of
from tts_builder.rule_tests.clicks import gathering, health
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.party import Party
from tts_builder.rule_tests.clicks.piece_check import PieceCheck, some_of
from tts_builder.rule_tests.clicks.screens import require_private_panels
from tts_builder.rule_tests.clicks.table_game import TableGame
from tts_builder.rule_tests.engines import Engine
from tts_builder.rule_tests.verify.conditions import Conditions
from tts_builder.rule_tests.verify.differences import Difference
from tts_builder.rule_tests.verify.lockstep import Diverged

_MOST_GESTURES = 30
RELOADS_A_GESTURE = 0.08
CHANGES_AN_ACTION = 0.12
_WAITS_AN_ACTION = 0.2
# A glide takes 30 frames.
_MOST_FRAMES_BEFORE_RELOAD = 45
_FRAMES_TO_SAVE = 20


class CheckedTableGame(TableGame):
    def __init__(self, mod: BuiltMod, start: Json, conditions: Conditions | None = None) -> None:
        self._party = conditions and conditions.party
        self._frames_weighed = 0
        options = Options(shuffle_pairs=True, seed=start.get("seed", 0))
        options = conditions.options if conditions and self._party else options
        super().__init__(mod, start, options=replace(options, count_instructions=True))

    def _open(self, start: Mapping[str, Any], table_options: dict[str, Any]) -> Driver:
        if self._party:
            return gathering.open_game(self.mod, dict(start), self._party, **table_options)
        return super()._open(start, table_options)

    def observe(self) -> Json:
        seen = super().observe()
        with self.reporting():
            self._check_screens(seen)
            latest = health.heaviest_frame(self.driver, self._frames_weighed)
            self.heaviest_frame = max(self.heaviest_frame, latest)
            self._frames_weighed = len(self.driver.table.instructions)
        if tabletop := self.mod.tabletop:
            wrong = PieceCheck(self.mod, self.driver.table).mismatch(tabletop, seen["position"])
            if wrong:
                raise Diverged(Difference("pieces", _listed(wrong.missing), _listed(wrong.extra)))
        return seen

    def _check_screens(self, seen: Json) -> None:
        """Not always waiting for them, so that play also goes on while some are stale."""
        if self._party in (Party.ONLINE, Party.ALONE):
            require_private_panels(self.driver.table)
            health.require_private_hands(self.driver)
        is_over = not any(seen["legal"].values())
        if self._party and (is_over or Random(json.dumps(seen, sort_keys=True)).random() < _WAITS_AN_ACTION):
            health.require_healing(self.driver)

    def _play(self, seat: str, action: str) -> None:
        # Chance depends only on the position and the action, so a finding's record shows it again.
        random = Random(json.dumps([self.position(), action], sort_keys=True))
        self.driver = Driver(self.driver.table, random.getrandbits(31))
        if self._party is Party.ONLINE and random.random() < CHANGES_AN_ACTION:
            gathering.come_and_go(self.driver, random)
        for _ in range(_MOST_GESTURES):
            gesture = self.driver.gesture(seat, [action])
            if gesture is None:
                break
            if random.random() >= RELOADS_A_GESTURE:
                self.driver.perform(gesture)
                self.driver.settle()
            elif not self._survives_reload(gesture, random):
                continue
            if gesture["plays"]:
                return
        raise CannotDo(f"no clicks spell {action!r} for {seat}")

    def _survives_reload(self, gesture: Json, random: Random) -> bool:
        """A save made in the few frames before the mod has dealt with a gesture does not have it yet."""
        table, record = self.driver.table, self.driver.record
        self.driver.perform(gesture)
        table.wait_until(lambda: not world_of(table).clicks_on_the_way)
        frames = random.randrange(_MOST_FRAMES_BEFORE_RELOAD)
        table.wait(frames=frames)
        before = shared_save(table)["LuaScriptState"]
        self.driver.reload()
        if _kept(shared_save(table)["LuaScriptState"]) != _kept(before):
            raise CannotDo(f"a reload changed the saved state from {before}")
        survived = self.driver.record != record
        if gesture["plays"] and not survived and frames > _FRAMES_TO_SAVE:
            raise CannotDo(f"a reload {frames} frames after an action lost it")
        return survived


def _listed(pieces: Sequence[str]) -> str:
    return f"only it has {some_of(pieces)}" if pieces else "nothing more"


def _kept(state: str) -> Json:
    """The list of words may lose those that were undone, and the actions' letters then change.

    A story that was being shown is not shown again.
    """
    return {
        key: value for key, value in json.loads(state).items() if key not in ("words", "actions", "telling")
    }


def create(mod: BuiltMod, conditions: Conditions) -> Engine:
    return partial(CheckedTableGame, mod, conditions=conditions)
