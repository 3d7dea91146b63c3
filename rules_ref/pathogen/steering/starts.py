"""Starts that lie near rare rules."""

from collections.abc import Sequence

from rules_ref.core import Json, Rules
from rules_ref.rng import MAX_SEED, Rng

from ..board import BLACK, FILES, RANKS, SQUARES, TILE_CENTRES, TILE_OF, WHITE, make_map
from ..compass import CELLS, CENTRE, INNER
from ..moves import possible_moves
from ..position import write_position
from ..state import BLUE, MOST_TOKENS, OPPONENT, PAWNS, RED, SIDES, WALKS_ON, State

_SEARCH_STEPS = 400


def start(rules: Rules[State], rng: Rng) -> Json:
    if rng.chance(20):
        return {"seed": MAX_SEED - rng.next() if rng.chance(50) else rng.next()}
    state = rules.setup(rng.next()).copy()
    for pawn in PAWNS:
        _move_pawn(state, pawn, rng)
    _set_compass(state, rng)
    state.turn = rng.choice(SIDES)
    state.tokens = {RED: {}, BLUE: {}}
    make = rng.choice([_crowded, _about_to_settle, _almost_a_line, _stuck])
    return {"position": write_position(make(state, rng))}


def _crowded(state: State, rng: Rng) -> State:
    """High stacks among settlements, so that squares close and marks are lost."""
    _settle(state, rng, rng.below(4))
    _scatter(state, rng, 70, SIDES, (1, 2, 4, MOST_TOKENS, MOST_TOKENS))
    return state


def _about_to_settle(state: State, rng: Rng) -> State:
    _settle(state, rng, 3)
    _scatter(state, rng, 35, [state.turn], (MOST_TOKENS,))
    return state


def _almost_a_line(state: State, rng: Rng) -> State:
    """A straight line with a gap. If it is the other side's, it may be whole: only the mover can win."""
    _settle(state, rng, rng.below(3))
    side, index = rng.choice(SIDES), rng.below(6)
    line = rng.choice([[FILES[index] + rank for rank in RANKS], [file + RANKS[index] for file in FILES]])
    gap = rng.choice(line) if side == state.turn or rng.chance(40) else None
    squares = [square for square in line if square != gap and square not in state.settlements]
    state.tokens[side] = {square: 1 + rng.below(MOST_TOKENS) for square in squares}
    _scatter(state, rng, 25, SIDES, (1, 2))
    return state


def _stuck(state: State, rng: Rng) -> State:
    """Search downhill for a position in which the side to move, or both, have no move."""
    sides = SIDES if rng.chance(60) else (state.turn,)
    _settle(state, rng, 3)
    fewest = _move_count(state, sides)
    for _ in range(_SEARCH_STEPS):
        if not fewest:
            break
        trial = state.copy()
        kind = rng.below(8)
        if kind == 0:
            _set_compass(trial, rng)
        elif kind == 1:
            _settle(trial, rng, 3)
        elif kind == 2:
            _recolour(trial, rng)
        elif kind == 3:
            _block(trial, rng.choice(sides), rng)
        else:
            _move_pawn(trial, rng.choice(PAWNS), rng)
        if (count := _move_count(trial, sides)) <= fewest:
            state, fewest = trial, count
    return state


def _move_count(state: State, sides: Sequence[str]) -> int:
    return sum(len(possible_moves(state, side)) for side in sides)


def _move_pawn(state: State, pawn: str, rng: Rng) -> None:
    others = {square for other, square in state.pawns.items() if other != pawn}
    free = [each for each in SQUARES if state.map.colour[each] == WALKS_ON[pawn] and each not in others]
    state.pawns = {**state.pawns, pawn: rng.choice(free)}


def _set_compass(state: State, rng: Rng) -> None:
    state.compass = {BLUE: CENTRE if rng.chance(25) else rng.choice(INNER)}
    if rng.chance(90):
        state.compass[RED] = rng.choice([cell for cell in CELLS if cell != state.compass[BLUE]])


def _settle(state: State, rng: Rng, count: int) -> None:
    """Gives each side `count` settlements, on different tiles."""
    state.settlements = {}
    for side in SIDES:
        for tile in rng.shuffled(TILE_CENTRES)[:count]:
            free = [each for each in SQUARES if TILE_OF[each] == tile and each not in state.settlements]
            state.settlements[rng.choice(free)] = side


def _block(state: State, side: str, rng: Rng) -> None:
    """Moves an opposing settlement, within its tile, to a step from one of the side's pawns."""
    steps = list(state.map.steps[rng.choice(state.pawn_squares(side))].values())
    if not steps or (target := rng.choice(steps)) in state.settlements:
        return
    for square in state.settlements_of(OPPONENT[side]):
        if TILE_OF[square] == TILE_OF[target]:
            state.settlements = {target if at == square else at: by for at, by in state.settlements.items()}


def _recolour(state: State, rng: Rng) -> None:
    colour = dict(state.map.colour)
    square = rng.choice([each for each in SQUARES if each not in state.pawns.values()])
    colour[square] = WHITE if colour[square] == BLACK else BLACK
    state.map = make_map(["".join(colour[file + rank] for file in FILES) for rank in reversed(RANKS)])


def _scatter(state: State, rng: Rng, percent: int, sides: Sequence[str], counts: Sequence[int]) -> None:
    taken = {*state.settlements, *state.tokens[RED], *state.tokens[BLUE]}
    for square in SQUARES:
        if square not in taken and rng.chance(percent):
            state.tokens[rng.choice(sides)][square] = rng.choice(counts)
