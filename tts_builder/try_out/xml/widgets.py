"""The look of each XML element, within its own box."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tts_builder.drawing.geometry import Box, Point
from tts_builder.emulator.views.ui import UiNode
from tts_builder.try_out.scene.nodes import (
    EditField,
    Graphic,
    Line,
    PlacedSprite,
    Rect,
    TextRun,
    shaded,
    spanning,
    tinted,
)
from tts_builder.try_out.scene.viewer import Viewer
from tts_builder.try_out.sprites.flat_faces import FaceSprite
from tts_builder.try_out.text.layout import set_text
from tts_builder.try_out.xml import attributes as read
from tts_builder.tts.asset_files import AssetFile, image_size
from tts_builder.tts.colors import WHITE, Rgba
from tts_builder.tts.markup import Span, parse_color, rich_text, translated

CLICKED = ("Button", "Toggle", "ToggleButton")
SCROLLED = {"HorizontalScrollView": 0, "VerticalScrollView": 1}
_RAISED = ("Button", "ToggleButton", "InputField", "Dropdown")
_GREY, _DARK = Rgba(0.78, 0.78, 0.78), Rgba(0.2, 0.2, 0.2)
_RADIUS = 4


class Widgets:
    def __init__(self, assets: Mapping[str, str], viewer: Viewer) -> None:
        self._assets, self._viewer = assets, viewer

    def words(self, text: str) -> str:
        return translated(text, self._viewer.language)

    def spans(self, node: UiNode) -> list[Span]:
        return rich_text(self.words(node.text))

    def _source(self, name: str) -> AssetFile | None:
        return self._viewer.image(self._assets.get(name, name)) if name else None

    def image_size(self, node: UiNode, attribute: str = "image") -> Point:
        source = self._source(node.get(attribute))
        return (image_size(source) if source else None) or (0, 0)

    def graphics(self, node: UiNode, box: Box, table: UiNode | None) -> Iterator[Graphic]:
        if node.tag == "Text":
            yield from self._lettering(node, self.spans(node), box, "shadow", "outline")
            return
        if node.tag == "Toggle":
            yield from self._toggle(node, box)
            return
        yield from self._ground(node, box, table)
        if node.tag in ("Button", "ToggleButton"):
            yield from self._button(node, box)
        elif node.tag == "ProgressBar":
            yield from self._progress(node, box)
        elif node.tag == "Slider":
            yield from _slider(node, box)
        elif field := self.field(node, box):
            shown = field.value or (field.options[0] if node.tag == "InputField" else "")
            style = replace(
                read.text_style(node), truncates=False, anchor=(0, 0 if field.kind == "lines" else 0.5)
            )
            ink = style.color._replace(a=style.color.a * (1 if field.value else 0.5))
            yield from set_text([Span(shown)], field.box, replace(style, color=ink))

    def field(self, node: UiNode, box: Box) -> EditField | None:
        style = read.text_style(node)
        if node.tag == "InputField":
            many = read.word(node, "lineType").startswith("multi")
            placeholder = (self.words(node.get("placeholder")),)
            return EditField(
                "lines" if many else "line", node.text, box.inset(8, 3), style.size, style.color, placeholder
            )
        if node.tag == "Dropdown" and node.children:
            options = tuple(self.words(option.text) for option in node.children)
            marked = next((index for index, each in enumerate(node.children) if each.flag("selected")), 0)
            chosen = options[int(read.number(node, "value", marked)) % len(options)]
            return EditField("choice", chosen, box.inset(8, 3), style.size, style.color, options)
        if node.tag == "Slider":
            limits = str(read.number(node, "minValue")), str(read.number(node, "maxValue", 1))
            step = "1" if node.flag("wholeNumbers") else "any"
            return EditField("range", str(read.number(node, "value")), box, options=(*limits, step))
        return None

    def _picture(
        self, node: UiNode, attribute: str, box: Box, tint: Rgba, keeps_aspect: bool
    ) -> PlacedSprite:
        width, height = self.image_size(node, attribute)
        if keeps_aspect and width:
            scale = min(box.width / width, box.height / height)
            box = Box.around(*box.centre, width * scale, height * scale)
        source, aspect = (
            self._source(node.get(attribute)),
            round(min(100, max(0.01, box.width / box.height)), 3),
        )
        return PlacedSprite(
            FaceSprite(source, aspect, label="" if source else node.get(attribute), tint=tint), spanning(box)
        )

    def _ground(self, node: UiNode, box: Box, table: UiNode | None) -> Iterator[Graphic]:
        color, hover = _colors(node, table)
        if min(box.width, box.height) <= 0 or (color is None and not node.get("image")):
            return
        radius = _RADIUS if node.tag in _RAISED else 0
        if color and not node.get("image"):
            if shadow := read.color(node, "shadow"):
                x, y = read.several(node, "shadowDistance", 1, -1)
                yield Rect(box._replace(x=box.x + x, y=box.y - y), shadow, radius)
            if outline := read.color(node, "outline"):
                x, y = read.several(node, "outlineSize", 1, -1)
                yield Rect(box.inset(-abs(x), -abs(y)), outline._replace(a=outline.a * color.a), radius)
            yield Rect(box, color, radius, hover)
        else:
            yield self._picture(node, "image", box, color or WHITE, node.flag("preserveAspect"))

    def _lettering(
        self, node: UiNode, spans: list[Span], box: Box, shadow: str, outline: str
    ) -> list[TextRun]:
        runs = set_text(spans, box, read.text_style(node)) if spans else []
        copies: list[tuple[Rgba, float, float]] = []
        if color := read.color(node, shadow):
            x, y = read.several(node, "shadowDistance", 1, -1)
            copies.append((color, x, -y))
        if color := read.color(node, outline):
            x, y = read.several(node, "outlineSize", 1, -1)
            copies += [(color, across, down) for across in (x, -x) for down in (y, -y)]
        behind = [
            run._replace(x=run.x + x, y=run.y + y, color=color) for color, x, y in copies for run in runs
        ]
        return behind + runs

    def _button(self, node: UiNode, box: Box) -> Iterator[Graphic]:
        left, right, top, bottom = read.several(node, "padding", 0, 0, 0, 0)
        box = Box(left, top, box.width - left - right, box.height - top - bottom)
        if node.get("icon") and min(box.width, box.height) > 0:
            width = max(1, read.number(node, "iconWidth", box.height) if node.text else box.width)
            at_right = read.word(node, "iconAlignment") == "right"
            icon = box._replace(x=box.right - width if at_right else box.x, width=width)
            yield self._picture(node, "icon", icon, read.color(node, "iconColor") or WHITE, True)
            box = box._replace(x=box.x if at_right else icon.right, width=box.width - width)
        yield from self._lettering(node, self.spans(node), box, "textShadow", "textOutline")

    def _toggle(self, node: UiNode, box: Box) -> Iterator[Graphic]:
        width, height = read.number(node, "toggleWidth", 20), read.number(node, "toggleHeight", 20)
        square, (color, hover) = Box(0, (box.height - height) / 2, width, height), _colors(node, None)
        yield Rect(square, color or WHITE, _RADIUS, hover)
        if node.flag("isOn"):
            yield Line(
                tuple(spanning(square).apply([(0.25, 0.5), (0.45, 0.72), (0.78, 0.28)])), width / 8, _DARK
            )
        label = Box(width + 4, 0, box.width - width - 4, box.height)
        yield from self._lettering(node, self.spans(node), label, "textShadow", "textOutline")

    def _progress(self, node: UiNode, box: Box) -> Iterator[Graphic]:
        percentage = min(100, max(0, read.number(node, "percentage")))
        yield Rect(
            box._replace(width=box.width * percentage / 100), read.color(node, "fillImageColor") or WHITE
        )
        if node.flag("showPercentageText", True):
            digits = len(node.get("percentageTextFormat", "0.00").partition(".")[2][:9])
            yield from self._lettering(
                node, [Span(f"{percentage:.{digits}f}%")], box, "textShadow", "textOutline"
            )


def _colors(node: UiNode, table: UiNode | None) -> tuple[Rgba | None, Rgba | None]:
    """At rest, and under the pointer."""
    own = read.color(node, "color")
    if node.tag in (*_RAISED, "Toggle"):
        block = [parse_color(part) for part in node.get("colors").split("|")] + [None] * 3
        if not node.flag("interactable", True):
            return tinted(own or WHITE, block[3] or _GREY._replace(a=0.5)), None
        pressed = node.tag == "ToggleButton" and node.flag("isOn")
        normal = tinted(own or WHITE, (block[2] or _GREY) if pressed else (block[0] or WHITE))
        return normal, tinted(own or WHITE, block[1]) if block[1] else shaded(normal, 0.92)
    if table and node.tag in ("Row", "Cell") and not node.flag(f"dontUseTable{node.tag}Background"):
        return read.color(
            table, f"{node.tag}BackgroundColor", Rgba(1, 1, 1, 0.4 * (node.tag == "Cell"))
        ), None
    usual = (
        WHITE
        if node.tag in ("Image", "ProgressBar")
        else Rgba(1, 1, 1, 0.39)
        if node.tag in SCROLLED
        else None
    )
    return own or usual, None


def _slider(node: UiNode, box: Box) -> Iterator[Graphic]:
    least, most = read.number(node, "minValue"), read.number(node, "maxValue", 1)
    share = min(1, max(0, (read.number(node, "value") - least) / ((most - least) or 1)))
    track = box.inset(0, box.height / 4)
    yield Rect(track, read.color(node, "backgroundColor") or _GREY, _RADIUS)
    yield Rect(track._replace(width=track.width * share), read.color(node, "fillColor") or WHITE, _RADIUS)
    handle = Box(share * (box.width - 20), 0, 20, box.height)
    yield Rect(handle, read.color(node, "handleColor") or WHITE, 10)
