"""Prints the actions a second of uniformly random play, setup included: GAME or `open_spiel`."""

import random
import sys
import time
from collections.abc import Callable

SECONDS = 1.5


def reference(game_id: str) -> Callable[[], int]:
    from tts_builder import load_rules

    rules = load_rules(game_id)

    def play() -> int:
        state, actions = rules.setup(random.randrange(2**32)), 0
        while seats := rules.to_move(state):
            state, _ = rules.apply(state, seats[0], random.choice(rules.legal(state, seats[0])))
            actions += 1
        return actions

    return play


def tic_tac_toe() -> Callable[[], int]:
    import open_spiel.python.games.tic_tac_toe  # noqa: F401 - registers the game
    import pyspiel

    game = pyspiel.load_game("python_tic_tac_toe")

    def play() -> int:
        state, actions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            actions += 1
        return actions

    return play


random.seed(1)
play_a_game = tic_tac_toe() if sys.argv[1] == "open_spiel" else reference(sys.argv[1])
total, start = 0, time.perf_counter()
while (elapsed := time.perf_counter() - start) < SECONDS:
    total += play_a_game()
print(total / elapsed)
