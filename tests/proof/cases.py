import json
from pathlib import Path

GAMES = ("pathogen", "vivid-memories")
WHOLE_GAME = 100


def cases(game_id):
    file = Path(__file__).parents[1] / "games" / game_id / "cases.jsonl"
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def short_cases(game_id):
    return [case for case in cases(game_id) if len(case["actions"]) < WHOLE_GAME]


def whole_game(game_id):
    games = [case for case in cases(game_id) if len(case["actions"]) >= WHOLE_GAME]
    return min(games, key=lambda case: len(case["actions"]))
