"""The rules as a library, `check_save` and `SourceMap`."""

import importlib
import re

import pytest

from rules_ref import core, playout
from rules_ref.reading import Field, read_seed, tidy
from rules_ref.rng import Rng
from rules_ref.steering import Steering
from rules_ref.tabletop import Drag, Press, Spot, Tabletop
from tts_builder import load_rules
from tts_builder.check import Finding, check_save
from tts_builder.script.source_map import SourceMap


@pytest.mark.parametrize(("game", "seats"), [("pathogen", ["red", "blue"]), ("vivid-memories", ["p1", "p2"])])
def test_a_whole_game(game, seats):
    rules: core.Rules = load_rules(game)
    state = rules.setup(seed=7, players=2, options=None)
    position = rules.position(state=state)
    assert rules.position(rules.load(position=position)) == position
    assert rules.position(playout.begin(rules, {"seed": 7})) == position
    assert (rules.seats(state=state), rules.outcome(state=state)) == (seats, None)
    (seat,) = rules.to_move(state=state)
    legal = rules.legal(state=state, seat=seat)
    assert playout.all_legal(rules=rules, state=state) == legal == sorted(set(legal))
    assert playout.perft(rules=rules, state=state, depth=1) == len(legal)
    assert (rules.normalise(action=legal[0].upper()), rules.actor(state=state, action=legal[0])) == (
        legal[0],
        seat,
    )
    assert rules.view(state=state, seat=None).keys() == rules.view(state, seat).keys()
    assert "\n" in rules.draw(state=state)
    first, *_, last = playout.random_play(rules, state, Rng(seed=1))
    assert isinstance(first, playout.Step)
    assert rules.apply(state=state, seat=first.seat, action=first.action)[1] == first.events
    outcome = rules.outcome(last.state)
    assert outcome == core.Outcome(winners=outcome.winners, scores=outcome.scores, reason=outcome.reason)
    assert last.events[-1].items() >= {"type": "game-over", "winners": list(outcome.winners)}.items()


@pytest.mark.parametrize(
    ("kind", "action", "code"),
    [(core.MalformedAction, "?", "malformed"), (core.IllegalAction, "pass", "must-place")],
)
def test_refusals(kind, action, code):
    rules = load_rules("pathogen")
    with pytest.raises(kind) as caught:
        rules.apply(rules.setup(7), "red", action)
    error = caught.value
    assert isinstance(error, core.Refusal) and isinstance(error, core.RulesError) and error.code == code
    assert error.sentence(language="en") != error.sentence("zh-tw")
    made = core.refusal(data={"text": {f"refusal.{code}": {"en": "No."}}}, code=code)
    assert (type(made), made.sentence("en")) == (kind, "No.")


@pytest.mark.parametrize(
    ("kind", "key", "call"),
    [
        (core.BadSetup, "seed", lambda: read_seed(seed=-1)),
        (core.BadSetup, "players", lambda: load_rules("pathogen").setup(1, players=3)),
        (core.BadPosition, "a[0]", lambda: Field({"a": [9]})["a"].items()[0].integer(1, 5)),
        (core.BadData, "faces", lambda: importlib.import_module("rules_ref.pathogen").create(data={})),
        (core.BadData, "tiles", lambda: importlib.import_module("rules_ref.vivid_memories").create(data={})),
    ],
)
def test_bad_input(kind, key, call):
    with pytest.raises(kind) as caught:
        call()
    assert isinstance(caught.value, core.RulesError) and caught.value.key == key and caught.value.cause


def test_reading_and_the_generator():
    assert (tidy(text=" Play  Ａ "), read_seed("7")) == ("play a", 7)
    fields = Field(value={"N": 3, "side": "Red"}).entries(names=["n", "side"], what="a key")
    assert (fields["n"].integer(lowest=1, highest=5), fields["side"].word(words=["red"])) == (3, "red")
    rng = Rng(42)
    assert [rng.next(), rng.next(), rng.below(1000)] == [2110614039, 883521208, 900]
    assert (Rng(42).choice([5, 6]), Rng(42).shuffled([1, 2, 3])) == (6, [2, 3, 1])


def test_the_types_of_the_hooks():
    assert {"RARE", "start", "choose", "reached", "wrong_actions"} <= set(dir(Steering))
    assert {"SCENERY", "arrangements", "tries"} <= set(dir(Tabletop))
    assert Spot("a", "b") == Spot(design="a", slot="b", others=(), turn=None, level=None, optional=False)
    assert Drag("a", "b", "c") == Drag(design="a", slot="b", target="c") != Press(slot="b")
    assert importlib.import_module("tts_builder.playtest.monkey").__name__.endswith("monkey")


def test_check_save(demo, tmp_path):
    (found,) = check_save({"LuaScript": "brodcastToAll('x')", "ObjectStates": []})
    assert found == Finding(rule="unknown-name", severity="error", where="Global:1", message=found.message)
    save = demo.read("dist/demo/demo.json")
    assert check_save(save=save, release=False, folder=None) == []
    assert {each.rule for each in check_save(save, release=True)} == {"local-address"}
    (tmp_path / "sky.png").write_bytes(b"\x89PNG\r\n\x1a\n cut short")
    (found,) = check_save({"SkyURL": "sky.png", "ObjectStates": []}, folder=tmp_path)
    assert found.rule == "bad-image"


def test_source_map(demo):
    script = demo.read("dist/demo/demo.json")["LuaScript"]
    line = script[: script.index("function answer_wins")].count("\n") + 1
    translated = SourceMap(script, "Global").translate(f"chunk_0:({line},4-8): boom")
    assert re.fullmatch(r".*games/demo/rules\.lua:30: boom", translated)
