"""`verify` can fail: the games of its default run find every fault in tests/games/<id>/faults.toml."""

import tomllib

import pytest

from tests.rules_ref.playing import GAMES, rules_of
from tts_builder.base import resources
from tts_builder.base.workers import job_seed
from tts_builder.rule_tests.engines import lua
from tts_builder.rule_tests.verify.run import DEFAULT_GAMES
from tts_builder.rule_tests.verify.steered_game import play, steering_of


def faults_of(game_id):
    path = resources.ROOT / "tests" / "games" / game_id / "faults.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))["faults"] if path.exists() else []


def first_finding(game_id, modules, games):
    engine, steering = lua.create(GAMES[game_id], modules), steering_of(GAMES[game_id])
    findings = (play(rules_of(game_id), steering, engine, job_seed(0, each)).counterexample for each in games)
    return next(filter(None, findings), None)


@pytest.mark.parametrize("game_id", GAMES)
def test_each_game_has_twenty_faults(game_id):
    assert len({(fault["module"], fault["old"]) for fault in faults_of(game_id)}) >= 20


@pytest.mark.parametrize("game_id", GAMES)
def test_without_a_fault_the_engines_agree(game_id):
    assert first_finding(game_id, {}, games=range(8)) is None


@pytest.mark.parametrize(
    ("game_id", "fault"),
    [pytest.param(game, fault, id=f"{game}: {fault['name']}") for game in GAMES for fault in faults_of(game)],
)
def test_a_planted_fault_is_found(game_id, fault):
    source = (GAMES[game_id].lua_folder / f"{fault['module']}.lua").read_text(encoding="utf-8")
    assert source.count(fault["old"]) == 1
    planted = {f"games.{game_id}.{fault['module']}": source.replace(fault["old"], fault["new"])}
    games = sorted(range(DEFAULT_GAMES), key=lambda number: number != fault.get("try_first"))

    assert first_finding(game_id, planted, games)
