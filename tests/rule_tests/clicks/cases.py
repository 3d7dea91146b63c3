from tests.rules_ref import playing

GAMES = [name for name, game in playing.GAMES.items() if (game.lua_folder / "present.lua").is_file()]
WHOLE_GAME = 100


def short_cases(game_id):
    return [case for case in playing.cases_of(game_id) if len(case["actions"]) < WHOLE_GAME]


def whole_game(game_id):
    games = [case for case in playing.cases_of(game_id) if len(case["actions"]) >= WHOLE_GAME]
    return min(games, key=lambda case: len(case["actions"]))
