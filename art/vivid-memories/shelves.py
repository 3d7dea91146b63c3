"""A seat's shelf: a page of an album, for new tiles and cherished ones."""

from collections.abc import Callable, Hashable

from tts_builder.drawing import Box, Canvas, Face, fade, mix, rect

from . import icons, scenery
from .animals import TOYS
from .palette import BERRY, CORAL, DUSK, GOLD, INK, MOSS, ORANGE, PINE, ROSE, WHITE
from .paper import binding, both, gouache, heading

_Keepsake = tuple[Callable[..., None], *tuple[Hashable, ...]]

# For each toy: its gingham, and two keepsakes of its season with their arguments.
_CLOTHS: dict[str, tuple[str, _Keepsake, _Keepsake]] = {
    "rabbit": ("#aab4e0", (scenery.fir, 46, "#55799a", True), (scenery.cottage, 42, BERRY, WHITE)),
    "bear": ("#dfab72", (scenery.tree, 48, ORANGE, GOLD), (scenery.mushroom, 40)),
    "frog": ("#7cc4bc", (scenery.paper_boat, 28), (scenery.tree, 48, MOSS, CORAL)),
    "cat": ("#f0aec4", (scenery.tree, 48, ROSE, WHITE), (scenery.cottage, 42, WHITE, DUSK)),
}


def shelf(canvas: Canvas, face: Face) -> None:
    animal = str(face.row["animal"])
    cloth, *keepsakes = _CLOTHS[animal]
    canvas.background(cloth)
    for left in range(0, int(canvas.width), 16):
        canvas.fill(rect((left, 0, 8, canvas.height)), fade(WHITE, 0.22))
    for top in range(4, int(canvas.height), 16):
        canvas.fill(rect((0, top, canvas.width, 8)), fade(WHITE, 0.22))
    slots = [Box(*slot.box) for slot in face.grid("tile").values()]
    ink = mix(cloth, INK, 0.75)
    for box in slots:
        canvas.stamp(_mount, *box.centre, box.height / 2, box.width - 10, box.height - 14, cloth)
    heading(canvas, both(face, "art.shelf", "\n"), Box.around(*slots[2].centre, 70, 40), 15, ink)
    for index, box in enumerate([slots[1], *slots[3:-1]]):
        motif, *arguments = keepsakes[index % 2]
        x, y = box.centre
        with canvas.clip(rect(box)), canvas.group(0.6):
            canvas.stroke(f"M{x - 27} {y + 23} q27 -5 54 0", PINE, (0.2, 2, 0.2), opacity=0.5)
            canvas.stamp(motif, x, y + 21, 54, *arguments)
    for box, key, way in ((slots[0], "art.new", 1), (slots[-1], "art.cherished", -1)):
        x, y = box.centre
        heading(canvas, both(face, key, "\n"), Box.around(x, y - 10, box.width - 12, 40), 13, ink)
        icons.arrow(canvas, (x - 16 * way, y + 24), (x + 16 * way, y + 24), width=2.4, colour=ink)
    gouache(canvas, strength=0.45)
    binding(canvas, TOYS[animal].trim, TOYS[animal].thread)


def _mount(canvas: Canvas, width: float, height: float, cloth: str) -> None:
    canvas.fill(rect(Box.around(0, 0, width, height), 2), mix(cloth, WHITE, 0.5))
    for mirror in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        with canvas.at(scale=mirror):
            canvas.fill(f"M{width / 2 + 1} {height / 2 + 1} h-13 l13 -13Z", mix(cloth, INK, 0.28))
