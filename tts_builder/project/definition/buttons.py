"""`setup` and `[buttons]`: what a press does, as steps."""

from typing import Annotated, Literal

from pydantic import Field

from tts_builder.project.definition.values import Point, Spec, Text, Whole

SETUP = "setup"
EMPTY_SEATS = "empty-seats"

Names = str | list[str]


class StepSpec(Spec):
    """One action of a button. In `shuffle = "card"` and the like, name components, designs or tags."""

    shuffle: Names | None = None
    """Shuffle these decks or bags. Loose pieces swap places."""
    deal: Names | None = None
    """Deal `count` of these to each player's hand, or `to` a place that has `{colour}` in its name."""
    lay: Names | None = None
    """Put one on each empty slot of `to`, face up. With `count`, only on that many of the first slots."""
    move: Names | None = None
    """Move all of them, or `count`, spread over the slots of `to`."""
    flip: Names | None = None
    """Turn them over, or to the side that `face_down` says."""
    roll: Names | None = None
    """Roll these dice."""
    put_away: Names | None = None
    """Put all of them, or `count`, in the Box. `empty-seats` means the pieces of seats with no player."""
    pass_: Literal["left", "right"] | None = Field(None, validation_alias="pass")
    """Pass each hand to the next seated player in the order of `seats`, or to the one before."""
    first_player: Literal["random", "first-seat"] | None = None
    """Choose who goes first, and say so."""
    say: Text | None = None
    """Tell everyone this. `{seated}` is the number of players."""
    from_: Names | None = Field(None, validation_alias="from")
    """Take from these slots, a bag or `hand`. Without it, their start, or for all of them the whole table."""
    to: Names | None = None
    """Where the pieces go: slots, a bag or `hand`."""
    reshuffle: Names | None = None
    """When there are too few, shuffle those on these slots to make a new pile, and go on."""
    avoid: Names | None = None
    """Make `lay` skip any slot that has one of these pieces on it."""
    piles: bool = False
    """Make `shuffle` swap whole piles, and keep the order inside each."""
    count: Whole | Literal["all"] | dict[str, Whole] | None = None
    """How many pieces. It can depend on the players: `{ 2 = 5, "3+" = 4 }`. Without it, `deal` deals 1."""
    where: str | None = None
    """Only the designs whose row meets this condition, in which `{seated}` is the number of players."""
    by_players: str | None = None
    """Put away only those whose cell in this column, such as `3+`, leaves out the number of players."""
    players: Annotated[Whole, Field(ge=1)] | str | None = None
    """Do this step only with this many players: `2`, `"3+"`, `"2-4"` or `"1, 3"`."""
    who: Literal["each", "first", "others", "presser"] = "each"
    """The players for whom a deal, or a step with `{colour}` or `hand`, is done."""
    face_down: bool | None = None
    """Whether the pieces end face down. A card that joins a deck faces the same way as the deck."""
    locked: bool | None = None
    """Whether the pieces are locked where they are put."""
    turns: bool = False
    """Whether choosing the first player also starts TTS's turns."""


class ButtonSpec(Spec):
    """A button on the table. One called `setup` gives the place and label of the Set up button."""

    label: Text | None = None
    """What it says. Without it, its name."""
    place: str | Point | None = None
    """A table slot, `design/slot` or `[x, y]`. It takes a slot's size. Without it, a free spot."""
    steps: list[StepSpec] = []
    """What it does, in order."""
