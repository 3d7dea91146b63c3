"""Where a position's pieces stand on the table, and how a player would try an illegal action."""

from collections.abc import Iterator, Sequence

from rules_ref.core import Json
from rules_ref.reading import tidy
from rules_ref.tabletop import Drag, Press, Spot

from .notation import parse
from .state import OVER, SEATS

SCENERY: tuple[str, ...] = ()

_PEGS = 6
_TILE_SIDES = ("moment.", "flipped.")
_PRINTED_POINTS = ("1-4-18", "1-4-8")
_TRACK, _LAST_LAP = 50, 5


def arrangements(data: Json, position: Json) -> Iterator[list[Spot]]:
    """Tiles stay on their pegs as the line gets shorter, so it may begin at any peg."""
    table, players = _table(position), position["players"]
    spots = [
        *(Spot(mat, table + mat, turn=0) for mat in ("line", "scores", "stores", "aid.en", "aid.zh-tw")),
        *(Spot(f"supply.{colour}", f"{table}stores/supply.{colour}") for colour in "bgpry"),
        Spot("closed.deck", f"{table}stores/deck"),
        Spot("closed.bag", f"{table}stores/bag"),
        Spot("closed.wishes", f"{table}stores/aspirations"),
        Spot("round-marker", f"{table}scores/round.{position['round']}"),
        Spot("start-marker", f"{table}board.{position['first']}/start"),
    ]
    for number, player in enumerate(players, start=1):
        board = f"{table}board.{number}"
        face = f"aspiration.{player['aspiration']}" if position["phase"] == OVER else "secret"
        spots += [Spot(face, f"{board}/aspiration"), Spot(_legend(position["options"]), f"{board}/legend")]
        spots += [*_board(data, board, player), *_tiles(table, number, player)]
        spots += _score(table, number, player["score"])
    spots += _discards(data, position, spots)
    for first_peg in range(1, max(_PEGS - len(position["line"]), 0) + 2):
        yield [*spots, *_line(table, position["line"], first_peg)]


def _table(position: Json) -> str:
    """What the names of the table's slots begin with, for this many players."""
    return f"for{len(position['players'])}."


def _legend(options: Json) -> str:
    points = "-".join(map(str, options["core_points"]))
    return f"legend.{points if points in _PRINTED_POINTS else 'other'}.{options['core_scoring']}"


def _line(table: str, line: list[Json], first_peg: int) -> Iterator[Spot]:
    for count, entry in enumerate(line, start=first_peg):
        peg = min(count, _PEGS)
        yield Spot(f"moment.{entry['tile']}", f"{table}line/tile.{peg}")
        yield from (Spot(f"fragment.{colour}", f"{table}line/cloud.{peg}") for colour in entry["fragments"])


def _board(data: Json, board: str, player: Json) -> Iterator[Spot]:
    yield Spot(f"board.{player['board']}", board, turn=0)
    for hex_, fragments in player["hexes"].items():
        yield from (Spot(f"fragment.{colour}", f"{board}/hex.{hex_}") for colour in fragments)
    [colours] = [tidy(row["slot_colours"]) for row in data["boards"] if row["board"] == player["board"]]
    for row in data["slots"]:
        if row["slot"] in player["slots"]:
            rim = f"{board}/rim.{tidy(row['hex'])}.{tidy(row['edge']).upper()}"
            yield Spot(f"fragment.{colours.replace(' ', '')[row['slot'] - 1]}", rim)
    if player["drawn"]:
        yield Spot(f"fragment.{player['drawn']}", f"{board}/bank.speculate")


def _tiles(table: str, number: int, player: Json) -> Iterator[Spot]:
    for slot, banked in player["bank"].items():
        if banked:
            side = "flipped" if banked["flipped"] else "moment"
            yield Spot(f"{side}.{banked['tile']}", f"{table}board.{number}/bank.{slot}")
    shelf = f"{table}shelf.{number}"
    yield Spot(f"shelf.{number}", shelf, turn=0)
    yield from (Spot(f"moment.{tile}", shelf) for tile in player["hand"])
    yield from (Spot(f"flipped.{tile}", shelf) for tile in player["cherished"])


def _score(table: str, number: int, score: int) -> Iterator[Spot]:
    yield Spot(f"score-marker.{number}", f"{table}scores/track.{score % _TRACK}")
    yield Spot(f"lap-marker.{number}", f"{table}scores/lap.{min(score // _TRACK, _LAST_LAP)}")


def _discards(data: Json, position: Json, spots: Sequence[Spot]) -> list[Spot]:
    """A position does not list them: any tile that is nowhere else may lie on the pile."""
    held = {int(spot.design.partition(".")[2]) for spot in spots if spot.design.startswith(_TILE_SIDES)}
    elsewhere = held | set(position["deck"]) | {entry["tile"] for entry in position["line"]}
    gone = [row["tile"] for row in data["tiles"] if row["tile"] not in elsewhere]
    return [Spot(f"moment.{tile}", f"{_table(position)}stores/discard", optional=True) for tile in gone]


def tries(position: Json, seat: str, action: str, spots: Sequence[Spot]) -> list[Drag | Press]:
    parsed = parse(action)
    if parsed is None or parsed.seat != seat:
        return []
    number = SEATS.index(seat) + 1
    table = _table(position)
    hexes, bank = f"{table}board.{number}/hex.", f"{table}board.{number}/bank."
    marks = bank.removeprefix(table)  # a mark is named after the board, wherever that lies

    def fragment(colour: str, source: str, target: str | None = None) -> Drag:
        return Drag(f"fragment.{colour}", hexes + source, target and hexes + target)

    match parsed.verb, parsed.arguments:
        case "take", (side, letters, hex_):
            return _take(side, letters, hexes + hex_, spots)
        case "shift", (colour, source, target):
            return [fragment(colour, source, target)]
        case "nudge", (colour, source, target):
            return [Press(marks + "nudge"), fragment(colour, source, target)]
        case "swap", (colour, source, _, target):
            return [Press(marks + "swap"), fragment(colour, source, target)]
        case "bank", (tile, slot):
            return [Drag(f"moment.{tile}", f"{table}shelf.{number}", bank + slot)]
        case "put", (hex_,) if drawn := position["players"][number - 1]["drawn"]:
            return [Drag(f"fragment.{drawn}", bank + "speculate", hexes + hex_)]
        case "combine", (hex_, (one, other), _):
            return [Press(marks + "combine"), fragment(one, hex_), fragment(other, hex_)]
    return []


def _take(side: str, letters: str, target: str, spots: Sequence[Spot]) -> list[Drag | Press]:
    """Click the outermost fragments of those colours, and drag the last."""
    clouds = [spot for spot in spots if "line/cloud." in spot.slot]
    wanted, taken = list(letters), []
    for spot in clouds if side == "L" else reversed(clouds):
        if spot.design[-1] in wanted:
            wanted.remove(spot.design[-1])
            taken.append(spot)
    if wanted:
        return []
    return [Drag(spot.design, spot.slot, target if spot is taken[-1] else None) for spot in taken]
