"""TTSBUILD_CLICK_SEEDS=20 tries that many more positions of each game, and every click in them."""

import os
from random import Random

import pytest

from tests.rule_tests.clicks.cases import GAMES
from tests.rule_tests.clicks.every_click import EveryClick
from tts_builder.make.scripts.stored_games import reference_game
from tts_builder.testing import CannotDo, Driver, saved_state

MORE_SEEDS = int(os.environ.get("TTSBUILD_CLICK_SEEDS", "0"))
GENERAL = ("That cannot be chosen now", "That is not a move that you can make now")


def answers(mod, seed):
    """In a position of a random game, after some clicks toward an action."""
    random, rules = Random(seed), mod.rules
    steps = reference_game(rules, seed, random.randint(*mod.blueprint.players))
    state = random.choice(steps[:-1]).state
    driver = Driver.open(mod.save, saved_state(mod.game.id, {"position": rules.position(state)}), seed=seed)
    seat = rules.to_move(state)[0]
    action = random.choice(rules.legal(state, seat))
    for _ in range(seed % 3):
        if not (gesture := driver.gesture(seat, [action]))["plays"]:
            driver.perform(gesture)
            driver.settle()
    trial = EveryClick(driver, seat)
    trial.run(random, *((1000, 100) if MORE_SEEDS else (30, 8)))
    return trial.answers


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(3 + MORE_SEEDS))
def test_every_click_and_drop_acts_or_gives_its_rule(mod, game_id, seed):
    found = answers(mod(game_id), seed)
    assert len(found) > 15
    assert {tried: answer for tried, answer in found.items() if answer.startswith(GENERAL)} == {}


def test_a_click_without_an_answer_is_found(mod):
    with pytest.raises(CannotDo, match="did nothing, and nobody was told why"):
        answers(mod("pathogen", "chat.tell(colour, refusals.of_click(", "type(refusals.of_click("), 0)
