"""What floats over objects: buttons, text, lines and decals."""

from collections.abc import Iterator

from tts_builder.drawing.geometry import Box, Transform
from tts_builder.emulator.model.colors import BLACK, WHITE, Rgba
from tts_builder.emulator.model.space import Vec, axes_of, saved_vec
from tts_builder.emulator.model.things import Entity
from tts_builder.emulator.views import objects
from tts_builder.emulator.views.buttons import Button
from tts_builder.emulator.views.objects import ObjectView
from tts_builder.preview.camera import faces_viewer
from tts_builder.preview.images.flat import Face
from tts_builder.preview.scene import Field, Line, Mark, Node, Picture, Rect, shaded, spanning
from tts_builder.preview.text.markup import Span
from tts_builder.preview.text.setting import Style, set_text
from tts_builder.preview.view.outlook import Outlook
from tts_builder.preview.view.stacking import Layer

# Text is set in hundredths of a unit, since browsers draw very small fonts badly.
_FINE = 100
_TEXT_SIZE_PER_UNIT = 64  # of a 3D text; an estimate


def _plane(outlook: Outlook, centre: Vec, right: Vec, up: Vec) -> Transform:
    return outlook.camera.plane(centre, right.times(1 / _FINE), up.times(-1 / _FINE))


def button_layer(key: str, button: Button, outlook: Outlook) -> Iterator[Layer]:
    plane = _plane(outlook, button.center, button.right, button.up)
    if not (button.faces_up and plane.scale > 1e-6):
        return
    box = Box.around(0, 0, button.width * _FINE, button.height * _FINE)
    marks: list[Mark] = []
    if box.width:
        hover = shaded(button.color, 0.85)._replace(a=min(1, button.color.a + 0.3))
        marks.append(Rect(box, button.color, min(box.width, box.height) / 12, hover))
    # A button's opacity also fades its label.
    ink = button.font_color._replace(a=button.font_color.a * button.color.a)
    style, field = Style(button.font_height * _FINE, ink), None
    if button.is_input:
        field = Field("lines", button.value, box, style.size, ink, (outlook.words(button.label),))
    if style.size > 0:
        marks += set_text(
            [Span(button.value)] if field and button.value else outlook.spans(button.label), box, style
        )
    if marks:
        outline = tuple(box.corners) if box.width else ()
        tooltip, traits = outlook.words(button.tooltip), frozenset({"button"})
        yield Layer.flat(
            Node(key, plane, tuple(marks), outline, button, tooltip, traits, field=field), button.center
        )


def line_layer(key: str, line: objects.Line, outlook: Outlook) -> Iterator[Layer]:
    if line.points:
        points = tuple(map(outlook.camera.point, line.points + line.points[:1] * bool(line.loop)))
        node = Node(key, Transform(), (Line(points, abs(line.thickness), line.color),))
        yield Layer.flat(node, max(line.points, key=lambda point: point.y))


def text_layer(key: str, seen: ObjectView, outlook: Outlook) -> Iterator[Layer]:
    """The writing of a 3D text or a notecard."""
    axes, marks = axes_of(seen.rotation), []
    right = axes.right.times(seen.scale.x)
    if seen.type == "3D Text" and seen.text:
        centre, up = seen.position, axes.up.times(seen.scale.y)
        style = Style(max(1, _FINE * seen.text.font_size / _TEXT_SIZE_PER_UNIT), seen.text.color)
        marks = set_text(outlook.spans(seen.text.text), Box(0, 0, 0, 0), style)
    elif seen.type == "Notecard" and seen.text:
        centre = seen.bounds.center.plus(Vec(0, seen.bounds.size.y / 2, 0))
        up, size = axes.forward.times(seen.scale.z), seen.local_bounds.size.times(_FINE)
        title, _, body = seen.text.text.partition("\n")
        spans = [Span(outlook.words(title) + "\n", bold=True), *outlook.spans(body)]
        style = Style(24, BLACK, anchor=(0, 0), wraps=True, truncates=True, best_fit=(10, 30))
        marks = set_text(spans, Box.around(0, 0, size.x, size.z).inset(20), style)
    if marks and (plane := _plane(outlook, centre, right, up)).scale > 1e-6:
        yield Layer.flat(Node(key, plane, tuple(marks)), centre)


def count_layer(key: str, seen: ObjectView, outlook: Outlook) -> Iterator[Layer]:
    """A pile's height hardly shows from above, so it bears its count."""
    if seen.quantity > 1 and seen.type != "Bag":
        size = seen.bounds.size
        top = seen.bounds.center.plus(Vec(0, size.y / 2, 0))
        corner = outlook.camera.axes.to_local(size).unsigned().times(_FINE / 2)
        box = Box.around(corner.x - 20, corner.z - 12, 76, 50)
        marks: tuple[Mark, ...] = (
            Rect(box, Rgba(0, 0, 0, 0.7), 25),
            *set_text([Span(str(seen.quantity))], box, Style(34, WHITE)),
        )
        placing = Transform.placing(*outlook.camera.point(top), scale=1 / _FINE)
        yield Layer.flat(Node(key, placing, marks), top)


def decal_layers(key: str, entity: Entity, outlook: Outlook) -> Iterator[Layer]:
    for index, decal in enumerate(entity.attached("Decals")):
        place, picture = decal.get("Transform"), decal.get("CustomDecal") or {}
        at, size = saved_vec(place, "pos"), saved_vec(place, "scale", 1.0)
        axes, centre = axes_of(saved_vec(place, "rot")), entity.to_world(at)
        right, down = (
            entity.to_world(at.plus(way)).minus(centre)
            for way in (axes.right.times(size.x), axes.up.times(-size.y))
        )
        if faces_viewer(plane := outlook.camera.plane(centre, right, down)):
            source = outlook.image(picture.get("ImageURL", ""))
            face = Face(source, 1, label="" if source else picture.get("Name", ""))
            mark = Picture(face, spanning(Box.around(0, 0, 1, 1)))
            yield Layer.flat(Node(f"{key}/decal{index}", plane, (mark,)), centre)
