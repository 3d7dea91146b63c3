"""Starts that lie near rare rules."""

from rules_ref.core import Json, Rules
from rules_ref.rng import MAX_SEED, Rng

from ..components import CORE_SCORINGS, ROUNDS
from ..hexes import CAPACITY, COLOURS, HEXES, NEIGHBOURS, in_order
from ..position import write_position
from ..state import BANK_SLOTS, REFLECT, BankedTile, LineTile, Player, State


def start(rules: Rules[State], rng: Rng) -> Json:
    seed, players = MAX_SEED - rng.next() if rng.chance(50) else rng.next(), rng.choice((2, 2, 3, 4))
    options = {"core_points": [1, 4, rng.choice((8, 18))], "core_scoring": rng.choice(CORE_SCORINGS)}
    if rng.chance(15):
        return {"seed": seed, "players": players} | ({"options": options} if rng.chance(70) else {})
    state = rules.setup(seed, players, options)
    state.round = rng.choice((2, ROUNDS, ROUNDS, ROUNDS))
    state.first, state.turn = rng.choice(list(state.players)), rng.choice(list(state.players))
    state.deck += tuple(each.tile for each in state.line)
    state.line = ()
    # A short bag or deck also keeps the next round short.
    state.bag = state.bag[: rng.choice((0, 1, 3, 9, 14))]
    make = rng.choice([_crowded, _crowded, _before_reward, _before_reward, _tied])
    make(state, rng)
    if make is _tied or (state.phase == REFLECT and state.round == ROUNDS and rng.chance(50)):
        _level_scores(rules, state, rng)
    return {"position": write_position(state)}


def _crowded(state: State, rng: Rng) -> None:
    """Full boards and banks, and a line of nearly empty tiles. One seat has room, so the round can end."""
    for _ in range(2 + rng.below(2)):
        state.line += (LineTile(_draw_tile(state), _fragments(1 + rng.below(2), rng)),)
    roomy = state.seats_from(state.turn)[-1]
    for player in state.players.values():
        thin = rng.choice((0, 10, 25, 60, 90))
        sizes = [1 + rng.below(2) if rng.chance(thin) else CAPACITY for _ in HEXES]
        player.hexes = {hex_: _fragments(size, rng) for hex_, size in zip(HEXES, sizes, strict=True)}
        if player.seat == roomy:
            player.hexes |= dict.fromkeys(rng.shuffled(HEXES)[:8], "")
        _fill_bank(state, player, rng.choice((0, 3, 3, 4)), rng)


def _before_reward(state: State, rng: Rng) -> None:
    """Reflect, on boards with long threads, matching patterns and nearly complete groups."""
    state.phase = REFLECT
    for player in state.players.values():
        _fill_bank(state, player, rng.below(4), rng)
        player.cherished = frozenset(_draw_tile(state) for _ in range(rng.below(2)))
        density = rng.choice((0, 30, 60))
        player.slots = frozenset(slot for slot in state.components.slot_hex if rng.chance(density))
        _paint_threads(state, player, rng)
        for tile, _ in player.bank.values():
            player.hexes |= dict.fromkeys(
                rng.shuffled(HEXES)[: rng.below(3)], state.components.tiles[tile].pattern
            )
        player.score = rng.below(60)
        player.done = player.seat != state.turn and rng.chance(70)
    if len(state.deck) > 1 and rng.chance(30):
        state.players[state.turn].hand = tuple(sorted((_draw_tile(state), _draw_tile(state))))


def _tied(state: State, rng: Rng) -> None:
    """The last `done` of a game, with so little on the boards that aspirations often score alike."""
    state.phase, state.round = REFLECT, ROUNDS
    for player in state.players.values():
        player.hexes |= {"c3": player.aspiration * rng.below(3)}
        player.used, player.done = frozenset(BANK_SLOTS), player.seat != state.turn


def _level_scores(rules: Rules[State], state: State, rng: Rng) -> None:
    """Sets scores that end level, or a point apart, if nobody does anything more."""
    end = state
    for seat in rules.to_move(state):
        if state.players[seat].hand:
            return
        end, _ = rules.apply(end, seat, f"{seat} done")
    highest = max(player.score for player in end.players.values())
    for seat, player in state.players.items():
        player.score += highest - end.players[seat].score + rng.chance(10)


def _paint_threads(state: State, player: Player, rng: Rng) -> None:
    for colour in rng.shuffled(COLOURS)[: 1 + rng.below(CAPACITY)]:
        ends = [state.components.slot_hex[slot] for slot in state.components.boards[player.board][colour]]
        painted = {end for end in ends if rng.chance(85)}
        if rng.chance(30):
            pairs = rng.shuffled(ends)
            for one, other in zip(pairs[::2], pairs[1::2], strict=False):
                painted |= set(_way_between(one, other))
        else:
            density = rng.choice((40, 60, 80))
            painted |= {hex_ for hex_ in HEXES if rng.chance(density)}
        player.hexes |= {hex_: in_order(player.hexes[hex_] + colour) for hex_ in painted}


def _way_between(one: str, other: str) -> list[str]:
    ways = {one: [one]}
    while other not in ways:
        ways = {each: [*way, each] for hex_, way in ways.items() for each in NEIGHBOURS[hex_]} | ways
    return ways[other]


def _fill_bank(state: State, player: Player, count: int, rng: Rng) -> None:
    slots = rng.shuffled(BANK_SLOTS)[: min(count, len(state.deck) // 2)]
    player.bank = {slot: BankedTile(_draw_tile(state), flipped=rng.chance(60)) for slot in slots}


def _draw_tile(state: State) -> int:
    tile, state.deck = state.deck[0], state.deck[1:]
    return tile


def _fragments(count: int, rng: Rng) -> str:
    return in_order("".join(rng.choice(COLOURS) for _ in range(count)))
