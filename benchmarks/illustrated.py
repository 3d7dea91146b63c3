"""A deck at print resolution with SVG art, badges and icons, beside the first release's cold build."""

import csv
import math
import random
import shutil
from collections.abc import Iterator
from pathlib import Path

import fontpkg_noto_sans
from PIL import Image

from benchmarks.bench import CHECKOUT, PROGRAMS, TTSBUILD, Bench, require
from benchmarks.first_release import FIRST_RELEASE, cold_build_seconds
from benchmarks.report import Goal, Row
from benchmarks.rivals import Absent, rival

_CARDS, _PIXELS = 52, (825, 1125)
_GOODS = ("wood", "steel", "stone", "gold")
_WORDS = "draw save build two cards from your deck this turn if it contains more each player".split()  # noqa: SIM905


def rows(bench: Bench) -> Iterator[Row]:
    goal = Goal("52 illustrated cards, cold", f"`all` of {FIRST_RELEASE}, cold", "cost", 0.2)
    try:
        yield goal.measured(*bench.medians(lambda: _seconds(bench), lambda: cold_build_seconds(bench)))
    except Absent as reason:
        yield goal.skipped(str(reason))

    goal = Goal("52 illustrated cards, largest process", "a limit", "cost", 1, "MB")
    try:
        watched = rival(bench, "psutil", "psutil"), PROGRAMS / "peak_memory.py", "--largest", TTSBUILD, "all"
    except Absent as reason:
        yield goal.skipped(str(reason))
    else:
        yield goal.measured(float(bench.output(*watched, folder=project(bench.folder("illustrated")))), 300)


def _seconds(bench: Bench) -> float:
    folder = project(bench.folder("illustrated"))
    seconds = bench.seconds(TTSBUILD, "all", folder=folder)
    (width, height), cards = _PIXELS, set()
    for sheet in folder.glob("dist/deck/assets/*-front-*"):
        with Image.open(sheet) as image:
            corners = ((x, y) for x in range(0, image.width, width) for y in range(0, image.height, height))
            cells = (image.crop((x, y, x + width, y + height)) for x, y in corners)
            cards |= {hash(cell.tobytes()) for cell in cells if cell.getbbox()}
    require(len(cards) == _CARDS, f"{len(cards)} different cards were drawn, not {_CARDS}")
    return seconds


def project(folder: Path) -> Path:
    """Its cards and their pictures all differ, and are the same in every run."""
    game, chance = folder / "games" / "deck", random.Random(1)
    game.mkdir(parents=True)
    shutil.copy(CHECKOUT / "benchmarks" / "illustrated.toml", game / "game.toml")
    shutil.copy(fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf", game / "title.ttf")
    for name in (*_GOODS, *range(_CARDS)):
        (game / f"{name}.svg").write_text(_drawing(chance), encoding="utf-8")
    with (game / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "art", *_GOODS, "text", "flavour"])
        for number in range(_CARDS):
            name, first, second, flavour = (" ".join(chance.choices(_WORDS, k=k)) for k in (2, 5, 5, 6))
            one, other = (good.title() for good in chance.sample(_GOODS, 2))
            costs = (chance.randint(1, 6) for _ in _GOODS)
            table.writerow(
                [name.title(), f"{number}.svg", *costs, f"{first} {one}, {second} {other}.", flavour]
            )
    return folder


def _drawing(chance: random.Random) -> str:
    """Sixty curves in one colour."""
    points = []
    for step in range(120):
        angle = step * math.tau / 120
        reach = 170 + 60 * math.sin(5 * angle) + chance.uniform(-20, 20)
        points.append(f"{256 + reach * math.cos(angle):.1f},{256 + reach * math.sin(angle):.1f}")
    outline = f"M{points[-1]}Q{' '.join(points)}Z"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="{outline}"/></svg>'
