"""What must hold at a table at rest, whatever the game."""

from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.table import world_of
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.screens import wait_out, why_misplaced, why_stale
from tts_builder.rule_tests.engines import FRAME_LIMIT
from tts_builder.tts.colors import GAME_MASTER

_SECONDS_TO_HEAL = 60


def heaviest_frame(driver: Driver, first: int = 0) -> int:
    """Of those from the `first` on. Raises CannotDo if it is over the limit."""
    heaviest = max(driver.table.instructions[first:], default=0)
    if heaviest > FRAME_LIMIT:
        raise CannotDo(f"one frame ran {heaviest:,} Lua instructions, and the limit is {FRAME_LIMIT:,}")
    return heaviest


def require_private_hands(driver: Driver) -> None:
    for piece in driver.ask("pieces"):
        for seat in driver.table.seats if piece.get("hand") and piece.get("guid") else ():
            if seat.color not in (piece["hand"], GAME_MASTER) and seat.sees(piece["guid"]):
                raise CannotDo(f"{seat.name} as {seat.color} can see {piece['hand']}'s {piece['design']}")


def require_shown_values(driver: Driver) -> None:
    """Each die, counter and deck shows what the presenter's scene says."""
    for wanted in driver.ask("pieces"):
        if "value" in wanted or "count" in wanted:
            piece = driver.table.piece(wanted.get("guid") or f"of {wanted['design']}")
            key, shown = ("value", piece.value) if "value" in wanted else ("count", max(piece.quantity, 1))
            if str(shown) != str(wanted[key]):
                raise CannotDo(
                    f"{wanted['design']} on {wanted['place']} has the {key} {shown}, not {wanted[key]}"
                )


def require_healing(driver: Driver) -> None:
    """In time, everyone sees the pieces where they are, and the panel that the script has for them."""
    table = driver.table

    def trouble() -> str | None:
        return why_misplaced(table) or next(
            filter(None, (why_stale(table, seat) for seat in table.seats)), None
        )

    if found := wait_out(table, trouble, _SECONDS_TO_HEAL):
        raise CannotDo(f"after {_SECONDS_TO_HEAL} seconds, {found}")
    driver.settle()
    for seat in table.seats if world_of(table).room.options.screen_ui_works else ():
        seen = {node.id: node.text for node in seat.ui() if node.tag in ("Text", "Button")}
        if not any(name.endswith("_headline") for name in seen):
            raise CannotDo(f"{seat.name} as {seat.color} has no panel")
        wanted = driver.ask("widgets", ids=list(seen))
        for name, text in seen.items():
            if text != wanted.get(name):
                raise CannotDo(f"{seat.name} reads {text!r} in {name}, not {wanted.get(name)!r}")
