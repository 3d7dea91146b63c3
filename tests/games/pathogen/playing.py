"""Positions, and a driver that reads the table as a player sees it."""

import math

from tts_builder.testing import Driver

MAP = ["wbwbwb", "bwbwwb", "wbbwbw", "bwwbwb", "wbwwbw", "bwbbww"]
PAWNS = {"shaman": "a2", "demon": "b6", "doctor": "e6", "angel": "f5"}


def position(red=(), blue=(), compass=(None, "b3"), turn="red", settled=((), ()), marking=None, **pawns):
    return {
        "map": MAP,
        "tokens": {"red": dict(red), "blue": dict(blue)},
        "settlements": {"red": list(settled[0]), "blue": list(settled[1])},
        "pawns": PAWNS | pawns,
        "compass": {"red": compass[0], "blue": compass[1]},
        "turn": turn,
        "marking": marking and {"path": marking, "done": []},
        "result": None,
    }


class Game(Driver):
    def at(self, place, prefix=""):
        """The designs that stand in a place, from the bottom up."""
        box = self.ask("place", place=place)
        found = [
            each
            for each in self.table.objects
            if max(abs(each.position.x - box["x"]), abs(each.position.z - box["z"])) < box["width"] / 2
            and each.memo.startswith(prefix)
            and not each.memo.startswith(("tile", "square", "dial", "spares", "lockdown"))
        ]
        return [each.memo for each in sorted(found, key=lambda each: each.position.y)]

    def all(self, design):
        return [each for each in self.table.objects if each.memo == design]

    def offered(self, grid):
        return {mark.split()[1].rpartition(".")[2] for mark in self.marks if f"place:{grid}." in mark}

    def reads(self, colour, widget):
        return next(node.text for node in self.table.seat(colour).ui() if node.id == f"{colour}_{widget}")

    def heard(self, colour):
        return "\n".join(self.table.seat(colour).chat)

    def drawn_along(self, grid, *names):
        """Whether some line passes through these places, and no others."""
        points = [self.point(f"{grid}.{name}") for name in names]
        return any(
            len(line.points) == len(points)
            and all(math.dist((at.x, at.z), point) < 1 for at, point in zip(line.points, points, strict=True))
            for line in self.lines()
        )

    def lines(self):
        return [line for thing in self.table.seat("Blue").view().objects for line in thing.lines]

    def labels(self):
        return sorted(button.label for button in self.table.seat("Blue").buttons() if button.label)

    def answer(self, colour, target):
        """What a player is told after a click on a target, or on a loose piece."""
        self.table.wait(seconds=1)
        player = self.table.seat(colour)
        told = len(player.chat)
        if ":" in target:
            self.click(colour, target)
        else:
            at = self.piece(target).position
            player.drag(self.piece(target), (at.x, at.z))
            self.settle()
        return "\n".join(player.chat[told:])
