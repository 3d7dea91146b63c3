"""What the players' screens show of a framework mod, held against what they should."""

from collections.abc import Callable
from dataclasses import replace

from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.seat import Seat, person_of
from tts_builder.emulator.table import Table, world_of
from tts_builder.emulator.views.ui import flatten, visible_ui
from tts_builder.tts.colors import GAME_MASTER, SEAT_COLORS

_SECONDS_BETWEEN_LOOKS = 0.25


def why_stale(table: Table, seat: Seat) -> str | None:
    """How someone's screen differs from what the host's copy of the UI has for them."""
    world, person = world_of(table), person_of(seat)
    ui, options = world.global_.ui, world.room.options
    if not options.screen_ui_works:
        return None
    if ui.missing or ui.pending:
        return "the screen UI has not been built"
    if person not in ui.copies and ui.frozen_roles.get(person, person.roles) == person.roles:
        return None
    # A twin has neither a copy nor a frozen colour.
    seen, wanted = (
        {
            (node.id, node.text, node.get("onClick"))
            for node in flatten(visible_ui(world.global_, each, options))
            if node.text
        }
        for each in (person, replace(person))
    )
    if seen == wanted:
        return None
    name, text, _ = min(wanted - seen or seen - wanted)
    return f"{seat.name} as {seat.color} {'lacks' if wanted - seen else 'still sees'} {name} ({text!r})"


def why_misplaced(table: Table) -> str | None:
    world = world_of(table)
    for obj in world.objects.values():
        for person in obj.seen_at.keys() & world.room.people if obj.data.get("Memo") != "spares" else ():
            return f"{person.name} sees {obj.label} in the wrong place"
    return None


def wait_out(table: Table, trouble: Callable[[], str | None], seconds: float) -> str | None:
    """Gives the trouble if it lasts."""
    deadline = table.seconds + seconds
    while (found := trouble()) and table.seconds < deadline:
        table.wait(_SECONDS_BETWEEN_LOOKS)
    return found


def require_private_panels(table: Table) -> None:
    """Raises CannotDo if someone can read another colour's panel, whose prompt and buttons may be secret."""
    for seat in table.seats:
        for node in seat.ui():
            owner = node.id.partition("_")[0]
            if node.text and owner != seat.color and owner in (*SEAT_COLORS, GAME_MASTER):
                raise CannotDo(f"{seat.name} as {seat.color} can read {node.id} ({node.text!r})")
