"""How soon the command answers."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import PYTHON, TTSBUILD, Bench
from benchmarks.report import Goal, Row


def rows(bench: Bench) -> Iterator[Row]:
    sides = partial(bench.seconds, TTSBUILD, "--help"), partial(bench.seconds, PYTHON, "-c", "import click")
    yield Goal("`--help`", '`python -c "import click"`', "cost", 2).measured(*bench.medians(*sides, rounds=7))
