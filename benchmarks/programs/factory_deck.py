"""board-game-factory draws the cards of deck.toml from a CSV file, on one sheet: CARDS.csv OUT.png."""

import csv
import sys
from pathlib import Path
from xml.sax.saxutils import escape

from bgfactory.components.constants import HALIGN_CENTER, VALIGN_MIDDLE
from bgfactory.components.shape import Rectangle, RoundedRectangle
from bgfactory.components.text import FontDescription, TextMarkup

WIDTH, HEIGHT, COLUMNS, ROWS = 408, 585, 10, 7
NAVY, CREAM = (20 / 255, 28 / 255, 51 / 255, 1), (247 / 255, 241 / 255, 225 / 255, 1)
# Each column's top, height and size of type, in pixels.
TEXTS = {"name": (30, 60, 36), "text": (108, 372, 24), "footer": (498, 54, 21)}
FONTS = {column: FontDescription("Noto Sans TC", size) for column, (_, _, size) in TEXTS.items()}

sheet = Rectangle(0, 0, WIDTH * COLUMNS, HEIGHT * ROWS, stroke_width=0, fill_src=NAVY)
with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
    for index, row in enumerate(csv.DictReader(file)):
        left, top = index % COLUMNS * WIDTH + 12, index // COLUMNS * HEIGHT + 12
        card = RoundedRectangle(left, top, WIDTH - 24, HEIGHT - 24, 18, stroke_width=0, fill_src=CREAM)
        for column, (y, height, _) in TEXTS.items():
            # TextMarkup is the quicker of its two kinds of text.
            place = 18, y - 12, WIDTH - 60, height
            words = escape(row[column])
            card.add(TextMarkup(*place, words, FONTS[column], 0, HALIGN_CENTER, VALIGN_MIDDLE))
        sheet.add(card)
sheet.image().save(sys.argv[2])  # as its own make_printable_sheets does
