"""Switches for what TTS's documentation leaves open."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    """A script that is right under every setting does not depend on unconfirmed behaviour."""

    seed: int = 0
    """Seeds shuffles, dice, new GUIDs and `math.random`."""
    shuffle_pairs: bool = False
    """`pairs` and `next` visit keys in an order drawn from `seed`."""
    global_loads_first: bool = True
    """Global's `onLoad` runs before the objects'. If false it runs last, and the objects' in reverse."""
    zone_events_on_load: bool = False
    """Objects that are saved inside a zone raise `onObjectEnterZone` after loading."""
    empty_seat_messages_fail: bool = True
    """`printToColor` and `broadcastToColor` raise an error if nobody sits there."""
    hotseat_credits_turn: bool = True
    """In hotseat, a click on XML UI is credited to the seat whose turn it is."""
    carrying_reveals: bool = False
    """Picking an object up, or flipping it, clears its `setInvisibleTo` list."""
    count_instructions: bool = False
    """Fills `Table.instructions`, at some cost in speed."""
