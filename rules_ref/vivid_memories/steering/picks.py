"""Which legal action to play, and which illegal ones to try."""

from collections.abc import Sequence

from rules_ref.core import Rules
from rules_ref.rng import Rng
from rules_ref.steering import near_miss, one_for_each_refusal

from ..hexes import COLOURS, HEXES, NEIGHBOURS
from ..state import BANK_SLOTS, REMEMBER, SEATS, Player, State

_TAKES = ("b", "y", "gg", "rr", "bg", "py", "bgp", "gry", "bbg", "ppp", "bgpr")
_KINDS = (HEXES, tuple(COLOURS), ("L", "R"), BANK_SLOTS)
_MALFORMED = (
    "",
    "done",
    "p0 done",
    "p5 done",
    "p1 done c3",
    "p1 take M b c3",
    "p1 take L x c3",
    "p1 take L b a4",
    "p1 take L bbggpp c3",
    "p1 shift bg c3 c4",
    "p1 bank 0 nudge",
    "p1 bank 1000 nudge",
    "p1 bank 7 add",
    "p1 split 7 b2 rr",
    "p1 combine b2 b p",
    "p1 combine b2 bgp p",
    "p1 put",
    "p1 swap p b3 g",
)


def choose(rules: Rules[State], state: State, legal: Sequence[str], rng: Rng) -> str:
    """Picks the verb first, or `done` and `speculate` would be lost among hundreds of other actions."""
    by_verb: dict[str, list[str]] = {}
    for action in legal:
        by_verb.setdefault(action.split(maxsplit=2)[1], []).append(action)
    if state.phase == REMEMBER and "shift" in by_verb and rng.chance(60):
        return rng.choice(by_verb["shift"])
    return rng.choice(rng.choice(list(by_verb.values())))


def wrong_actions(rules: Rules[State], state: State, rng: Rng) -> list[tuple[str, str]]:
    seat, other = rng.choice(rules.to_move(state) or SEATS[:1]), rng.choice(SEATS)
    legal = rules.legal(state, seat) or [f"{seat} done"]
    actions = [near_miss(rng.choice(legal), _KINDS, rng) for _ in range(4)]
    actions += [f"{seat} {rest}" for rest in rng.shuffled(_plausible(state, state.players[seat], rng))]
    borrowed = rng.choice(legal)
    tries = [(other, borrowed), (other, other + borrowed[2:]), (seat, rng.choice(_MALFORMED))]
    return one_for_each_refusal(rules, state, tries + [(seat, action) for action in actions])


def _plausible(state: State, player: Player, rng: Rng) -> list[str]:
    """An action of every verb, mostly naming pieces that are really there."""
    occupied = [hex_ for hex_ in HEXES if player.hexes[hex_]] or HEXES
    tiles = [*player.hand, *(banked.tile for banked in player.bank.values()), 1 + rng.below(21)]

    def colour_in(hex_: str) -> str:
        return rng.choice(player.hexes[hex_] if player.hexes[hex_] and rng.chance(85) else COLOURS)

    def movement() -> str:
        source = rng.choice(occupied)
        return f"{colour_in(source)} {source} {rng.choice(NEIGHBOURS[source] if rng.chance(85) else HEXES)}"

    hex_ = rng.choice(occupied)
    neighbour = rng.choice(NEIGHBOURS[hex_])
    on_offer = "".join(each.fragments for each in state.line[:2]) or COLOURS
    return [
        f"take {rng.choice('LR')} {rng.choice(_TAKES)} {rng.choice(HEXES)}",
        f"take L {''.join(rng.shuffled(on_offer)[: 1 + rng.below(3)])} {rng.choice(HEXES)}",
        *(f"shift {movement()}" for _ in range(3)),
        f"nudge {movement()}",
        f"bank {rng.choice(tiles)} {rng.choice(BANK_SLOTS)}",
        f"add {rng.choice(tiles)} {hex_}",
        f"split {rng.choice(tiles)} {hex_}",
        f"split {rng.choice(tiles)} {hex_} {colour_in(hex_)}",
        f"combine {hex_} {colour_in(hex_)}{colour_in(hex_)} {rng.choice(COLOURS)}",
        f"swap {colour_in(hex_)} {hex_} {colour_in(neighbour)} {neighbour}",
        f"put {hex_}",
        "speculate",
        "done",
        "pass",
    ]
