import json
import math
from pathlib import Path

import pytest

from tts_builder.base import resources
from tts_builder.project.definition.slots import expand, matching
from tts_builder.project.games import find_game
from tts_builder.rule_tests.engines.lua import SandboxedRules
from tts_builder.testing import Driver, saved_state

COLOURS = ["White", "Brown", "Teal", "Pink"]
BANK = dict.fromkeys(["combine", "speculate", "nudge", "swap"])
PLAYER = {"score": 0, "hexes": {}, "slots": [], "hand": [], "used": [], "drawn": None, "done": False}


class Sitting:
    """A game as its players know it: by what is on the table and on their screens."""

    def __init__(self, driver):
        self.driver, self.table = driver, driver.table
        self._layouts = find_game("vivid-memories", resources.ROOT).definition.layouts

    def _places(self, mat, pattern):
        [piece] = [each for each in self.table.objects if each.memo == mat]
        layout = self._layouts[mat.partition(".")[0]]
        slots, half = expand(layout), layout.size[1] / 2
        for name in matching(pattern, slots):
            x, _, z = piece.to_world((-slots[name].x / half, 0, slots[name].y / half))
            yield name, (x, z)

    def point(self, mat, slot):
        return dict(self._places(mat, slot))[slot]

    def pieces(self, mat, pattern):
        """The pieces that stand on a mat's slots, by slot."""
        loose = [(each, each.position[::2]) for each in self.table.objects if each.memo != mat]
        places = self._places(mat, pattern)
        return {name: each for name, point in places for each, at in loose if math.dist(point, at) < 0.1}

    def designs(self, mat, pattern):
        return {name: piece.memo for name, piece in self.pieces(mat, pattern).items()}

    def hexes(self, seat):
        found = {}
        for name, design in self.designs(f"board.{seat}", "hex.*.*").items():
            found.setdefault(name.split(".")[1], []).append(design.removeprefix("fragment."))
        return {name: "".join(sorted(letters)) for name, letters in found.items()}

    def fragment(self, mat, holder, colour):
        standing = self.pieces(mat, f"{holder}.*").values()
        return next(piece for piece in standing if piece.memo == f"fragment.{colour}")

    def tap(self, colour, piece):
        """Click a loose piece: lift it and put it back."""
        self.drag(colour, piece, piece.position)

    def drag(self, colour, piece, point):
        self.table.seat(colour).drag(piece, point)
        self.driver.settle()

    def click_at(self, colour, mat, slot):
        """Click the highest button on a slot."""
        seat, point = self.table.seat(colour), self.point(mat, slot)
        there = [each for each in seat.buttons() if each.width and math.dist(each.center[::2], point) < 0.1]
        button = max(there, key=lambda each: each.center[1])
        seat.click(button)
        self.driver.settle()

    def labels(self):
        return {button.label for button in self.table.seat("Grey").buttons()} - {""}

    def has_line(self, start, end):
        """Whether one is drawn between two slots, each given with its mat."""
        ends = [self.point(*start), self.point(*end)]
        return any(
            all(math.dist(point[::2], at) < 0.01 for point, at in zip(line.points, ends, strict=True))
            for thing in self.table.seat("Grey").view().objects
            for line in thing.lines
            if len(line.points) == 2
        )

    def screen(self, colour, part):
        texts = [
            node.text or node.get("text")
            for node in self.table.seat(colour).ui()
            if node.id == f"{colour}_{part}"
        ]
        return texts[0] if texts else None

    def last_heard(self, colour):
        return self.table.seat(colour).chat[-1]


@pytest.fixture(scope="session")
def vivid_save(built):
    return json.loads(built("vivid-memories").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def presenter():
    """The shipped presenter without a table. presenter.lua has the questions."""
    extras = {"presenter": 'require("games.vivid-memories.present").new(data)'}
    game = find_game("vivid-memories", resources.ROOT)
    return SandboxedRules(game, Path(__file__).with_name("presenter.lua"), extras=extras)


@pytest.fixture
def position_of():
    """position_of(player, player, ..., **position), given what differs from a bare position."""

    def make(*players, **changes):
        position = {
            "options": {"core_points": [1, 4, 18], "core_scoring": "once"},
            "round": 1,
            "phase": "remember",
            "first": 1,
            "turn": 1,
            "bag": "ybgpr" * 4,
            "deck": [17, 18, 19, 20],
            "line": [],
            "rewire": None,
            "winner": None,
            "players": [
                PLAYER
                | {"board": seat, "aspiration": "gpry"[seat - 1], "cherished": []}
                | player
                | {"bank": BANK | player.get("bank", {})}
                for seat, player in enumerate(players, 1)
            ],
        }
        return position | changes

    return make


@pytest.fixture
def sit(vivid_save, position_of):
    """Opens the table at a position, given as to `position_of`."""

    def sit_down(*players, manual=True, **changes):
        state = saved_state("vivid-memories", {"position": position_of(*players, **changes)}, manual=manual)
        return Sitting(Driver.open(vivid_save, state, [*COLOURS[: len(players)], "Grey"]))

    return sit_down
