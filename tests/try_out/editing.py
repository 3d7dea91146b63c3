"""A project that is played and edited at once, as `ttsbuild play` does it but without waiting for files."""

from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from tts_builder.make.output import write_mod
from tts_builder.make.pipeline import build_mod
from tts_builder.mod_files import open_mod
from tts_builder.playtest.driver import Driver
from tts_builder.project.games import find_game
from tts_builder.try_out.browser.protocol import Action, Sync
from tts_builder.try_out.browser.shared_game import SharedGame

CARDS, RULES = "games/demo/cards.csv", "lua/games/demo/rules.lua"
ECLIPSE = "Eclipse,2,1,7,4,#30303c,pictures/moon.jpg,It takes the Moon.\n"


def build(game="demo"):
    """Of the project in the current folder."""
    built = build_mod(find_game(game))
    return replace(open_mod(write_mod(built, Path("dist", game))), rows=built.rows)


def change(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


@contextmanager
def in_play(game="demo", **options):
    """Its table runs on the test's own thread."""
    with closing(SharedGame(build(game), speed=0, **options)) as shared:
        shared.call = lambda work: work()
        shared.table.settle()
        yield shared


def edited(shared, game="demo"):
    outcome = shared.rebuilt(build(game))
    shared.table.settle()
    return outcome


def act(shared, do, tab="a", **more):
    reply = shared.sync(Sync(tab=tab, fresh=True, action=Action(do=do, **more)))
    shared.table.settle()
    return reply


def tricks(table, actions):
    table.join("Green")
    driver = Driver(table)
    driver.settle()
    table.seats[0].enter("Admin_seed", "7")
    driver.click("White", "Admin_start")
    for _ in range(actions):
        [(seat, offered)] = [each for each in driver.offered.items() if each[1]]
        driver.play(seat, offered[0])
    return driver
