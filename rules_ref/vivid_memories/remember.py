"""The Remember phase: take, place, keep, rewire."""

from rules_ref.core import Forbidden, Json

from . import rewiring, takes
from .hexes import empty_hexes, has_empty, move_fault, moved
from .rounds import end_remember_turn
from .state import Player, Rewire, State


def _open_rewire(state: State, player: Player) -> Rewire | None:
    """The rewire in progress, or the forced one that a board with no empty hex must begin."""
    return state.rewire or (None if has_empty(player.hexes) else Rewire(forced=True))


def legal(state: State, player: Player) -> list[str]:
    seat, hexes = player.seat, player.hexes
    rewire = _open_rewire(state, player)
    if rewire is None:
        sides = "LR" if len(state.line) > 1 else "L"
        starts = [
            f"{seat} take {side} {fragments} "
            for side in sides
            for fragments in takes.possible_takes(takes.from_end(state.line, side))
        ]
        targets = empty_hexes(hexes)
        return [start + hex_ for start in starts for hex_ in targets]
    actions = [
        f"{seat} shift {colour} {source} {target}"
        for colour, source, target in rewiring.possible_shifts(hexes, rewire)
    ]
    if not rewire.forced or has_empty(hexes):
        actions.append(f"{seat} done")
    return sorted(actions) or [f"{seat} pass"]


def take(state: State, player: Player, side: str, fragments: str, hex_: str) -> list[Json]:
    if state.rewire:
        raise Forbidden("finish-rewire")
    if not has_empty(player.hexes):
        raise Forbidden("must-rewire")
    if side == "R" and len(state.line) == 1:
        raise Forbidden("one-tile-left")
    if not takes.fits_a_form(fragments):
        raise Forbidden("take-form")
    tiles = takes.from_end(state.line, side)
    taken = takes.take_from(tiles, fragments)
    if taken is None:
        raise Forbidden("take-unavailable")
    if player.hexes[hex_]:
        raise Forbidden("hex-not-empty")

    left, sources = taken
    state.line = takes.from_end(left, side)
    player.hexes = player.hexes | {hex_: fragments}
    events = [player.event("took", side=side, fragments=fragments, hex=hex_, tiles=sources)]
    for tile, _ in tiles[: len(tiles) - len(left)]:
        player.hand = tuple(sorted((*player.hand, tile)))
        events.append(player.event("kept", tile=tile))
    if len(fragments) == 1:
        state.rewire = Rewire(forced=False)
        return events
    return events + end_remember_turn(state, player)


def shift(state: State, player: Player, colour: str, source: str, target: str) -> list[Json]:
    rewire = _open_rewire(state, player)
    if rewire is None:
        raise Forbidden("no-rewire")
    if fault := move_fault(player.hexes, colour, source, target):
        raise Forbidden(fault)
    shifts = (*rewire.shifts, (source, target))
    if not (rewiring.shared_source(shifts) or rewiring.shared_target(shifts)):
        raise Forbidden("rewire-one-hex")
    if rewire.forced and not rewiring.keeps_a_way_to_free(player.hexes, rewire, source, target):
        raise Forbidden("rewire-must-free")
    player.hexes = moved(player.hexes, colour, source, target)
    state.rewire = Rewire(rewire.forced, shifts)
    return [{"type": "shifted", "seat": player.seat, "colour": colour, "from": source, "to": target}]


def done(state: State, player: Player) -> list[Json]:
    if state.rewire is None:
        raise Forbidden("must-take" if has_empty(player.hexes) else "must-rewire")
    if state.rewire.forced and not has_empty(player.hexes):
        raise Forbidden("rewire-must-free")
    return end_remember_turn(state, player)


def pass_turn(state: State, player: Player) -> list[Json]:
    if state.rewire or has_empty(player.hexes) or rewiring.possible_shifts(player.hexes, Rewire(forced=True)):
        raise Forbidden("cannot-pass")
    return [player.event("passed"), *end_remember_turn(state, player)]
