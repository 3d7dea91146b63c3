"""The printed components and the options, read from the rule data."""

from dataclasses import dataclass

from rules_ref.core import BadData, Json
from rules_ref.reading import Field, table_rows

from .hexes import COLOURS, HEXES, OUTER_EDGES, in_order

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
ROUNDS = 3
SPARE_TILES = 2
"""A line has this many tiles more than there are players."""
LARGEST_GROUP = 3
CORE_SCORINGS = ("once", "every-round")
_RIM = tuple(hex_ for hex_ in HEXES if OUTER_EDGES[hex_])


@dataclass(frozen=True)
class Tile:
    colour: str
    split: str
    pattern: str


@dataclass(frozen=True)
class Options:
    core_points: tuple[int, ...]
    core_scoring: str


@dataclass(frozen=True)
class Components:
    tiles: dict[int, Tile]
    slot_hex: dict[int, str]
    groups: tuple[tuple[int, ...], ...]
    boards: dict[int, dict[str, tuple[int, ...]]]
    """By board and colour, the slots."""
    default_options: Options


def read_components(data: Json) -> Components:
    tiles = {
        number: Tile(
            row["colour"].word(tuple(COLOURS)),
            in_order(row["split"].letters(COLOURS, 2, 2)),
            in_order(row["pattern"].letters(COLOURS, 2, 3)),
        )
        for number, row in _numbered(data, "tiles", "tile", ROUNDS * (MOST_PLAYERS + SPARE_TILES)).items()
    }
    slots = _numbered(data, "slots", "slot", 1)
    slot_hex = _read_slot_hexes(slots)
    boards = {
        number: _read_board(row["slot_colours"], slot_hex)
        for number, row in _numbered(data, "boards", "board", MOST_PLAYERS).items()
    }
    options = Field(data.get("default_options"), "default_options", BadData)
    defaults = Options(_read_core_points(options["core_points"]), options["core_scoring"].word(CORE_SCORINGS))
    return Components(tiles, slot_hex, _read_groups(slots), boards, defaults)


def read_options(field: Field, defaults: Options) -> Options:
    if field.is_null:
        return defaults
    field.entries(("core_points", "core_scoring"), "an option: they are core_points and core_scoring")
    points = field["core_points"]
    return Options(
        defaults.core_points if points.is_null else _read_core_points(points),
        field["core_scoring"].optional_word(CORE_SCORINGS) or defaults.core_scoring,
    )


def _read_core_points(field: Field) -> tuple[int, ...]:
    points = tuple(item.integer(0, 999) for item in field.items())
    if len(points) != LARGEST_GROUP:
        field.expected("three numbers: the points for a group of one, two and three slots")
    return points


def _numbered(data: Json, table: str, column: str, fewest: int) -> dict[int, Field]:
    """The rows by their number, which must run from 1 without gaps."""
    rows: dict[int, Field] = {}
    for row in table_rows(data, table):
        number = row[column].integer(1, 999)
        if number in rows:
            row.fail(f"{column} {number} is given twice")
        rows[number] = row
    for number in range(1, max([fewest, *rows]) + 1):
        if number not in rows:
            raise BadData(table, f"{column} {number} is missing")
    return dict(sorted(rows.items()))


def _read_slot_hexes(slots: dict[int, Field]) -> dict[int, str]:
    slot_at: dict[tuple[str, str], int] = {}
    for slot, row in slots.items():
        hex_ = row["hex"].word(_RIM, f"a hex on the rim ({', '.join(_RIM)})")
        edges = OUTER_EDGES[hex_]
        edge = row["edge"].word(edges, f"an outer edge of {hex_} ({', '.join(edges).upper()})")
        if (hex_, edge) in slot_at:
            row.fail(f"slot {slot_at[hex_, edge]} is already on the {edge.upper()} edge of {hex_}")
        slot_at[hex_, edge] = slot
    return {slot: hex_ for (hex_, _), slot in slot_at.items()}


def _read_groups(slots: dict[int, Field]) -> tuple[tuple[int, ...], ...]:
    groups: dict[int, tuple[int, ...]] = {}
    for slot, row in slots.items():
        number = row["group"].integer(1, 999)
        groups[number] = (*groups.get(number, ()), slot)
        if len(groups[number]) > LARGEST_GROUP:
            row["group"].fail(f"group {number} has more than {LARGEST_GROUP} slots")
    return tuple(groups[number] for number in sorted(groups))


def _read_board(field: Field, slot_hex: dict[int, str]) -> dict[str, tuple[int, ...]]:
    board: dict[str, tuple[int, ...]] = dict.fromkeys(COLOURS, ())
    for slot, colour in enumerate(field.letters(COLOURS, len(slot_hex), len(slot_hex)), start=1):
        for other in board[colour]:
            if slot_hex[other] == slot_hex[slot]:
                field.fail(
                    f"slots {other} and {slot} are both on {slot_hex[slot]}, so cannot both be {colour}"
                )
        board[colour] += (slot,)
    return board
