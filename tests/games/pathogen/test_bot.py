"""`normal` takes a win in one turn whenever a search of the reference finds one."""

from rules_ref.playout import begin
from rules_ref.rng import Rng
from tests.lua.frames import Frames
from tests.rules_ref.playing import rules_of, steering_of

RULES = rules_of("pathogen")


def can_win(state, seat, tried):
    for action in RULES.legal(state, seat):
        after, events = RULES.apply(state, seat, action)
        if any(event["type"] == "turn-ended" for event in events):
            if (outcome := RULES.outcome(after)) and outcome.winners == (seat,):
                return True
            continue
        marking = RULES.position(after)["marking"]
        key = (*marking["path"], "", *sorted(marking["done"]))
        if key not in tried:
            tried.add(key)
            if can_win(after, seat, tried):
                return True
    return False


def test_normal_takes_every_win_in_one_turn():
    frames, taken = Frames("pathogen"), set()
    for seed in range(90):
        start = steering_of("pathogen").start(RULES, Rng(seed))
        state = begin(RULES, start)
        (seat,) = RULES.to_move(state)
        if "position" in start and can_win(state, seat, set()):
            frames.start(start)
            last = frames.turn("normal", seed)[-1]["events"][-1]
            assert last.get("winners") == [seat], seed
            taken.add((seat, last["reason"]))
    assert taken == {(seat, reason) for seat in ("red", "blue") for reason in ("line", "settlements")}
