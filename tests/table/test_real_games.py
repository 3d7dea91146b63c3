"""The framework with the bundled games: by real clicks, against the reference, inside the frame budget."""

import json
import string
from random import Random

import pytest

from tests.table.looking import standing
from tts_builder.catalog import find_game
from tts_builder.playtest.driver import Driver, saved_state
from tts_builder.testing import Options

FRAME_BUDGET = 80_000


@pytest.fixture
def open_game(built):
    def open_table(game_id, state):
        options = Options(count_instructions=True, shuffle_pairs=True, seed=3)
        return Driver.open(json.loads(built(game_id).read_bytes()), state, options=options)

    return open_table


def reference_game(game_id, seed, players, choose):
    """The rules, and each seat, action and following state of one whole game."""
    rules = find_game(game_id).rules()
    state, steps = rules.setup(seed, players), []
    while seats := rules.to_move(state):
        action = choose(rules.legal(state, seats[0]))
        state, _ = rules.apply(state, seats[0], action)
        steps.append((seats[0], action, state))
    return rules, steps


def state_after(game_id, start, seats, steps):
    """A saved state, written from its description in docs/table-framework.md."""
    words = list(dict.fromkeys(word for _, action, _ in steps for word in action.split()))
    signs = {word: "-" * (n // 52) + string.ascii_letters[n % 52] for n, word in enumerate(words)}
    code = "".join(
        f"{seats.index(seat)}{''.join(map(signs.get, action.split()))}" for seat, action, _ in steps
    )
    return json.dumps(json.loads(saved_state(game_id, start)) | {"words": words, "actions": code})


def follow(game, rules, steps, reload_at):
    for index, (seat, action, state) in enumerate(steps):
        game.play(seat, action)
        if index == reload_at:
            before = standing(game)
            game.reload()
            assert standing(game) == before
        assert game.position == rules.position(state), action
    assert max(game.table.instructions) < FRAME_BUDGET


def test_pathogen_from_its_setup_and_to_its_end(open_game):
    rules, steps = reference_game("pathogen", 5, 2, Random(5).choice)
    follow(open_game("pathogen", saved_state("pathogen", {"seed": 5})), rules, steps[:16], reload_at=6)
    game = open_game("pathogen", state_after("pathogen", {"seed": 5}, ["red", "blue"], steps[:-6]))
    follow(game, rules, steps[-6:], reload_at=None)
    assert game.record["actions"] == [action for _, action, _ in steps]


def most_actions(random):
    """Takes one fragment at a time, and ends nothing while there is anything else to do."""

    def choose(legal):
        busy = [action for action in legal if not action.endswith("done")] or legal
        singles = [action for action in busy if " take " in action and len(action.split()[3]) == 1]
        return random.choice(singles or busy)

    return choose


def test_the_longest_four_player_game_of_vivid_memories(open_game):
    name, start = "vivid-memories", {"seed": 2, "players": 4}
    rules, steps = reference_game(name, 2, 4, most_actions(Random(2)))
    assert len(steps) > 400
    seats = rules.seats(steps[0][2])
    follow(open_game(name, saved_state(name, start)), rules, steps[:3], reload_at=None)
    reflecting = max(index for index, (_, _, state) in enumerate(steps) if len(rules.to_move(state)) == 4)
    game = open_game(name, state_after(name, start, seats, steps[: reflecting - 2]))
    follow(game, rules, steps[reflecting - 2 : reflecting + 1], reload_at=1)
    game = open_game(name, state_after(name, start, seats, steps[:-1]))
    follow(game, rules, steps[-1:], reload_at=None)
    assert len(game.table.save()["LuaScriptState"].encode("utf-8")) < 8000
    assert game.record["actions"] == [action for _, action, _ in steps]


@pytest.mark.parametrize("game_id", ["pathogen", "vivid-memories"])
def test_a_computer_plays_its_turn_in_about_three_seconds(open_game, game_id):
    rules, steps = reference_game(game_id, 4, 2, Random(4).choice)
    seats = rules.seats(steps[0][2])
    last = next(
        index for index in range(5, len(steps)) if rules.to_move(steps[index][2]) != [steps[index][0]]
    )
    person, action, state = steps[last]
    fields = json.loads(state_after(game_id, {"seed": 4}, seats, steps[:last]))
    colours = [seat.colour for seat in find_game(game_id).definition.seats]
    fields["seats"] = [
        colour if seat == person else "normal" for seat, colour in zip(seats, colours, strict=False)
    ]
    game = open_game(game_id, json.dumps(fields))
    while not (gesture := game.gesture(person, [action]))["plays"]:
        game.perform(gesture)
        game.settle()
    game.perform(gesture)
    game.table.wait(0.3)
    game.settle(limit=4.5)  # with the playback of the person's action, and the last glide
    answers = game.record["actions"][last + 1 :]
    for answer in answers:
        state, _ = rules.apply(state, rules.actor(state, answer), answer)
    assert answers
    assert game.position == rules.position(state)
    assert max(game.table.instructions) < FRAME_BUDGET
