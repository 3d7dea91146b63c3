"""Random play in the Python reference, beside OpenSpiel's tic-tac-toe in Python."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import PROGRAMS, PYTHON, Bench, require
from benchmarks.report import Goal, Row
from benchmarks.rivals import Absent, rival

_TARGETS = {"pathogen": 1, "vivid-memories": 0.5}


def rows(bench: Bench) -> Iterator[Row]:
    goals = [
        Goal(f"Random play, {game}", "open_spiel's `python_tic_tac_toe`", "speed", target, "/s")
        for game, target in _TARGETS.items()
    ]
    try:
        python = rival(bench, "open-spiel", "pyspiel")
    except Absent as reason:
        yield from (goal.skipped(str(reason)) for goal in goals)
        return
    sides = [*((PYTHON, game) for game in _TARGETS), (python, "open_spiel")]
    *ours, theirs = bench.medians(*(partial(_rate, bench, *side) for side in sides), warm_up=False)
    yield from (goal.measured(rate, theirs) for goal, rate in zip(goals, ours, strict=True))


def _rate(bench: Bench, python: Path, game: str) -> float:
    rate = float(bench.output(python, PROGRAMS / "random_play.py", game))
    require(rate > 0, f"no action was played in {game}")
    return rate
