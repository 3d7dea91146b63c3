"""What the manual lets a game's Lua write and require."""

import json

import pytest

from tts_builder.make.new_project.create import create_project
from tts_builder.playtest.driver import Driver, saved_state

# Gives everything that can have a colour its own, in tables that may not be changed.
COLOURED = """
local function coloured(item, colour)
  item.KEY = colour
  return setmetatable(item, { __newindex = function(written, key, value)
    assert(written ~= item, "the presenter's table was changed")
    rawset(written, key, value)
  end })
end
local function overlay(digit, into)
  into.lines = { coloured({ places = { cell(1), cell(digit + 1) } }, "#" .. digit .. "10000") }
  into.labels = { coloured({ place = cell(digit), text = "label" }, "#" .. digit .. "20000") }
  into.lights = { coloured({ place = cell(digit) }, "#" .. digit .. "30000") }
  into.lights[2] = digit == 1 and coloured({ piece = "p2" }, "#140000") or nil
  return into
end
local scene = presenter.scene
function presenter.scene(view) return overlay(1, scene(view)) end
function presenter.preview() return overlay(2, {}) end
function presenter.story() return { overlay(3, { seconds = 2 }) } end
function presenter.offers(_, _, _, offer)
  offer({ action = "done", steps = { coloured({ menu = "done" }, "#410000") } })
  offer({ action = "walk 2", steps = { coloured({ pieces = { "p1" } }, "#420000") } })
  for number = 4, 5 do
    local step = coloured({ place = cell(number), switch = true }, "#4" .. number .. "0000")
    offer({ action = "drop " .. number, steps = { step, { menu = "sure" } } })
  end
end
"""
SPY = """
seen = {}
local function rgba(hex)
  seen[hex:sub(1, 7)] = true
"""


def colours_sent(game):
    """The red part of each colour that went to TTS since the last call, if that is all that it has."""
    sent = game.table.execute(
        "local all = '' for hex in pairs(seen) do all = all .. hex end seen = {} return all"
    )
    return sorted(each[:2] for each in sent.split("#") if each.endswith("0000"))


@pytest.mark.parametrize("key", ["colour", "color"])
def test_either_spelling_of_colour_works_everywhere(begun, key):
    ending = "return {\n  new = function()\n    return presenter"
    game = begun(edits=[(ending, COLOURED.replace("KEY", key) + ending), ("local function rgba(hex)\n", SPY)])
    assert colours_sent(game) == ["11", "12", "13", "14", "21", "22", "23", "42", "44", "45"]
    assert game.table.execute('return UI.getAttribute("White_choice_1", "colors")').startswith("#410000")
    game.click("White", "p1 place:mat/cell.4")
    assert "45" in colours_sent(game)
    game.click("White", "sure")
    assert {"31", "32", "33"} < set(colours_sent(game))


def test_rules_and_presenter_can_require_the_rule_data(project):
    game_id = create_project(project.root, rules=True)
    for name in ("rules", "present"):
        file = project.root / "lua" / "games" / game_id / f"{name}.lua"
        source = file.read_text(encoding="utf-8")
        assert "local function new(data)\n" in source
        required = 'local function new()\n  local data = require("generated.data")\n'
        file.write_text(source.replace("local function new(data)\n", required), encoding="utf-8")
    for command in (("verify", "--games", 1), ("match", game_id, "--games", 1), ("build", game_id)):
        result = project.run(*command)
        assert result.exit_code == 0, result.output
    save = json.loads((project.root / "dist" / game_id / f"{game_id}.json").read_bytes())
    game = Driver.open(save, saved_state(game_id, {"seed": 1}))
    [(seat, offered)] = game.offered.items()
    game.play(seat, offered[0])
    assert game.record["actions"] == offered[:1]
