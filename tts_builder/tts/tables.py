"""TTS's own tables and pieces, in TTS units, as real saves show them."""

from dataclasses import dataclass

from tts_builder.drawing.face import Frame

SURFACE = 0.96


@dataclass(frozen=True)
class TableKind:
    flat: tuple[float, float]
    """The width and depth on which a piece can lie."""
    clear: tuple[float, float]
    """The part of that inside the usual hand zones."""
    picture: tuple[float, float] | None
    hands: dict[str, Frame]
    """The usual hand zones, with y toward the near edge."""


def _hands(size: tuple[float, float], **places: tuple[float, float, int]) -> dict[str, Frame]:
    return {colour: Frame(x, y, *size, turn) for colour, (x, y, turn) in places.items()}


def _eight_hands(
    size: tuple[float, float], along: tuple[float, float], out: tuple[float, float]
) -> dict[str, Frame]:
    (x, y), (side, end) = along, out
    return _hands(
        size,
        White=(x, end, 0),
        Red=(-x, end, 0),
        Orange=(-side, y, 90),
        Yellow=(-side, -y, 90),
        Green=(-x, -end, 180),
        Blue=(x, -end, 180),
        Purple=(side, -y, 270),
        Pink=(side, y, 270),
    )


TABLES = {
    "Table_RPG": TableKind((64, 43), (55.2, 34.6), None, _eight_hands((11.8, 4.9), (15.2, 9.3), (30.2, 20))),
    "Table_Custom": TableKind(
        (110, 74),
        (88, 52),
        (88.4, 52.2),
        _eight_hands((15.3, 6.3), (23.67, 11.73), (51.6, 34.4))
        | _hands((15.3, 6.3), Brown=(0, 34.4, 0), Teal=(0, -34.4, 180)),
    ),
    # The true size of this table's picture is not known, so nothing should have to line up with it.
    "Table_Custom_Square": TableKind(
        (60, 60), (53.6, 53.6), (53.6, 53.6), _eight_hands((9.5, 3.6), (9.5, 9.5), (28.6, 28.6))
    ),
}

BUILT_IN_PIECES = (
    *(f"backgammon_piece_{colour}" for colour in ("brown", "white")),
    *(f"Block{shape}" for shape in ("Rectangle", "Square", "Triangle")),
    *(f"Checker_{colour}" for colour in ("black", "red", "white")),
    *(f"Chess_{piece}" for piece in ("Bishop", "King", "Knight", "Pawn", "Queen", "Rook")),
    *(f"Chip_{value}" for value in (10, 50, 100, 500, 1000)),
    *(f"Die_{sides}" for sides in (4, 6, "6_Rounded", 8, 10, 12, 20)),
    *(f"go_game_{part}_{colour}" for part in ("bowl", "piece") for colour in ("black", "white")),
    "Bowl",
    "Chinese_Checkers_Piece",
    "Counter",
    "Digital_Clock",
    "Notecard",
    "PlayerPawn",
    "Quarter",
    "reversi_chip",
)
