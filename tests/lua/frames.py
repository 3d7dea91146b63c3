"""A game played by a computer player in the sandbox, a frame at a time."""

import json
from pathlib import Path

from tests.rules_ref.playing import GAMES
from tts_builder.rule_tests.engines.lua import SandboxedRules
from tts_builder.script.moonsharp import Interpreter

FRAME_LIMIT = 80_000
TABLE_ALLOWANCE = 40_000  # as in lua/table/tts/main.lua


class Frames:
    def __init__(self, game_id, count_instructions=False, allowance=None):
        extras = {
            "work": 'require("core.work")',
            "bot": 'require("core.bot")',
            "strategies": f'require("games.{game_id}.bot").new(data)',
        }
        self.lua = Interpreter(shuffle_pairs=2, count_instructions=count_instructions)
        script = Path(__file__).with_suffix(".lua")
        self.driver = SandboxedRules(GAMES[game_id], script, extras=extras, interpreter=self.lua)
        self.costs, self.allowance = [], allowance

    def start(self, start):
        self.driver.call("start", json.dumps(start))
        self._finish()

    def decide(self, level, seed=0):
        """The `seat`, `action` and `events` of the next action; nothing once the game is over."""
        self.driver.call("decide", level, seed)
        return self._finish()

    def turn(self, level, seed=0):
        """The steps of one whole turn. `costs` then has the instructions of each of its frames."""
        self.costs, steps = [], []
        while step := self.decide(level, seed + len(steps)):
            steps.append(step)
            if any(event["type"] == "turn-ended" for event in step["events"]):
                break
        return steps

    def _finish(self):
        while True:
            before = self.lua.instructions
            result = self.driver.call("frame", self.allowance)[0]
            self.costs.append(self.lua.instructions - before)
            if result:
                return json.loads(result)
