"""The position JSON: writing it, and reading it with every impossibility refused."""

from dataclasses import asdict

from rules_ref.core import BadPosition, Json
from rules_ref.reading import Field

from .board import BLACK, SQUARES, WHITE, LaidTile, Map, make_map
from .compass import CELLS, INNER
from .faces import TILE_SIDES, TILES_IN_MAP, Faces, joined, tile_count
from .marks import markable_squares
from .setup import side_to_set_up
from .state import BLUE, DRAW, MOST_TOKENS, PAWNS, RED, SIDES, WALKS_ON, State

_A_SQUARE = "a square from a1 to f6"
_LONGEST_ROUTE = 5


def write_position(state: State) -> Json:
    position: Json = {
        "map": list(state.map.rows),
        "tokens": {side: dict(sorted(state.tokens[side].items())) for side in SIDES},
        "settlements": {side: sorted(state.settlements_of(side)) for side in SIDES},
        "pawns": {pawn: state.pawns.get(pawn) for pawn in PAWNS},
        "compass": {side: state.compass.get(side) for side in SIDES},
        "turn": None if state.result else state.turn,
        "marking": {"path": list(state.path), "done": list(state.marks)} if state.path else None,
        "result": state.result,
    }
    if state.map.tiles:
        position["map_tiles"] = [asdict(tile) for tile in state.map.tiles]
    return position


def read_position(faces: Faces, json: Json) -> State:
    position = Field(json)
    board = _read_map(faces, position)
    tokens = _read_tokens(position["tokens"])
    pawns = _read_pawns(position["pawns"], board)
    result = position["result"].optional_word((*SIDES, DRAW))
    if result and not position["turn"].is_null:
        position["turn"].fail("must be null once there is a result")
    state = State(
        board,
        tokens,
        _read_settlements(position["settlements"], tokens),
        pawns,
        _read_compass(position["compass"], pawns),
        turn=RED if result else position["turn"].word(SIDES),
        result=result,
    )
    if state.phase() in ("place", "compass") and state.turn != side_to_set_up(state):
        position["turn"].fail(f"must be {side_to_set_up(state)} at this point of the setup")
    if not position["marking"].is_null:
        _read_marking(position["marking"], state)
    return state


def _read_map(faces: Faces, position: Field) -> Map:
    rows = tuple(row.letters(WHITE + BLACK, 6, 6) for row in position["map"].items())
    if len(rows) != 6:
        position["map"].fail(f"must have 6 rows, not {len(rows)}")
    return make_map(rows, _tiles_that_make(rows, faces, position["map_tiles"]))


def _tiles_that_make(rows: tuple[str, ...], faces: Faces, field: Field) -> list[LaidTile]:
    """The map decides: a position saved with other faces still loads, without its tiles."""
    try:
        tiles = [
            LaidTile(
                item["tile"].integer(1, tile_count(faces)),
                item["side"].word(TILE_SIDES),
                item["turns"].integer(0, 3),
            )
            for item in field.items()
        ]
    except BadPosition:
        return []
    are_four = len(tiles) == len({laid.tile for laid in tiles}) == TILES_IN_MAP
    return tiles if are_four and joined(faces, tiles) == rows else []


def _read_tokens(field: Field) -> dict[str, dict[str, int]]:
    field.entries(SIDES, "red or blue")
    tokens: dict[str, dict[str, int]] = {RED: {}, BLUE: {}}
    for side in SIDES:
        for square, count in field[side].entries(SQUARES, _A_SQUARE).items():
            if square in tokens[RED]:
                count.fail("a square cannot hold both red and blue tokens")
            tokens[side][square] = count.integer(1, MOST_TOKENS)
    return tokens


def _read_settlements(field: Field, tokens: dict[str, dict[str, int]]) -> dict[str, str]:
    field.entries(SIDES, "red or blue")
    settlements: dict[str, str] = {}
    for side in SIDES:
        for item in field[side].items():
            square = item.word(SQUARES, _A_SQUARE)
            if square in settlements:
                item.fail(f"{square} already has a settlement")
            if square in tokens[RED] or square in tokens[BLUE]:
                item.fail(f"{square} cannot hold both tokens and a settlement")
            settlements[square] = side
    return settlements


def _read_pawns(field: Field, board: Map) -> dict[str, str]:
    field.entries(PAWNS, "a pawn")
    pawns: dict[str, str] = {}
    for pawn in PAWNS:
        square = field[pawn].optional_word(SQUARES, _A_SQUARE)
        if square is None:
            continue
        if pawn != PAWNS[len(pawns)]:
            field[pawn].fail(f"cannot be on the map before the {PAWNS[len(pawns)]}")
        if board.colour[square] != WALKS_ON[pawn]:
            own, other = ("white", "black") if WALKS_ON[pawn] == WHITE else ("black", "white")
            field[pawn].fail(f"the {pawn} walks on {own}, but {square} is {other}")
        if square in pawns.values():
            field[pawn].fail(f"{square} already has a pawn")
        pawns[pawn] = square
    return pawns


def _read_compass(field: Field, pawns: dict[str, str]) -> dict[str, str]:
    field.entries(SIDES, "red or blue")
    blue = field[BLUE].optional_word(INNER, "a cell of the inner 3×3, from b2 to d4")
    red = field[RED].optional_word(CELLS, "a cell from a1 to e5 that is not a corner")
    if blue and len(pawns) < len(PAWNS):
        field[BLUE].fail("cannot be on the compass before every pawn is on the map")
    if red and not blue:
        field[RED].fail("cannot be on the compass before blue's token")
    if red and red == blue:
        field[RED].fail(f"{red} already has blue's token")
    return {side: cell for side, cell in ((RED, red), (BLUE, blue)) if cell}


def _read_marking(field: Field, state: State) -> None:
    if state.phase() != "move":
        field.fail("must be null during the setup and after the end")
    state.path = tuple(item.word(SQUARES, _A_SQUARE) for item in field["path"].items())
    if not 1 <= len(set(state.path)) == len(state.path) <= _LONGEST_ROUTE:
        field["path"].expected(f"1 to {_LONGEST_ROUTE} different squares")
    state.marks = tuple(item.word(state.path, "a square of the path") for item in field["done"].items())
    state.markable = markable_squares(state)
    if not state.markable:
        field.fail("must be null when no mark is left or possible")
