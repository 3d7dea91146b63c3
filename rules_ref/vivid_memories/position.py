"""Writing the position JSON, and a seat's view of it."""

from rules_ref.core import Json

from .state import BANK_SLOTS, OVER, SEATS, Player, State


def write_position(state: State) -> Json:
    rewire = state.rewire
    return {
        "options": {
            "core_points": list(state.options.core_points),
            "core_scoring": state.options.core_scoring,
        },
        "round": state.round,
        "phase": state.phase,
        "first": _number(state.first),
        "turn": _number(state.turn),
        "bag": state.bag,
        "deck": list(state.deck),
        "line": [each._asdict() for each in state.line],
        "rewire": {"forced": rewire.forced, "shifts": list(map(list, rewire.shifts))} if rewire else None,
        "players": [_write_player(player) for player in state.players.values()],
        "winner": _number(state.winner) if state.winner else None,
    }


def write_view(state: State, seat: str | None) -> Json:
    view = write_position(state)
    view["bag_size"], view["deck_size"] = len(view.pop("bag")), len(view.pop("deck"))
    for owner, player in zip(state.players, view["players"], strict=True):
        if owner != seat and state.phase != OVER:
            player["aspiration"] = None
    return view


def _number(seat: str) -> int:
    return SEATS.index(seat) + 1


def _write_player(player: Player) -> Json:
    return {
        "board": player.board,
        "aspiration": player.aspiration,
        "score": player.score,
        "hexes": {hex_: fragments for hex_, fragments in player.hexes.items() if fragments},
        "slots": sorted(player.slots),
        "hand": list(player.hand),
        "bank": {slot: player.bank[slot]._asdict() if slot in player.bank else None for slot in BANK_SLOTS},
        "used": sorted(player.used),
        "drawn": player.drawn,
        "done": player.done,
        "cherished": sorted(player.cherished),
    }
