"""The framework with the bundled games: by real clicks, against the reference, inside the frame budget."""

import json
import string
from itertools import pairwise
from random import Random

import pytest

from tests.table.looking import host_does, shown, standing
from tts_builder.project.games import find_game
from tts_builder.testing import Driver, Options, Table, saved_state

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


def flat(game):
    return sorted((memo, x, *rest) for memo, x, _, *rest in standing(game))


def quantities(game):
    return {each.memo: each.quantity for each in game.table.objects}


def follow(game, rules, steps, reload_at):
    for index, (seat, action, state) in enumerate(steps):
        game.play(seat, action)
        if index == reload_at:
            before = flat(game)
            game.reload()
            assert flat(game) == before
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
    taking = max(index for index, (_, _, state) in enumerate(steps) if len(rules.view(state)["line"]) == 6)
    reflecting = max(index for index, (_, _, state) in enumerate(steps) if len(rules.to_move(state)) == 4)
    game = open_game(name, state_after(name, start, seats, steps[:taking]))
    follow(game, rules, steps[taking : taking + 2], reload_at=None)
    game = open_game(name, state_after(name, start, seats, steps[:reflecting]))
    follow(game, rules, steps[reflecting : reflecting + 1], reload_at=None)
    game = open_game(name, state_after(name, start, seats, steps[:-1]))
    follow(game, rules, steps[-1:], reload_at=None)
    assert [seat.color for seat in game.table.seats if "undo" in shown(game, seat.color)] == []
    assert len(game.table.save()["LuaScriptState"].encode("utf-8")) < 8000
    assert game.record["actions"] == [action for _, action, _ in steps]


@pytest.mark.parametrize(("game_id", "seconds"), [("pathogen", 16), ("vivid-memories", 10)])
def test_a_computers_turn_takes_at_most_three_seconds(built, game_id, seconds):
    """From the last action of one turn to the last of the next, so with thinking and playback."""
    save = json.loads(built(game_id).read_bytes())
    save["LuaScriptState"] = saved_state(game_id, {"seed": 4}, ["normal", "normal"], manual=False)
    game = Driver(Table(save, ["Black"], settle=False, options=Options(count_instructions=True)))
    rules = find_game(game_id).rules()
    state, made, ends = rules.setup(4, 2), 0, [0]
    while game.table.seconds < seconds:
        game.table.wait(0.1)
        for action in (game.record or {"actions": []})["actions"][made:]:
            seat, made = rules.actor(state, action), made + 1
            state, _ = rules.apply(state, seat, action)
            if seat not in rules.to_move(state):
                ends.append(game.table.seconds)
    assert len(ends) > 5
    assert max(later - earlier for earlier, later in pairwise(ends)) <= 3
    assert game.position == rules.position(state)
    assert max(game.table.instructions) < FRAME_BUDGET


def test_pieces_that_are_dragged_together_make_one_choice(open_game):
    rules = find_game("vivid-memories").rules()
    position = rules.position(rules.setup(1)) | {"turn": 1}
    position["line"][0]["fragments"] = "bgry"
    game = open_game("vivid-memories", saved_state("vivid-memories", {"position": position}))
    game.play("p1", "p1 take L bgy c3")
    by_clicks = standing(game)
    target = next(
        each.position for each in game.table.objects if each.memo == "fragment.y" and each.position.z < -5
    )
    game = open_game("vivid-memories", saved_state("vivid-memories", {"position": position}))
    player = game.table.seats[0]
    for colour in "bgy":
        marked = [game.piece(mark.split(":", 1)[1]) for mark in game.marks if " piece:" in mark]
        leftmost = min(
            (each for each in marked if each.memo == f"fragment.{colour}"), key=lambda each: each.position.x
        )
        player.pick_up(leftmost)
    player.drop(target)
    game.settle()
    assert game.record["actions"] == ["p1 take L bgy c3"]
    assert standing(game) == by_clicks


@pytest.mark.parametrize("game_id", ["pathogen", "vivid-memories"])
def test_start_free_play_and_back(open_game, game_id):
    game = open_game(game_id, "")
    host_does(game, "start")
    before, marks, filled = flat(game), game.marks, quantities(game)
    assert marks
    host_does(game, "free")
    assert game.marks == []
    assert sum(not each.locked for each in game.table.objects) > 10
    host_does(game, "free", "yes")
    assert (flat(game), game.marks) == (before, marks)
    assert quantities(game) == filled  # what free play left in a bag could give a secret away
    assert max(game.table.instructions) < FRAME_BUDGET
