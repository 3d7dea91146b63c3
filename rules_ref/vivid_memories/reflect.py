"""The Reflect phase: each action's checks and effect. `reflect_choices` lists the legal ones."""

from rules_ref.core import Forbidden, Json

from .components import Tile
from .hexes import CAPACITY, NEIGHBOURS, has_empty, in_order, move_fault, moved, without
from .rounds import discard_if_bank_is_full, end_round
from .state import BankedTile, Player, State


def bank(state: State, player: Player, tile: int, slot: str) -> list[Json]:
    if tile not in player.hand:
        raise Forbidden("not-in-hand")
    if slot in player.bank:
        raise Forbidden("slot-covered")
    player.hand = tuple(each for each in player.hand if each != tile)
    player.bank = player.bank | {slot: BankedTile(tile, flipped=False)}
    return [player.event("banked", tile=tile, slot=slot), *discard_if_bank_is_full(player)]


def add(state: State, player: Player, tile: int, hex_: str) -> list[Json]:
    colour = _flip(state, player, tile).colour
    _put_in_empty_hex(player, colour, hex_)
    return [player.event("added", tile=tile, colour=colour, hex=hex_), player.event("flipped", tile=tile)]


def split(state: State, player: Player, tile: int, hex_: str, removed: str = "") -> list[Json]:
    face = _flip(state, player, tile)
    if face.colour not in player.hexes[hex_]:
        raise Forbidden("no-fragment")
    is_full = len(player.hexes[hex_]) == CAPACITY
    if is_full and not removed:
        raise Forbidden("split-needs-removal")
    if removed and not is_full:
        raise Forbidden("split-no-removal")
    _replace(player, hex_, face.colour + removed, face.split)
    event = player.event("split", tile=tile, colour=face.colour, hex=hex_, into=face.split)
    if removed:
        event["removed"] = removed
    return [event, player.event("flipped", tile=tile)]


def combine(state: State, player: Player, hex_: str, fragments: str, colour: str) -> list[Json]:
    _use(player, "combine")
    _replace(player, hex_, fragments, colour)
    return [player.event("combined", hex=hex_, fragments=fragments, colour=colour)]


def speculate(state: State, player: Player) -> list[Json]:
    _use(player, "speculate")
    if not has_empty(player.hexes):
        raise Forbidden("no-empty-hex")
    if not state.bag:
        raise Forbidden("bag-empty")
    player.drawn, state.bag = state.bag[0], state.bag[1:]
    return [player.event("drew", colour=player.drawn, reveals=True)]


def put(state: State, player: Player, hex_: str) -> list[Json]:
    colour = player.drawn
    if colour is None:
        raise Forbidden("nothing-drawn")
    _put_in_empty_hex(player, colour, hex_)
    player.drawn = None
    return [player.event("put", colour=colour, hex=hex_)]


def nudge(state: State, player: Player, colour: str, source: str, target: str) -> list[Json]:
    _use(player, "nudge")
    if fault := move_fault(player.hexes, colour, source, target):
        raise Forbidden(fault)
    player.hexes = moved(player.hexes, colour, source, target)
    return [{"type": "nudged", "seat": player.seat, "colour": colour, "from": source, "to": target}]


def swap(
    state: State, player: Player, colour: str, hex_: str, other_colour: str, other_hex: str
) -> list[Json]:
    _use(player, "swap")
    if other_hex not in NEIGHBOURS[hex_]:
        raise Forbidden("not-neighbours")
    _replace(player, hex_, colour, other_colour)
    _replace(player, other_hex, other_colour, colour)
    if colour == other_colour:
        raise Forbidden("swap-same-colour")
    return [player.event("swapped", colour=colour, hex=hex_, other_colour=other_colour, other_hex=other_hex)]


def done(state: State, player: Player) -> list[Json]:
    player.done = True
    events = [player.event("turn-ended")]
    return events + end_round(state) if all(each.done for each in state.players.values()) else events


def _flip(state: State, player: Player, tile: int) -> Tile:
    """Spend a banked tile's action."""
    for slot, banked in player.bank.items():
        if banked.tile == tile:
            if banked.flipped:
                raise Forbidden("tile-flipped")
            player.bank = player.bank | {slot: BankedTile(tile, flipped=True)}
            return state.components.tiles[tile]
    raise Forbidden("not-in-bank")


def _use(player: Player, slot: str) -> None:
    """Spend a bank slot's action."""
    if slot in player.bank:
        raise Forbidden("slot-covered")
    if slot in player.used:
        raise Forbidden("action-used")
    player.used |= {slot}


def _put_in_empty_hex(player: Player, colour: str, hex_: str) -> None:
    if player.hexes[hex_]:
        raise Forbidden("hex-not-empty")
    player.hexes = player.hexes | {hex_: colour}


def _replace(player: Player, hex_: str, old: str, new: str) -> None:
    left = without(player.hexes[hex_], old)
    if left is None:
        raise Forbidden("no-fragment")
    player.hexes = player.hexes | {hex_: in_order(left + new)}
