"""Setup, and how one phase leads to the next."""

from rules_ref.core import Json
from rules_ref.rng import Rng

from . import reward
from .components import ROUNDS, SPARE_TILES, Components, Options
from .hexes import COLOURS, in_order
from .state import BANK_SLOTS, OVER, REFLECT, REMEMBER, SEATS, LineTile, Player, State

_OF_EACH_COLOUR = {2: 11, 3: 17, 4: 20}
_FRAGMENTS_ON_A_TILE = {2: 4, 3: 5, 4: 5}


def new_game(components: Components, options: Options, player_count: int, rng: Rng) -> State:
    seats = SEATS[:player_count]
    aspirations = rng.shuffled(COLOURS)
    deck = tuple(rng.shuffled(components.tiles))
    bag = "".join(rng.shuffled(in_order(COLOURS * _OF_EACH_COLOUR[player_count])))
    first = rng.choice(seats)
    players = {seat: Player(seat, board=n + 1, aspiration=aspirations[n]) for n, seat in enumerate(seats)}
    state = State(components, options, players, bag, deck, first, turn=first)
    _prepare(state)
    return state


def _prepare(state: State) -> list[Json]:
    """Only a loaded position can run short of tiles or fragments."""
    count = _FRAGMENTS_ON_A_TILE[len(state.players)]
    while len(state.line) < len(state.players) + SPARE_TILES and state.deck and state.bag:
        state.line += (LineTile(state.deck[0], in_order(state.bag[:count])),)
        state.deck, state.bag = state.deck[1:], state.bag[count:]
    state.phase, state.first = REMEMBER, state.turn
    dealt = {
        "type": "dealt",
        "round": state.round,
        "first": state.first,
        "tiles": [each.tile for each in state.line],
        "fragments": [each.fragments for each in state.line],
        "reveals": True,
    }
    return [dealt] if state.line else [dealt, *_begin_reflect(state)]


def end_remember_turn(state: State, player: Player) -> list[Json]:
    state.rewire = None
    state.turn = state.seats_from(player.seat)[1]
    events = [player.event("turn-ended")]
    return events if state.line else events + _begin_reflect(state)


def _begin_reflect(state: State) -> list[Json]:
    state.phase = REFLECT
    events: list[Json] = [{"type": "reflect-began", "round": state.round}]
    for seat in state.players:
        events += discard_if_bank_is_full(state.edit(seat))
    return events


def discard_if_bank_is_full(player: Player) -> list[Json]:
    if len(player.bank) < len(BANK_SLOTS):
        return []
    discarded, player.hand = player.hand, ()
    return [player.event("discarded", tile=tile) for tile in discarded]


def end_round(state: State) -> list[Json]:
    """Reward, and then the next Prepare or the end of the game."""
    events: list[Json] = [{"type": "reward-began", "round": state.round}]
    for seat in state.players:
        player = state.edit(seat)
        events += reward.score(state, player)
        player.used, player.done = frozenset(), False
    if state.round < ROUNDS:
        state.round += 1
        return events + _prepare(state)
    state.phase, state.winner = OVER, reward.winner(state)
    reason = reward.winning_reason(state, state.winner)
    return [*events, {"type": "game-over", "winners": [state.winner], "reason": reason}]
