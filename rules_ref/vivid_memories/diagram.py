"""A position drawn as text."""

from collections.abc import Iterable
from itertools import zip_longest

from .hexes import ROWS
from .state import BANK_SLOTS, OVER, REMEMBER, Player, State

_HEX_WIDTH = 6
_WIDEST_ROW = max(ROWS.values())


def diagram(state: State) -> str:
    lines = [f"Round {state.round}. {_status(state)}"]
    if state.line:
        lines.append("Line: L " + " ".join(f"[{tile}: {fragments}]" for tile, fragments in state.line) + " R")
    lines.append(f"Bag: {len(state.bag)} fragments. Deck: {len(state.deck)} tiles.")
    for player in state.players.values():
        lines += [
            "",
            f"{player.seat}: score {player.score}, aspiration {player.aspiration}, board {player.board}",
        ]
        beside = zip_longest(_board(player), _holdings(state, player), fillvalue="")
        lines += [f"{left:{_HEX_WIDTH * _WIDEST_ROW + 5}}{right}".rstrip() for left, right in beside]
    return "\n".join(lines)


def _status(state: State) -> str:
    if state.phase == OVER:
        return f"The game is over: {state.winner} wins."
    if state.phase == REMEMBER:
        return f"Remember: {state.turn} {'is rewiring' if state.rewire else 'to act'}."
    return f"Reflect: {_listed(seat for seat, player in state.players.items() if not player.done)} to act."


def _board(player: Player) -> list[str]:
    return [
        f"{row} {' ' * ((_WIDEST_ROW - length) * _HEX_WIDTH // 2)}"
        + " ".join(f"({player.hexes[f'{row}{number}']:3})" for number in range(1, length + 1))
        for row, length in ROWS.items()
    ]


def _holdings(state: State, player: Player) -> list[str]:
    lines = [f"{slot}: {_bank_slot(state, player, slot)}" for slot in BANK_SLOTS]
    lists = {
        "hand": _listed(player.hand),
        "drawn": player.drawn,
        "filled slots": _listed(sorted(player.slots)),
        "cherished": _listed(sorted(player.cherished)),
    }
    return lines + [f"{name}: {text}" for name, text in lists.items() if text]


def _bank_slot(state: State, player: Player, slot: str) -> str:
    if slot not in player.bank:
        return "used" if slot in player.used else "free"
    tile, flipped = player.bank[slot]
    face = state.components.tiles[tile]
    return f"tile {tile}, " + (f"scores {face.pattern}" if flipped else f"{face.colour} > {face.split}")


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
