"""A PNG of each side of each card, with bleed, for a print shop."""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence
from math import prod
from pathlib import Path

from PIL import Image

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import atomic
from tts_builder.base.files.names import Distinct, fold, legal_name
from tts_builder.base.progress import Progress
from tts_builder.drawing.geometry import size_of
from tts_builder.make.printing.artwork import DPI, Excerpt
from tts_builder.make.printing.drawing_jobs import draw_all
from tts_builder.make.printing.pieces import FlatPiece
from tts_builder.project.games import Game

_LONGEST_NAME = 50
_MOST_PIXELS = 25_000_000


class CardFiles:
    def __init__(self, pieces: Sequence[FlatPiece], folder: Path, bleed: float) -> None:
        """Raises UserError if they could not be written."""
        self.folder = folder
        self.cards = [piece for piece in pieces if piece.is_card]
        self._names: dict[Excerpt, list[str]] = defaultdict(list)
        self._rows: list[list[object]] = []
        if folder.is_file():
            raise UserError(Problem(folder, "this is a file, not a folder"))
        stems = Distinct()
        for card in self.cards:
            stem = stems.take(legal_name(card.id.replace(".", "-")[:_LONGEST_NAME].lstrip("=+-@")))
            for side, artwork in card.sides.items():
                if prod(size_of(bounds := artwork.with_bleed(bleed))) > _MOST_PIXELS:
                    fix = f"Add --copies {card.id}=0."
                    raise UserError(Problem(card.id, "this card is too large for one picture", fix=fix))
                self._names[artwork, bounds].append(f"{stem}-{side}.png")
            self._rows.append([f"{stem}-front.png", f"{stem}-back.png", card.copies, *card.size, bleed])

    def write(self, game: Game, progress: Progress) -> None:
        for excerpt, data in draw_all(list(self._names), _png, game, progress):
            for name in self._names[excerpt]:
                atomic.write_if_changed(self.folder / name, data)
        table = io.StringIO()
        csv.writer(table).writerows(
            [["Front", "Back", "Copies", "Width mm", "Height mm", "Bleed mm"], *self._rows]
        )
        # Excel needs the byte order mark.
        atomic.write_if_changed(self.folder / "cards.csv", table.getvalue().encode("utf-8-sig"))

    def others(self) -> list[str]:
        """Pictures in the folder that look like cards and are not, such as those of a row since removed."""
        ours = {fold(name) for names in self._names.values() for name in names}
        found = (path.name for side in ("front", "back") for path in self.folder.glob(f"*-{side}.png"))
        return sorted(name for name in found if fold(name) not in ours)


def _png(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=3, dpi=(DPI, DPI))
    return encoded.getvalue()
