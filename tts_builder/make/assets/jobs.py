"""The files that a build has to make. A job holds all that its bytes depend on, and can go to a worker."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import limits
from tts_builder.base.files.obj import POSITION_DIGITS, used_vertices
from tts_builder.base.files.text import read_text
from tts_builder.drawing.face import Row
from tts_builder.drawing.meshes import Mesh
from tts_builder.drawing.stock_meshes import STOCK_MESHES
from tts_builder.make.assets import png
from tts_builder.make.assets.face_renderer import Declaration, FaceImage, art_function, draw, shared_layers
from tts_builder.make.assets.hex_tiles import image_for_hex_tile
from tts_builder.project.definition.toml_files import game_file
from tts_builder.project.games import Game
from tts_builder.project.user_code import users_code


@dataclass(frozen=True, eq=False)
class ImageJob:
    """One picture, or a sheet of them, row by row from the top left."""

    name: str
    cells: tuple[FaceImage, ...]
    columns: int = 1
    rows: int = 1
    mode: str | None = None
    on_hex_tile: bool = False
    sideways: bool = False

    @property
    def extension(self) -> str:
        return self.cells[0].spec.format

    @property
    def effort(self) -> int:
        """In pixels."""
        return sum(cell.pixels[0] * cell.pixels[1] for cell in self.cells)

    @property
    def runs_art_code(self) -> bool:
        return any(cell.spec.paint for cell in self.cells)

    def inputs(self) -> object:
        cells = [
            (
                cell.spec,
                cell.pixels,
                cell.transparent,
                cell.bleed,
                cell.face.width,
                cell.face.height,
                cell.face.slots,
                cell.face.row,
            )
            for cell in self.cells
        ]
        return self.columns, self.rows, self.mode, self.on_hex_tile, self.sideways, cells

    def files(self, game: Game) -> Iterator[Path]:
        for cell in self.cells:
            yield from cell.files(game)

    def make(self, game: Game) -> bytes:
        if self.columns * self.rows == 1:
            image = self._fitted(draw(self.cells[0], game))
        elif self.extension == "png":
            return png.encoded(self._rows(game))
        else:
            width, height = self._cell_pixels()
            image = Image.new("RGB", (width * self.columns, height * self.rows))
            for number, row in enumerate(self._rows(game)):
                image.paste(row, (0, number * height))
        if self.extension == "png":
            return png.encoded([_in_mode(image, self.mode or image.mode)])
        # Full colour resolution keeps coloured text sharp.
        _in_mode(image, "RGB").save(encoded := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        return encoded.getvalue()

    def _fitted(self, face: Image.Image) -> Image.Image:
        if self.on_hex_tile:
            return image_for_hex_tile(face, self.cells[0].face.width, self.cells[0].face.height)
        return face.transpose(Image.Transpose.ROTATE_270) if self.sideways else face

    def _cell_pixels(self) -> tuple[int, int]:
        return self._fitted(Image.new("1", self.cells[0].pixels)).size

    def _rows(self, game: Game) -> Iterator[Image.Image]:
        """Of the sheet, each drawn over the last. Raises UserError with every cell that failed."""
        (width, height), shared = self._cell_pixels(), shared_layers(self.cells, game)
        band, problems = Image.new("RGB", (width * self.columns, height)), list[Problem]()
        for row in range(self.rows):
            cells = self.cells[row * self.columns : (row + 1) * self.columns]
            for column, cell in enumerate(cells):
                try:
                    band.paste(self._fitted(draw(cell, game, shared)), (column * width, 0))
                except UserError as error:
                    problems += error.problems
            band.paste("black", (len(cells) * width, 0, band.width, height))
            yield band
        if problems:
            raise UserError(*problems)


def _in_mode(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)  # convert would copy it


@dataclass(frozen=True, eq=False)
class MeshJob:
    name: str
    source: str
    row: Row
    scale: float
    declaration: Declaration
    size: float | None = None
    """The longest side that it is scaled to."""
    extension = "obj"
    effort = 0

    @property
    def runs_art_code(self) -> bool:
        return not self.source.lower().endswith(".obj")

    def inputs(self) -> object:
        return self.source, self.row, self.scale, self.size

    def files(self, game: Game) -> Iterator[Path]:
        if not self.runs_art_code:
            yield game_file(game.folder, self.source)

    def make(self, game: Game) -> bytes:
        mesh = self._generated(game) if self.runs_art_code else self._read(next(self.files(game)))
        data = mesh.obj(self._factor(max(high - low for low, high in zip(*mesh.bounds, strict=True))))
        if (vertices := (b"\n" + data).count(b"\nv ")) >= limits.MESH_VERTICES:
            raise self._too_many(vertices)
        return data

    def _factor(self, longest: float) -> float:
        return self.scale * (self.size / longest if self.size and longest else 1)

    def _too_many(self, vertices: int) -> UserError:
        fix = f"TTS takes under {limits.MESH_VERTICES:,}. Simplify it, as with Blender's Decimate modifier."
        return self.declaration.error(f"the mesh has {vertices:,} vertices", fix=fix)

    def _read(self, path: Path) -> Mesh:
        text = read_text(path)
        try:
            if text.count("v") >= limits.MESH_VERTICES:
                self._refuse_if_too_large(text)
            return Mesh.from_obj(text)
        except ValueError as error:
            raise UserError(Problem(path, str(error))) from None

    def _refuse_if_too_large(self, text: str) -> None:
        """Before the slow work. Vertices that are unused, or at one place once written, do not count."""
        vertices, used = used_vertices(text)
        factor = self._factor(max((max(axis) - min(axis) for axis in zip(*vertices, strict=True)), default=0))
        places: set[tuple[float, ...]] = set()
        steps = factor * 10**POSITION_DIGITS
        for x, y, z in used:
            places.add((round(x * steps, 0), round(y * steps, 0), round(z * steps, 0)))
            if len(places) >= limits.MESH_VERTICES:
                raise self._too_many(len(vertices))

    def _generated(self, game: Game) -> Mesh:
        with users_code(game.art_folder, f"making the mesh of {self.declaration.label}"):
            mesh = art_function(self.source, game, self.declaration, STOCK_MESHES)(self.row)
        if not isinstance(mesh, Mesh) or not mesh.triangles:
            raise self.declaration.error(f"{self.source} returned no mesh")
        return mesh


Job = ImageJob | MeshJob
