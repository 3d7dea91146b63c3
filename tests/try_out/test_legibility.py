"""From where each camera starts, on a screen of 1366 by 768: text can be read, and things can be clicked."""

import json
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from tests.rule_tests.clicks.cases import GAMES
from tts_builder.emulator.seat import person_of
from tts_builder.emulator.table import world_of
from tts_builder.make.output import write_mod
from tts_builder.make.pipeline import build_mod
from tts_builder.make.scripts.stored_games import reference_game
from tts_builder.project.games import find_game
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.testing import Driver, saved_state
from tts_builder.try_out.language_button import ask_for_language
from tts_builder.try_out.scene.build_scene import SceneBuilder, ViewSettings
from tts_builder.try_out.scene.camera import Camera
from tts_builder.try_out.scene.nodes import TextRun, box_around
from tts_builder.tts.geometry import Vec

WIDTH, HEIGHT = 1366, 768
PIXEL = HEIGHT / 1080
CHAT_TOP = HEIGHT - 130


def texts_of(seat, table):
    """Checks that each is whole, large enough and inside its box. Gives their boxes in pixels, by id."""
    found, by_path = {}, {".".join(map(str, element.path)): element for element in seat.ui()}
    for node in SceneBuilder().build(world_of(table), seat.view(), ViewSettings()).ui:
        if runs := [each for each in node.graphics if isinstance(each, TextRun)]:
            element = by_path[node.key.rpartition("/")[2]]
            name, box = element.id, box_around(node.outline)
            assert "".join("".join(run.text for run in runs).split()) == "".join(element.text.split()), name
            assert min(run.size for run in runs) * PIXEL >= 12, name
            assert box.y <= runs[0].y - runs[0].size * 0.8 and runs[-1].y <= box.y + box.height, name
            corners = [(run.x + x, run.y + y) for run in runs for x, y in ((0, -run.size), (run.width, 0))]
            found[name] = box_around((x * PIXEL, y * PIXEL) for x, y in node.transform.apply(corners))
    return found


def clickables(driver, seat):
    """The box in pixels of each place and piece that is marked for a seat."""
    camera = Camera()
    x, y, height = camera.view_of(person_of(driver.player(driver.ask("seats")[seat])).aim)
    for name in (mark.removesuffix(" below").split(" ", 1) for mark in driver.marks):
        kind, _, what = name[1].partition(":")
        if name[0] == seat and kind == "piece":
            centre, size = driver.piece(what).bounds.center, driver.piece(what).bounds.size
        elif name[0] == seat:
            box = driver.ask("place", place=what)
            centre, size = Vec(box["x"], 1, box["z"]), Vec(box["width"], 0, box["depth"])
        else:
            continue
        corners = (camera.point(centre.plus(size.times(half))) for half in (-0.5, 0.5))
        scale = HEIGHT / height
        yield (
            what,
            box_around((WIDTH / 2 + (a - x) * scale, HEIGHT / 2 + (b - y) * scale) for a, b in corners),
        )


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("number", range(6))
def test_a_turn_of_a_bundled_game(built, game_id, number):
    mod = BuiltMod(find_game(game_id), json.loads(built(game_id).read_bytes()))
    rules, (least, most) = mod.rules, mod.blueprint.players
    players = least + number % (most - least + 1)
    steps = reference_game(rules, number, players)
    state = steps[len(steps) * number // 6].state
    start = {"position": rules.position(state)} if number else {"seed": 0, "players": players}
    driver = Driver.open(mod.save, saved_state(game_id, start))
    seat = rules.to_move(state)[-1]
    player = driver.player(driver.ask("seats")[seat])
    ask_for_language(player, ("en", "zh-tw")[number % 2])
    driver.settle()
    for button in ("guide", "hint"):
        driver.click(player.color, f"{player.color}_{button}")
        texts = texts_of(player, driver.table)
        assert f"{player.color}_tip" in texts
        assert max(box.y + box.height for box in texts.values()) < CHAT_TOP
    panels_end = max(box.x + box.width for name, box in texts.items() if name != "Admin_open")
    marked = dict(clickables(driver, seat))
    assert marked or f"{player.color}_choice_1" in texts
    for name, box in marked.items():
        assert min(box.width, box.height) >= 20, name
        assert panels_end < box.x < WIDTH - box.width and 50 < box.y < HEIGHT - box.height, name


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("language", ["en", "zh-tw"])
def test_the_hosts_menu(built, game_id, language):
    driver = Driver.open(json.loads(built(game_id).read_bytes()))
    host = driver.table.seats[0]
    ask_for_language(host, language)
    driver.settle()
    assert "Admin_start" in texts_of(host, driver.table)


def test_the_score_sheet_fits_six_seats(tmp_path):
    root = shutil.copytree(Path(__file__).parents[1] / "table" / "pebbles", tmp_path / "pebbles")
    definition, presenter = root / "games/pebbles/game.toml", root / "lua/games/pebbles/present.lua"
    seats = "".join(f'  {{ colour = "{colour}" }},\n' for colour in ("Yellow", "Purple", "Blue"))
    definition.write_text(definition.read_text("utf-8").replace("},\n]", f"}},\n{seats}]", 1), "utf-8")
    rows = '{ "", "South", "Mademoiselle", "西家的好朋友", "Yellow", "Purple", "Blue" }, '
    rows += '{ "Core memories", 100, 200, 300, 400, 500, 600 }'
    presenter.write_text(presenter.read_text("utf-8").replace('{ "Round", view.round }', rows), "utf-8")
    save = write_mod(build_mod(find_game("pebbles", root), tmp_path), tmp_path / "dist")
    driver = Driver.open(json.loads(save.read_bytes()), saved_state("pebbles", {"seed": 1, "players": 3}))
    texts = texts_of(driver.table.seats[0], driver.table)
    columns = [texts[f"White_status_{number}"] for number in range(1, 8)]
    assert all(left.x + left.width < right.x for left, right in pairwise(columns))
    assert columns[-1].x + columns[-1].width < WIDTH / 3
