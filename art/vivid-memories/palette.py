"""The paint box that every picture of the mod shares."""

from typing import NamedTuple

# Paper and ink.
WHITE = "#fffdf6"
CREAM = "#fbf0d9"
SAND = "#efd9b0"
KRAFT = "#d3ab78"
WOOD = "#b07a4a"
COCOA = "#70492f"
INK = "#3b2b3a"
BACKING = "#6b4a44"

# Skies.
NIGHT = "#232851"
DUSK = "#4a4580"
LILAC = "#b9a5d6"
SKY = "#a6d5e8"
SEA = "#3f8fae"
TEAL = "#2b8c88"

# Gardens and lamplight.
PINE = "#2c5f4f"
MOSS = "#6f9e57"
MINT = "#bfe0bd"
BUTTER = "#fbe39a"
GOLD = "#eeb544"
ORANGE = "#ec8a3c"
CORAL = "#e9725c"
PEACH = "#f8c6a0"
ROSE = "#ee9fb0"
BERRY = "#a8456b"


class Hue(NamedTuple):
    """A fragment colour. Its shape goes wherever it does, so that colour is never the only cue."""

    shape: str
    main: str
    dark: str
    light: str


FRAGMENTS = {
    "b": Hue("drop", "#2f7fd6", "#1a4a8c", "#c4e0f8"),
    "g": Hue("tree", "#3fa550", "#1d6234", "#cdebc2"),
    "p": Hue("moon", "#8c52c7", "#4f2a82", "#e0cdf3"),
    "r": Hue("heart", "#e03c3c", "#8f1f2a", "#fbcdc4"),
    "y": Hue("star", "#f9c623", "#9c6a08", "#fdf0b4"),
}
