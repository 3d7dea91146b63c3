"""The map keeps to ink, greens and gold, so that strong red and blue always mean a side."""

PAPER = "#f4ecd8"
OLD_PAPER = "#e2d3b0"
INK = "#27231f"
PALE_INK = "#6f6a60"
MOSS = "#8fa377"
OCHRE = "#cfa860"
WATER = "#9dbab4"
BLOSSOM = "#d99a92"

NIGHT = "#17181d"
DUSK = "#2c3138"
BONE = "#c9c3ae"
GHOST = "#7fcbb0"

GOLD = "#d2a856"
PALE_GOLD = "#f0d99a"
BRONZE = "#8c672d"
WOOD = "#9a6a3c"
LACQUER = "#3b1d18"
JADE = "#3f8560"
RED = "#c8372b"
BLUE = "#2a69b8"

SIDE = {"red": RED, "blue": BLUE}
DARK_SIDE = {"red": "#701a17", "blue": "#173765"}
PALE_SIDE = {"red": "#f08a62", "blue": "#a9d3f2"}
