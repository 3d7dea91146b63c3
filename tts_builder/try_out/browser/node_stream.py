"""A scene's nodes as JSON, sent to one tab as they change."""

import math
import secrets
from collections.abc import Callable, Iterable
from typing import Any

from tts_builder.drawing.geometry import Transform
from tts_builder.emulator.views.objects import ObjectView
from tts_builder.try_out.browser.image_store import ImageStore
from tts_builder.try_out.scene.nodes import Graphic, Line, Node, PlacedSprite, Rect, TextRun, as_bytes
from tts_builder.tts.colors import Rgba

Json = dict[str, Any]
_FAR = 1e7


def css(color: Rgba) -> str:
    return "#" + bytes(as_bytes(color)).hex()


def _numbers(values: Iterable[float]) -> list[float]:
    return [0 if math.isnan(each) else float(f"{max(-_FAR, min(_FAR, each)):.6g}") for each in values]


def _matrix(transform: Transform) -> list[float]:
    """In the order of CSS."""
    xx, xy, dx, yx, yy, dy = transform
    return _numbers((xx, yx, xy, yy, dx, dy))


class NodeStream:
    """One list of nodes. A tab knows each by a random name, since a GUID would tell which card is which."""

    def __init__(self, sprites: ImageStore, pixels_per_unit: float) -> None:
        self._sprites, self._density = sprites, pixels_per_unit
        self._sent: dict[str, tuple[str, Node]] = {}

    def nodes(self) -> dict[str, Node]:
        return dict(self._sent.values())

    def name_of(self, key: str) -> str | None:
        return self._sent[key][0] if key in self._sent else None

    def changes(self, nodes: list[Node], words: Callable[[str], str], everything: bool) -> Json | None:
        before, self._sent, changed = self._sent, {}, {}
        for node in nodes:
            name, old = before.get(node.key) or (secrets.token_hex(6), None)
            self._sent[node.key] = name, node
            if everything or old != node:
                changed[name] = self._node(node, words)
        if not changed and list(before) == list(self._sent) and not everything:
            return None
        return {"order": [name for name, _ in self._sent.values()], "nodes": changed}

    def _node(self, node: Node, words: Callable[[str], str]) -> Json:
        field = node.field
        graphics = [graphic for graphic in node.graphics if not (field and isinstance(graphic, TextRun))]
        look = {
            "marks": [self._graphic(graphic, node.transform.scale) for graphic in graphics],
            "outline": [_numbers(point) for point in node.outline],
            "clip": node.clip and _numbers(node.clip),
            "field": field and field._asdict() | {"box": _numbers(field.box), "color": css(field.color)},
        }
        menu = node.subject.menu if isinstance(node.subject, ObjectView) else ()
        return {
            "at": _matrix(node.transform),
            "look": look,
            "tooltip": node.tooltip,
            "traits": sorted(node.traits),
            "menu": list(map(words, menu)),
        }

    def _graphic(self, graphic: Graphic, scale: float) -> Json:
        match graphic:
            case PlacedSprite(sprite, placing):
                longest = max(math.hypot(placing.xx, placing.yx), math.hypot(placing.xy, placing.yy))
                return {
                    "image": self._sprites.name(sprite, longest * scale * self._density),
                    "at": _matrix(placing),
                }
            case Rect(box, color, radius, hover):
                return {"rect": _numbers((*box, radius)), "color": css(color), "hover": hover and css(hover)}
            case Line(points, width, color):
                return {
                    "line": list(map(_numbers, points)),
                    "width": _numbers([width])[0],
                    "color": css(color),
                }
            case TextRun(text, x, y, _, size, color, bold, italic):
                return {
                    "text": text,
                    "at": _numbers((x, y, size)),
                    "color": css(color),
                    "bold": bold,
                    "italic": italic,
                }
