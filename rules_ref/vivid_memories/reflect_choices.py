"""The legal actions of the Reflect phase."""

from functools import cache
from itertools import combinations

from .hexes import CAPACITY, COLOURS, NEIGHBOURS, Hexes, colours_in, empty_hexes
from .state import BANK_SLOTS, Player, State


def legal(state: State, player: Player) -> list[str]:
    seat, hexes = player.seat, player.hexes
    uncovered = [slot for slot in BANK_SLOTS if slot not in player.bank]
    if player.hand:
        return sorted(f"{seat} bank {tile} {slot}" for tile in player.hand for slot in uncovered)
    empty = empty_hexes(hexes)
    if player.drawn:
        return [f"{seat} put {hex_}" for hex_ in empty]

    actions = [f"{seat} done"]
    for tile, flipped in player.bank.values():
        if not flipped:
            start = f"{seat} add {tile} "
            actions += [start + hex_ for hex_ in empty]
            actions += _splits(f"{seat} split {tile}", hexes, state.components.tiles[tile].colour)
    unused = [slot for slot in uncovered if slot not in player.used]
    if "combine" in unused:
        for hex_, fragments in hexes.items():
            actions += _combines(seat, hex_, fragments)
    if "speculate" in unused and empty and state.bag:
        actions.append(f"{seat} speculate")
    if "nudge" in unused:
        actions += _nudges(seat, hexes)
    if "swap" in unused:
        actions += _swaps(seat, hexes)
    return sorted(actions)


def _splits(start: str, hexes: Hexes, colour: str) -> list[str]:
    splits = []
    for hex_, fragments in hexes.items():
        if colour not in fragments:
            continue
        if len(fragments) < CAPACITY:
            splits.append(f"{start} {hex_}")
        else:
            others = colours_in(fragments.replace(colour, "", 1))
            splits += [f"{start} {hex_} {removed}" for removed in others]
    return splits


@cache
def _combines(seat: str, hex_: str, fragments: str) -> tuple[str, ...]:
    pairs = sorted({first + second for first, second in combinations(fragments, 2)})
    return tuple(f"{seat} combine {hex_} {pair} {colour}" for pair in pairs for colour in COLOURS)


def _nudges(seat: str, hexes: Hexes) -> list[str]:
    return [
        f"{seat} nudge {colour} {source} {target}"
        for colour in COLOURS
        for source, fragments in hexes.items()
        if colour in fragments
        for target in NEIGHBOURS[source]
        if len(hexes[target]) < CAPACITY
    ]


def _swaps(seat: str, hexes: Hexes) -> list[str]:
    return [
        f"{seat} swap {colour} {hex_} {other_colour} {other_hex}"
        for hex_, fragments in hexes.items()
        if fragments
        for other_hex in NEIGHBOURS[hex_]
        if hex_ < other_hex and hexes[other_hex]
        for colour in colours_in(fragments)
        for other_colour in colours_in(hexes[other_hex])
        if colour != other_colour
    ]
