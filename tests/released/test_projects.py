"""A user's projects still build and play: their definitions, painters, rules, Lua and tests."""

import json

import pytest
from openpyxl import Workbook
from PIL import Image

from tts_builder.playtest.driver import Driver, saved_state
from tts_builder.testing import Table

LUA = {
    'json.encode(json.decode(\'{"b": [1], "a": null}\'))': '{"b":[1]}',
    "json.encode({ {}, json.object({}) })": "[[],{}]",
    'json.encode(setmetatable({ b = 1 }, json.shape({ "a", "b" }, { "c" })))': '{"a":null,"b":1}',
    'refusal.new({ text = { ["refusal.no"] = { en = "No." } } }, "no")': {
        "code": "no",
        "text": {"en": "No."},
    },
    "{ rng.next(rng.new(42)), rng.below(rng.new(42), 10) }": [2110614039, 9],
    "{ rng.choice(rng.new(42), { 5, 6 }), rng.shuffled(rng.new(42), { 1, 2, 3 }) }": [6, [2, 3, 1]],
    'say("hello", { n = 1 }) ~= nil': True,
    '{ strings.starts_with("ab", "a"), strings.to_integer("12"), not strings.to_integer("1x") }': [
        True,
        12,
        True,
    ],
    "{ tables.copy({ 1 }), tables.deep_copy({ { 2 } }), tables.appended({ 1 }, 2) }": [[1], [[2]], [1, 2]],
    "{ tables.slice({ 4, 5, 6, 7 }, 2, 3), tables.index_of({ 4, 5 }, 5) }": [[5, 6], 2],
    "tables.sorted_keys({ a = 1, B = 2 })": ["B", "a"],
    "(pcall(work.spend, 500))": True,
}


def test_every_key_builds_and_its_script_may_call_the_core_modules(here):
    here.thaw("every-key")
    Image.new("RGB", (8, 4), "red").save(here / "games/keys/dot.png")
    book = Workbook()
    for sheet, cell in ((book.active, "none"), (book.create_sheet("Second"), "b1")):
        sheet["A1"], sheet["A2"] = "cell", cell
    book.save(here / "games/keys/cells.xlsx")
    here.ttsbuild("build keys")
    save = here.read("dist/keys/keys.json")
    assert [save[key] for key in ("Table", "Sky", "PlayerCounts")] == ["Table_Custom", "Sky_Forest", [1, 2]]
    assert (save["PlayingTime"], len(save["SnapPoints"])) == ([5, 10], 2)
    assert ("Board Games" in save["Tags"], save["CustomUIAssets"][0]["Name"]) == (True, "logo")
    with Image.open(here / "dist/keys/keys.png") as thumbnail:
        assert thumbnail.convert("RGB").getpixel((5, 5)) == (0, 255, 0)
    table = Table(here / "dist/keys/keys.json")
    ship, pawn, die = (table.find(tag=tag) for tag in ("ship", "pawn", "die"))
    assert (ship.memo, ship.locked, ship.face_down, ship.tint[:3]) == ("ship.red", True, True, (1, 0, 0))
    assert ("你好" in ship.nickname, ship.description, table.execute("return role", on=ship)) == (
        True,
        "A ship",
        "piece",
    )
    assert (pawn.position.x, pawn.position.z, die.name, die.scale.x) == (10, -5, "Die_6", 1.5)
    assert [table.find(tag="pouch").quantity, table.find(type="Deck").quantity] == [3, 3]
    assert [len(table.find_all(tag=tag)) for tag in ("coin", "wedge", "bowl", "chip")] == [2, 3, 1, 0]
    assert {"Own UI", "In place.", "From a file."} <= {text.strip() for text in table.seats[0].view().texts}
    assert {call: table.execute(f"return {call}") for call in LUA} == LUA


def test_the_choices_of_the_definition(here):
    schema = here.ttsbuild("schema")
    here.ttsbuild("schema --output game.schema.json")
    assert here.read("game.schema.json") == json.loads(schema)
    choices = """White Brown Red Orange Yellow Green Teal Blue Purple Pink Table_RPG Table_Custom_Square
        Museum Forest Regal Tunnel Sunset Cathedral Field Downtown"""
    assert [choice for choice in choices.split() if f'"{choice}"' not in schema] == []


def test_a_new_project_verifies_and_passes_its_own_tests(copy):
    assert "demo" in copy.ttsbuild("verify --games 3")
    assert "5 passed" in copy.python("-m pytest")


def test_the_hooks_of_verify_and_match(copy):
    copy.thaw("hooks")
    copy.edit("lua/games/demo/present.lua", ", face_down = true", "")  # a Spot lies face up
    assert "last-trick" in copy.ttsbuild("verify demo --engine lua --games 2 --seed 1")
    assert "demo" in copy.ttsbuild("verify demo --engine table --games 1")
    assert "normal" in copy.ttsbuild("match demo --bots easy,normal --games 1")
    copy.edit("rules_ref/demo/tabletop.py", "mat/play-", "mat/won-")
    assert "pieces" in copy.ttsbuild("verify demo --engine table --games 1", status=1)


def test_the_driver(copy):
    copy.edit("lua/games/demo/present.lua", "label = label }", 'label = label }, { place = "mat/deck" }')
    copy.ttsbuild("all")
    start = {"deck": [1, 1], "hands": {"p1": [3, 4], "p2": [5, 6]}, "won": {"p1": [], "p2": []}}
    start |= {"trick": [], "turn": "p1"}
    save = copy.read("dist/demo/demo.json")
    assert Driver.open(save, saved_state("demo", {"seed": 7})).record["seed"] == 7
    game = Driver.open(save, saved_state("demo", {"position": start}))
    assert (game.position, game.marks, game.piece("p1-hand-1").memo) == (start, [], "card.3")
    assert game.point(place="mat/deck") == pytest.approx((-11.25, 0), abs=0.01)
    assert game.play("p1", "play 3") == 1
    game.perform(gesture=game.gesture(seat="p2", actions=["play 6"]))
    game.settle()
    game.reload()
    assert game.marks == ["p2 place:mat/deck"]
    game.click("Green", "p2 place:mat/deck")
    game.click("Green", "Planet")
    game.click("Green", "p2 place:mat/deck")
    game.drag("White", "p1-hand-1", place="mat/play-p1")
    assert game.record["actions"] == ["play 3", "play 6", "play 5", "play 4"]
    assert (len(game.gestures), game.table.errors) == (3, [])
