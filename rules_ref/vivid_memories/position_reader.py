"""Reading the position JSON, with every impossibility refused."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from rules_ref.core import Json
from rules_ref.reading import Field

from .components import FEWEST_PLAYERS, MOST_PLAYERS, ROUNDS, Components, read_options
from .hexes import CAPACITY, COLOURS, HEXES, NEIGHBOURS, Hexes, has_empty, in_order
from .rewiring import can_free_a_hex, shared_source, shared_target
from .state import BANK_SLOTS, OVER, REFLECT, REMEMBER, SEATS, BankedTile, LineTile, Player, Rewire, State

Item = TypeVar("Item", bound=Hashable)

_A_HEX = "a hex: a1-a3, b1-b4, c1-c5, d1-d4 or e1-e3"
_MOST_ON_A_TILE = 5
_MOST_IN_THE_BAG = 1000
_HIGHEST_SCORE = 1_000_000


class _Tiles:
    """Reads tile numbers, and remembers where each was: a tile can be in one place only."""

    def __init__(self, components: Components) -> None:
        self._count = len(components.tiles)
        self._seen: dict[int, str] = {}

    def read(self, field: Field) -> int:
        tile = field.integer(1, self._count)
        if tile in self._seen:
            field.fail(f"tile {tile} is also at {self._seen[tile]}")
        self._seen[tile] = field.key
        return tile


def read_position(components: Components, json: Json) -> State:
    position, tiles = Field(json), _Tiles(components)
    phase = position["phase"].word((REMEMBER, REFLECT, OVER))
    fields = position["players"].items()
    if not FEWEST_PLAYERS <= len(fields) <= MOST_PLAYERS:
        position["players"].fail(f"must list {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(fields)}")

    def seat(key: str) -> str:
        return SEATS[position[key].integer(1, len(fields)) - 1]

    state = State(
        components,
        options=read_options(position["options"], components.default_options),
        bag=position["bag"].letters(COLOURS, 0, _MOST_IN_THE_BAG),
        deck=tuple(map(tiles.read, position["deck"].items())),
        line=tuple(
            LineTile(
                tiles.read(item["tile"]), in_order(item["fragments"].letters(COLOURS, 1, _MOST_ON_A_TILE))
            )
            for item in position["line"].items()
        ),
        players={
            SEATS[n]: _read_player(SEATS[n], field, components, tiles) for n, field in enumerate(fields)
        },
        first=seat("first"),
        turn=seat("turn"),
        round=position["round"].integer(1, ROUNDS),
        phase=phase,
        winner=seat("winner") if phase == OVER else None,
    )
    if not position["rewire"].is_null:
        state.rewire = _read_rewire(position["rewire"], state.players[state.turn].hexes)
    _check_phase(position, state)
    for field, player in zip(fields, state.players.values(), strict=True):
        _check_reflection(field, player, phase)
    return state


def _read_player(seat: str, field: Field, components: Components, tiles: _Tiles) -> Player:
    hexes = dict.fromkeys(HEXES, "")
    for hex_, fragments in field["hexes"].entries(HEXES, _A_HEX).items():
        hexes[hex_] = in_order(fragments.letters(COLOURS, 0, CAPACITY))
    return Player(
        seat,
        board=field["board"].integer(1, len(components.boards)),
        aspiration=field["aspiration"].word(tuple(COLOURS)),
        score=field["score"].integer(0, _HIGHEST_SCORE),
        hexes=hexes,
        slots=_read_set(field["slots"], lambda item: item.integer(1, len(components.slot_hex))),
        hand=tuple(sorted(map(tiles.read, field["hand"].items()))),
        bank={
            slot: BankedTile(tiles.read(banked["tile"]), banked["flipped"].boolean())
            for slot, banked in field["bank"].entries(BANK_SLOTS, "a bank slot").items()
            if not banked.is_null
        },
        used=_read_set(field["used"], lambda item: item.word(BANK_SLOTS)),
        drawn=field["drawn"].optional_word(tuple(COLOURS)),
        done=field["done"].boolean(),
        cherished=frozenset(map(tiles.read, field["cherished"].items())),
    )


def _read_set(field: Field, read: Callable[[Field], Item]) -> frozenset[Item]:
    found: set[Item] = set()
    for item in field.items():
        if (value := read(item)) in found:
            item.fail(f"{value} is given twice")
        found.add(value)
    return frozenset(found)


def _read_rewire(field: Field, hexes: Hexes) -> Rewire:
    shifts = []
    for item in field["shifts"].items():
        pair = [each.word(HEXES, _A_HEX) for each in item.items()]
        if len(pair) != 2 or pair[1] not in NEIGHBOURS[pair[0]]:
            item.expected("two neighbouring hexes")
        shifts.append((pair[0], pair[1]))
    if shifts and not (shared_source(shifts) or shared_target(shifts)):
        field["shifts"].fail("must all leave one hex or all enter one hex")
    forced = field["forced"].boolean()
    if forced and not shifts:
        field.fail("must be null until the first shift of a forced rewire")
    if forced and not can_free_a_hex(hexes, shifts):
        field.fail("is forced, but can no longer empty a hex")
    return Rewire(forced, tuple(shifts))


def _check_phase(position: Field, state: State) -> None:
    if state.phase == REMEMBER:
        # Only a take of one fragment leaves a turn open after the line has run out.
        if not (state.line or state.rewire):
            position["line"].fail("cannot be empty in the Remember phase, unless a rewire is in progress")
    elif state.line:
        position["line"].fail("must be empty outside the Remember phase")
    elif state.rewire:
        position["rewire"].fail("must be null outside the Remember phase")
    if state.phase == REFLECT and all(player.done for player in state.players.values()):
        position["players"].fail("cannot all be done: the last one ends the Reflect phase")
    if state.phase != OVER and not position["winner"].is_null:
        position["winner"].fail("must be null until the phase is over")


def _check_reflection(field: Field, player: Player, phase: str) -> None:
    if phase != REFLECT:
        for key, value in (("used", player.used), ("drawn", player.drawn), ("done", player.done)):
            if value:
                field[key].fail("can be set only in the Reflect phase")
        return
    if player.hand and len(player.bank) == len(BANK_SLOTS):
        field["hand"].fail("must be empty: a hand that cannot be banked is discarded at once")
    if player.drawn and (player.hand or "speculate" not in player.used or not has_empty(player.hexes)):
        field["drawn"].fail("needs an empty hand, speculate in used, and an empty hex")
    if player.done and (player.hand or player.drawn):
        field["done"].fail("cannot be true with a tile in hand or a fragment drawn")
