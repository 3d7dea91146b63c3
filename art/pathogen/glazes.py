"""One texture colours all the figures. It has a strip for each glaze, darker toward the foot."""

from tts_builder.drawing import Canvas, Face, Linear, mix, rect
from tts_builder.drawing.meshes import TEXTURE_SIZE, Mesh

from .palette import BLUE, DARK_SIDE, GHOST, GOLD, NIGHT, PALE_SIDE, RED, WOOD

_GLAZES = {
    "red": mix(RED, "#ff3a20", 0.25),
    "dark red": DARK_SIDE["red"],
    "pale red": PALE_SIDE["red"],
    "blue": mix(BLUE, "#2f86f0", 0.4),
    "dark blue": DARK_SIDE["blue"],
    "pale blue": PALE_SIDE["blue"],
    "white": "#fbf6ea",
    "black": "#222228",
    "gold": mix(GOLD, "#ffd35c", 0.4),
    "yellow": "#ffdf2e",
    "stone": "#cfc6b2",
    "wood": WOOD,
    "skin": "#f2cfa6",
    "ghost": GHOST,
}
_STRIP = TEXTURE_SIZE / len(_GLAZES)


def piece_texture(canvas: Canvas, face: Face) -> None:
    canvas.background(NIGHT)
    for index, colour in enumerate(_GLAZES.values()):
        shading = Linear(
            (0, 0), (0, canvas.height), [mix(colour, "#ffffff", 0.06), colour, mix(colour, NIGHT, 0.25)]
        )
        canvas.fill(rect((index * _STRIP, 0, _STRIP, canvas.height)), shading)


def glazed(mesh: Mesh, glaze: str) -> Mesh:
    return mesh.pictured(((list(_GLAZES).index(glaze) + 0.5) * _STRIP, 5, 0, 90), view="front")
