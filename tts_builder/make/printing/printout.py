"""From a game's files to its print-and-play."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import atomic, held
from tts_builder.base.progress import Progress
from tts_builder.drawing.geometry import Box
from tts_builder.make.draft import checked_blueprint
from tts_builder.make.printing.cover import cover_pages, printer_settings
from tts_builder.make.printing.drawing_jobs import draw_all
from tts_builder.make.printing.imposition import impose
from tts_builder.make.printing.labels import Labeller
from tts_builder.make.printing.pdf_file import Jpeg, PdfFile, PdfPage
from tts_builder.make.printing.pieces import take_inventory
from tts_builder.make.printing.sheets import excerpt, side_page
from tts_builder.project.definition.values import joined
from tts_builder.project.games import Game


class Printout:
    def __init__(self, game: Game, paper: Box, copies: Mapping[str, int]) -> None:
        """Lays out the pages. Nothing is drawn until they are written."""
        blueprint = checked_blueprint(game)
        self._game, self._paper, self._typography = game, paper, blueprint.loaded.typography
        self.warnings = blueprint.loaded.sources.warnings
        self._title = joined(blueprint.loaded.catalogue["title"], " / ")
        self.inventory = take_inventory(blueprint, copies)
        if not self.inventory.pieces:
            raise UserError(
                Problem(game.folder / "game.toml", "it has no cards, tiles, tokens or boards to print")
            )
        self._sheets = impose(self.inventory.pieces, paper)
        self._duplex = any("back" in piece.sides for piece in self.inventory.pieces)
        self.settings = printer_settings(self._duplex)

    def write(self, file: BinaryIO, progress: Progress) -> int:
        """Returns the number of pages."""
        sides = []
        for number, sheet in enumerate(self._sheets, start=1):
            name = f"sheet {number} of {len(self._sheets)}"
            sides.append((sheet, f"Front of {name}"))
            if self._duplex:
                backs = [each.behind(self._paper) for each in sheet if "back" in each.cutting.piece.sides]
                sides.append((backs, f"Back of {name}"))
        pdf = PdfFile(file, self._paper)
        excerpts = list(dict.fromkeys(excerpt(each) for side, _ in sides for each in side))
        stored = {each: pdf.store(jpeg) for each, jpeg in draw_all(excerpts, Jpeg.of, self._game, progress)}
        has_parts = any(each.cutting.is_part for sheet in self._sheets for each in sheet)
        labels = Labeller(pdf, self._typography)
        for page in cover_pages(labels, self._title, self.inventory, self._duplex, has_parts, self._paper):
            pdf.add_page(page)
        if self._duplex and len(pdf.pages) % 2:
            pdf.add_page(PdfPage())
        for side, name in sides:
            caption = f"{name}. {self.settings} ({self._title})"
            pdf.add_page(side_page(labels, side, stored, caption, self._paper))
        pdf.finish(self._title, self._duplex)
        return len(pdf.pages)


@contextmanager
def replacing_pdf(path: Path) -> Iterator[BinaryIO]:
    if path.is_dir():
        raise UserError(Problem(path, "this is a folder, not a file"))
    try:
        if path.exists():
            # On Windows a viewer locks it. Say so before the work.
            held.patiently(lambda: path.open("r+b")).close()
        with atomic.replacing(path) as file:
            yield file
    except PermissionError as error:
        if error.filename != str(path) or not path.exists():
            raise
        fix = "Close it in the program that shows it, or give another name."
        raise UserError(
            Problem(path, "this file is open in another program, or read-only", fix=fix)
        ) from None
