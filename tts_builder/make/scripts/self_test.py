"""The games that a mod's Self-test plays. They hold actions and not clicks, so no Lua edit changes them."""

import json
from collections.abc import Sequence
from typing import Any

from rules_ref.core import Json, Rules, RulesError
from rules_ref.playout import Step
from tts_builder.base.errors import UserError
from tts_builder.make.cache.store import Cache, digest, digest_of_files, reference_files
from tts_builder.make.scripts import saved_state, stored_games
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.games import Game
from tts_builder.project.user_code import users_code

_SEED = 1
_OPENING, _ENDING = 12, 8


def self_test_games(game: Game, blueprint: Blueprint, cache: Cache) -> tuple[list[str], list[str]]:
    """The games, and warnings. A reference that cannot finish a game yet does not stop the build."""
    players = blueprint.players[0]
    key = digest(game.id, digest_of_files(reference_files(game)), blueprint.loaded.rule_data, players)
    try:
        with users_code(game.rules_folder, "playing a game"):
            games = cache.remembered(key, lambda: _games(game.id, game.rules(blueprint.loaded), players))
    except (UserError, RulesError) as error:
        return [], [f"{game.id}: the Self-test has no games, because the reference failed: {error}"]
    return games, []


def _games(game_id: str, rules: Rules[Any], players: int) -> list[str]:
    def stored_game(name: str, start: Json, steps: Sequence[Step[Any]]) -> str:
        stored = stored_games.StoredGame(name, saved_state.saved_state(game_id, start))
        for number, step in enumerate(steps):
            action = {"seat": step.seat, "action": step.action} if number else {}
            stored.add(action, stored_games.results(rules, step.state))
        stored.add({"gestures": [{"reload": True}]}, stored_games.results(rules, steps[-1].state))
        return json.dumps(stored.as_json(), ensure_ascii=False, separators=(",", ":"))

    steps = stored_games.reference_game(rules, _SEED, players)
    ending = steps[-_ENDING - 1 :]
    return [
        stored_game("opening", {"seed": _SEED, "players": players}, steps[: _OPENING + 1]),
        stored_game("ending", {"position": rules.position(ending[0].state)}, ending),
    ]
