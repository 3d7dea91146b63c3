"""The Reward phase, and who wins."""

from collections.abc import Iterator
from typing import Any

from rules_ref.core import Json

from .components import ROUNDS
from .hexes import COLOURS
from .state import BANK_SLOTS, Player, State
from .threads import area_around, smallest_part

_POINTS_A_HEX = {2: 4, 3: 6}
"""By the length of a moment's pattern."""
_ASPIRATION_POINTS = {"fragments": 1, "slots": 2, "appearances": 5}


def score(state: State, player: Player) -> list[Json]:
    filled_before = player.slots
    events = [*_moments(state, player), *_threads(state, player), *_cores(state, player, filled_before)]
    if state.round == ROUNDS:
        counts, points = _aspiration_counts(state, player), _aspiration_points(state, player)
        events.append(
            _award(player, "aspiration-scored", points, colour=player.aspiration, **counts, reveals=True)
        )
    return events


def _award(player: Player, kind: str, points: int, **details: Any) -> Json:
    player.score += points
    return player.event(kind, **details, points=points, score=player.score)


def _moments(state: State, player: Player) -> Iterator[Json]:
    for slot in BANK_SLOTS:
        banked = player.bank.get(slot)
        if not (banked and banked.flipped):
            continue
        pattern = state.components.tiles[banked.tile].pattern
        if hexes := [hex_ for hex_, fragments in player.hexes.items() if fragments == pattern]:
            player.bank = {other: tile for other, tile in player.bank.items() if other != slot}
            player.cherished |= {banked.tile}
            points = len(hexes) * _POINTS_A_HEX[len(pattern)]
            yield _award(player, "moment-scored", points, tile=banked.tile, slot=slot, hexes=hexes)


def _threads(state: State, player: Player) -> Iterator[Json]:
    slot_hex = state.components.slot_hex
    for colour in COLOURS:
        for area, joined in _joining_areas(state, player, colour):
            empty = [slot for slot in joined if slot not in player.slots]
            if not empty:
                continue
            part = smallest_part(area, [slot_hex[slot] for slot in joined])
            player.slots |= set(empty)
            ends = [slot_hex[slot] for slot in empty]
            player.hexes = player.hexes | {end: player.hexes[end].replace(colour, "", 1) for end in ends}
            points = len(empty) * len(part)
            yield _award(
                player, "thread-scored", points, colour=colour, hexes=part, joined=joined, filled=empty
            )


def _joining_areas(state: State, player: Player, colour: str) -> Iterator[tuple[list[str], list[int]]]:
    """Each connected area of the colour that joins two or more of its slots, with those slots."""
    slot_hex = state.components.slot_hex
    holding = {hex_ for hex_, fragments in player.hexes.items() if colour in fragments}
    slots = [slot for slot in state.components.boards[player.board][colour] if slot_hex[slot] in holding]
    while len(slots) > 1:
        area = area_around(slot_hex[slots[0]], holding)
        joined = [slot for slot in slots if slot_hex[slot] in area]
        slots = [slot for slot in slots if slot not in joined]
        if len(joined) > 1:
            yield area, joined


def _cores(state: State, player: Player, filled_before: frozenset[int]) -> Iterator[Json]:
    every_round = state.options.core_scoring == "every-round"
    for group in state.components.groups:
        if player.slots.issuperset(group) and (every_round or not filled_before.issuperset(group)):
            yield _award(player, "core-scored", state.options.core_points[len(group) - 1], slots=list(group))


def _aspiration_counts(state: State, player: Player) -> dict[str, int]:
    colour, components = player.aspiration, state.components
    return {
        "fragments": "".join(player.hexes.values()).count(colour),
        "slots": len(player.slots.intersection(components.boards[player.board][colour])),
        "appearances": sum(components.tiles[tile].pattern.count(colour) for tile in player.cherished),
    }


def _aspiration_points(state: State, player: Player) -> int:
    return sum(_ASPIRATION_POINTS[what] * count for what, count in _aspiration_counts(state, player).items())


def _standing(state: State, seat: str) -> tuple[int, int]:
    return state.players[seat].score, _aspiration_points(state, state.players[seat])


def winner(state: State) -> str:
    """The highest score, then the higher aspiration score, then the later place in the last round's order."""
    order = state.seats_from(state.first)
    return max(order, key=lambda seat: (_standing(state, seat), order.index(seat)))


def winning_reason(state: State, seat: str) -> str:
    standing = _standing(state, seat)
    others = [_standing(state, other) for other in state.players if other != seat]
    if standing in others:
        return "turn-order"
    return "aspiration" if any(total == standing[0] for total, _ in others) else "score"
