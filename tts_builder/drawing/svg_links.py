"""What an SVG links to. Pictures of the project are put inside it, so the renderer opens no file."""

import base64
import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from tts_builder.base.errors import UserError
from tts_builder.base.files import reads
from tts_builder.base.files.text import read_bytes
from tts_builder.drawing import bitmaps, svg_css, svg_text, svg_tree
from tts_builder.drawing.errors import DrawingError

_PICTURES = ("image", "feImage")
_MOST_NESTED = 8
_JPEG = b"\xff\xd8"


def read(file: Path) -> bytes:
    try:
        return read_bytes(file)
    except UserError as error:
        raise DrawingError(f"the picture {file} cannot be read: {error.problems[0].cause}.") from None


@dataclass
class Bundler:
    """Makes a tree stand alone, and notes what drawing it will need."""

    project: Path
    fonts: Sequence[Path]
    fonts_needed: list[Path] = field(default_factory=list)
    longest_bitmap_side: int = 0

    def bundle(self, root: Element, file: Path, depth: int = 0) -> None:
        shown = svg_tree.shown(root)
        for element in set(root.iter()).difference(shown):
            if element.tag in _PICTURES:
                element.attrib.pop("href", None)
        ids = {f"#{element.attrib['id']}" for element in shown if "id" in element.attrib}
        for element in shown:
            # The renderer takes an id that it cannot find for the name of a file.
            if element.tag in _PICTURES and not (element.tag == "feImage" and element.get("href") in ids):
                link = element.attrib.pop("href", "").strip()
                if link and not link.startswith("#"):
                    element.set("href", self._embedded(link, file, depth))
            for link in svg_tree.links_of(element):
                if link and not link.startswith("#") and not _is_data(link):
                    _require_inside(link, file, self.project)
                    cause = "but only a picture can be linked. Put it into the SVG itself."
                    raise DrawingError(f"the picture {file} links to {link}, {cause}")
        svg_css.simplify(root)
        self.fonts_needed += svg_text.assign_fonts(shown, self.fonts, file)

    def _embedded(self, link: str, file: Path, depth: int) -> str:
        if _is_data(link):
            name, data = f"inside {file}", _payload(link)
        else:
            target = _require_inside(link, file, self.project)
            if not os.path.isfile(target):  # noqa: PTH113 (Path raises an error if the name is too long)
                raise DrawingError(f"the picture {file} links to {link}, which does not exist.")
            name, data, file = f"{target}, which {file.name} links to,", read(target), target
        if not bitmaps.is_svg(data):
            # The renderer knows fewer formats and no colour profiles, and leaves out what it cannot read.
            image, kind = bitmaps.load(name, data), "jpeg" if data.startswith(_JPEG) else "png"
            image.save(encoded := io.BytesIO(), kind, compress_level=1, quality=97, subsampling=0)
            self.longest_bitmap_side = max(self.longest_bitmap_side, *image.size)
            return f"data:image/{kind};base64,{base64.b64encode(encoded.getvalue()).decode()}"
        if depth == _MOST_NESTED:
            raise DrawingError(f"the picture {file} links to itself, or through too many other pictures.")
        inner = svg_tree.parse(data, name)
        self.bundle(inner, file, depth + 1)
        inner.set("xmlns", svg_tree.NAMESPACE)
        return f"data:image/svg+xml;base64,{base64.b64encode(tostring(inner)).decode()}"


def picture_links(file: Path, data: bytes | None = None) -> Iterator[str]:
    """The links to other files, shown or not. Drawing reports whatever is wrong with them."""
    with suppress(DrawingError):
        for element in svg_tree.parse(data or read(file), file).iter():
            link = element.get("href", "").strip() if element.tag in _PICTURES else ""
            if link and not _is_data(link):
                yield link
            elif bitmaps.is_svg(inner := _payload(link)):
                yield from picture_links(file, inner)


def target_of(link: str, file: Path, project: Path) -> Path | None:
    """The file that a link names, unless that is an address or outside the project."""
    path = re.sub(r"^file:(//(localhost)?(?=/))?(/(?=[a-z]:))?", "", link.replace("\\", "/"), flags=re.I)
    if path.startswith("//") or (re.match(r"[A-Za-z][\w+.-]*:", path) and not Path(path).is_absolute()):
        return None
    target = None
    for spelling in (path, unquote(path).replace("\0", "")):
        target = Path(os.path.abspath(file.parent / spelling))  # noqa: PTH100 (it must not touch the disk)
        # The name is judged first, because Windows would connect to a server to resolve one.
        if not any(target.is_relative_to(way(project)) for way in (os.path.abspath, os.path.realpath)):
            return None
        if not Path(os.path.realpath(target)).is_relative_to(os.path.realpath(project)):
            return None
        if os.path.isfile(reads.note(target)):  # noqa: PTH113
            break
    return target


def _require_inside(link: str, file: Path, project: Path) -> Path:
    if target := target_of(link, file, project):
        return target
    fix = "Embed it, or copy it into the project and link to the copy."
    raise DrawingError(f"the picture {file} links to {link}, which is outside the project. {fix}")


def _is_data(link: str) -> bool:
    return link[:5].lower() == "data:"


def _payload(link: str) -> bytes:
    kind, _, payload = link.partition(",")
    data = unquote_to_bytes(payload)
    try:
        return base64.b64decode(data + b"==") if kind.endswith("base64") else data
    except ValueError:
        return b""
