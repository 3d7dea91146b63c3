"""Reading the values of XML attributes. A value that cannot be read counts as absent."""

import math
import re

from tts_builder.drawing.geometry import Point
from tts_builder.emulator.views.ui import UiNode
from tts_builder.try_out.text.layout import LabelStyle
from tts_builder.tts.colors import Rgba
from tts_builder.tts.markup import parse_color

_ROWS, _COLUMNS = {"upper": 0, "middle": 0.5, "lower": 1}, {"left": 0, "center": 0.5, "right": 1}
_ANCHORS = {row + column: (x, y) for row, y in _ROWS.items() for column, x in _COLUMNS.items()}
_INK = Rgba(0.196, 0.196, 0.196)
_LARGEST = 1e6


def numbers(node: UiNode, name: str) -> list[float]:
    try:
        found = [float(word) for word in re.split(r"[\s,]+", node.get(name).strip("() ")) if word]
    except ValueError:
        return []
    return [max(-_LARGEST, min(_LARGEST, each)) for each in found if not math.isnan(each)]


def number(node: UiNode, name: str, default: float = 0) -> float:
    return [*numbers(node, name), default][0]


def several(node: UiNode, name: str, *defaults: float) -> tuple[float, ...]:
    """A single number stands for all of them."""
    found = numbers(node, name)
    return tuple(found * len(defaults) if len(found) == 1 else [*found, *defaults[len(found) :]])[
        : len(defaults)
    ]


def length(node: UiNode, name: str, whole: float) -> float | None:
    """In pixels, or as a percentage of `whole`."""
    if percentage := re.fullmatch(r"\s*(-?[0-9]{1,6}(?:\.[0-9]*)?)\s*%\s*", node.get(name)):
        return float(percentage[1]) * whole / 100
    return next(iter(numbers(node, name)), None)


def anchor(node: UiNode, name: str, default: Point) -> Point:
    """From (0, 0) at the upper left to (1, 1) at the lower right."""
    return _ANCHORS.get(node.get(name).strip().lower(), default)


def color(node: UiNode, name: str, default: Rgba | None = None) -> Rgba | None:
    return parse_color(node.get(name)) or default


def word(node: UiNode, name: str, default: str = "") -> str:
    return node.get(name).strip().lower() or default


def text_style(node: UiNode) -> LabelStyle:
    is_text, emphasis = node.tag == "Text", word(node, "fontStyle")
    usual = {"Toggle": (0, 0.5), "InputField": (0, 0), "Dropdown": (0, 0.5)}.get(node.tag, (0.5, 0.5))
    sizes = number(node, "resizeTextMinSize", 10), number(node, "resizeTextMaxSize", 40)
    return LabelStyle(
        size=max(1, number(node, "fontSize", 14)),
        color=color(node, "color" if is_text else "textColor") or _INK,
        bold="bold" in emphasis,
        italic="italic" in emphasis,
        anchor=anchor(node, "textAlignment", anchor(node, "alignment", usual)),
        wraps=word(node, "horizontalOverflow", "overflow" if is_text else "wrap") == "wrap",
        truncates=word(node, "verticalOverflow", "truncate") == "truncate",
        best_fit=sizes if node.flag("resizeTextForBestFit") else None,
        line_spacing=number(node, "lineSpacing", 1),
    )
