"""The table as `verify` plays it: reloaded at random moments, with its pieces read after every action."""

import json
from collections.abc import Sequence
from functools import partial
from random import Random

from rules_ref.core import Json
from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.options import Options
from tts_builder.project.games import Game
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.piece_check import PieceCheck
from tts_builder.rule_tests.clicks.table_game import TableGame
from tts_builder.rule_tests.engines import Engine
from tts_builder.rule_tests.verify.differences import Difference
from tts_builder.rule_tests.verify.lockstep import Diverged

_MOST_GESTURES = 30
RELOADS_A_GESTURE = 0.08
# A glide takes 30 frames.
_MOST_FRAMES_BEFORE_RELOAD = 45
_FRAMES_TO_SAVE = 20
_PIECES_SHOWN = 4


class CheckedTableGame(TableGame):
    def __init__(self, mod: BuiltMod, start: Json) -> None:
        super().__init__(mod, start, options=Options(shuffle_pairs=True, seed=start.get("seed", 0)))

    def observe(self) -> Json:
        seen = super().observe()
        if tabletop := self.mod.tabletop:
            wrong = PieceCheck(self.mod, self.driver.table).mismatch(tabletop, seen["position"])
            if wrong:
                raise Diverged(Difference("pieces", _listed(wrong.missing), _listed(wrong.extra)))
        return seen

    def _play(self, seat: str, action: str) -> None:
        # Chance depends only on the position and the action, so a finding's record shows it again.
        random = Random(json.dumps([self.position(), action], sort_keys=True))
        self.driver = Driver(self.driver.table, random.getrandbits(31))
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
        frames = random.randrange(_MOST_FRAMES_BEFORE_RELOAD)
        table.wait(frames=frames)
        before = table.save()["LuaScriptState"]
        self.driver.reload()
        if _kept(table.save()["LuaScriptState"]) != _kept(before):
            raise CannotDo(f"a reload changed the saved state from {before}")
        survived = self.driver.record != record
        if gesture["plays"] and not survived and frames > _FRAMES_TO_SAVE:
            raise CannotDo(f"a reload {frames} frames after an action lost it")
        return survived


def _listed(pieces: Sequence[str]) -> str:
    more = f"; and {len(pieces) - _PIECES_SHOWN} more" if len(pieces) > _PIECES_SHOWN else ""
    return f"only it has {'; '.join(pieces[:_PIECES_SHOWN])}{more}" if pieces else "nothing more"


def _kept(state: str) -> Json:
    """The list of words may lose those that were undone, and the actions' letters then change."""
    return {key: value for key, value in json.loads(state).items() if key not in ("words", "actions")}


def create(game: Game) -> Engine:
    return partial(CheckedTableGame, BuiltMod(game))
