"""A deck of text cards: beside board-game-factory, and ten times as large."""

import csv
import random
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

import pylopdf_fonts_zh_tw
from PIL import Image

from benchmarks.bench import CHECKOUT, PROGRAMS, TTSBUILD, Bench, require
from benchmarks.report import Goal, Row
from benchmarks.rivals import Absent, rival

_CARD, _COLUMNS, _ROWS = (408, 585), 10, 7
_SHEET = _COLUMNS * _ROWS
_WORDS = (  # noqa: SIM905
    "draw discard gain lose two three cards coins each player may then your their next turn hand deck "
    "reveal choose until river market harbour forest tower scout 抽牌 棄牌 回合 玩家 獲得 金幣"
).split()


def beside_factory(bench: Bench) -> Iterator[Row]:
    goal = Goal("70 cards on a sheet", "board-game-factory", "speed", 2)
    try:
        python = rival(bench, "board-game-factory", "bgfactory.components.text")
    except Absent as reason:
        yield goal.skipped(str(reason))
        return
    project = _project(bench, _SHEET)
    _share_font(bench)

    def factory() -> float:
        sheet = bench.folder("factory") / "sheet.png"
        seconds = bench.seconds(python, PROGRAMS / "factory_deck.py", project / "games/deck/cards.csv", sheet)
        _require_cards([sheet], _SHEET)
        return seconds

    yield goal.measured(*bench.medians(partial(_seconds, bench, _SHEET), factory, rounds=2))


def tenfold(bench: Bench) -> Iterator[Row]:
    counts = 10 * _SHEET, _SHEET
    times = bench.medians(*(partial(_seconds, bench, count) for count in counts))
    yield Goal("700 cards, time", "70 cards", "cost", 11).measured(*times)

    goal = Goal("700 cards, peak memory", "70 cards", "cost", 2, "MB")
    try:
        python = rival(bench, "psutil", "psutil")
    except Absent as reason:
        yield goal.skipped(str(reason))
        return

    def megabytes(count: int) -> float:
        watched = python, PROGRAMS / "peak_memory.py", TTSBUILD, "all"
        return float(bench.output(*watched, folder=_project(bench, count)))

    yield goal.measured(*bench.medians(*(partial(megabytes, count) for count in counts), warm_up=False))


def _seconds(bench: Bench, count: int) -> float:
    project = _project(bench, count)
    seconds = bench.seconds(TTSBUILD, "all", folder=project)
    _require_cards(list(project.glob("dist/deck/assets/*-front-*")), count)
    return seconds


def _project(bench: Bench, count: int) -> Path:
    """A project with no cache. Its cards all differ, and are the same in every run."""
    project = bench.folder(f"deck-{count}")
    game = project / "games" / "deck"
    game.mkdir(parents=True)
    shutil.copy(CHECKOUT / "benchmarks" / "deck.toml", game / "game.toml")
    chance = random.Random(1)
    with (game / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "text", "footer"])
        for number in range(1, count + 1):
            name, text = (" ".join(chance.choices(_WORDS, k=words)) for words in (2, 30))
            table.writerow([name.title(), f"{text.capitalize()}.", f"Card {number}"])
    return project


def _share_font(bench: Bench) -> None:
    """Has Pango find the font that ttsbuild draws with, and no other."""
    folder = bench.folder("fonts")
    fonts, cache = (escape(str(each)) for each in (Path(pylopdf_fonts_zh_tw.sans_path()).parent, folder))
    settings = f"<fontconfig><dir>{fonts}</dir><cachedir>{cache}</cachedir></fontconfig>"
    (folder / "fonts.conf").write_text(settings, encoding="utf-8")
    bench.variables["FONTCONFIG_FILE"] = str(folder / "fonts.conf")


def _require_cards(sheets: list[Path], count: int) -> None:
    """Cards without their words would be alike."""
    (width, height), cards = _CARD, set()
    for sheet in sheets:
        with Image.open(sheet) as image:
            require(image.size == (width * _COLUMNS, height * _ROWS), f"{sheet.name} is {image.size} pixels")
            corners = ((index % _COLUMNS * width, index // _COLUMNS * height) for index in range(_SHEET))
            cards |= {hash(image.crop((x, y, x + width, y + height)).tobytes()) for x, y in corners}
    require(len(cards) == count, f"{len(cards)} different cards were drawn, not {count}")
