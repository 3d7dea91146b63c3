"""The kinds of layer. Each is one module: its keys, its faults and how it is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import PrivateAttr

from tts_builder.project.definition.layers.image import ImageLayer
from tts_builder.project.definition.layers.layer import LayerKind
from tts_builder.project.definition.layers.shape import SHAPES as SHAPES
from tts_builder.project.definition.layers.shape import ShapeLayer
from tts_builder.project.definition.layers.text import TextLayer
from tts_builder.project.definition.values import Key, KeyFault, joined

GROUP_KEYS = ("layers", "row", "column")


class LayerSource(NamedTuple):
    """Where a layer that is drawn came from, for messages."""

    use: Key = ()
    """Its place in the face."""
    key: Key = ()
    """Where it is written, which may be in a style."""
    keys: Mapping[str, Key] = {}
    """Where each of its values is written."""


# A layer takes the keys of every kind, since a style may hold any of them.
class LayerSpec(TextLayer, ImageLayer, ShapeLayer):
    """One shape, picture, text or group of layers."""

    layers: list["LayerSpec"] | None = None
    """Draw these over each other, as one group."""
    row: list["LayerSpec"] | None = None
    """Draw these side by side. An empty one leaves no gap."""
    column: list["LayerSpec"] | None = None
    """Draw these one below another. An empty one leaves no gap."""

    _source: LayerSource = PrivateAttr(LayerSource())

    @staticmethod
    def made(values: dict[str, Any], source: LayerSource) -> "LayerSpec":
        """From values that have been checked."""
        layer = _blank().model_copy(update=values)
        layer._source = source
        return layer

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        """The build cache reads this, and a picture is tinted only if its colour is set."""
        return ((name, getattr(self, name)) for name in sorted(self.model_fields_set))

    @property
    def source(self) -> LayerSource:
        return self._source

    @property
    def kind(self) -> type[LayerKind]:
        """A group has only the keys of every layer."""
        return next((kind for kind in _KINDS if getattr(self, kind.key) is not None), LayerKind)

    @property
    def members(self) -> list["LayerSpec"]:
        return self.layers or self.row or self.column or []

    @property
    def is_empty(self) -> bool:
        has_words = self.text is not None and joined(self.words, "").strip()
        has_members = not all(member.is_empty for member in self.members)
        return self.repeat == 0 or not (self.shape or self.image or has_words or has_members)

    @property
    def covers_its_face(self) -> bool:
        """Then it is art that runs into the bleed, and not a frame that belongs at the cut."""
        is_art = (self.image and self.fit != "contain") or self.shape == "rectangle"
        shaped = {*self.placing_keys, "radius", "outline", "mask"}
        return bool(is_art) and shaped.isdisjoint(self.model_fields_set)

    def walk(self) -> Iterator["LayerSpec"]:
        yield self
        for member in self.members:
            yield from member.walk()

    def files(self) -> dict[str, str | None]:
        return {"image": self.image, "mask": None if self.mask in SHAPES else self.mask}

    def faults(self, languages: Sequence[str]) -> Iterator[KeyFault]:
        for kind in _KINDS:
            yield from kind.faults(self, languages)

    def idle_keys(self) -> Iterator[tuple[str, str]]:
        kind, shapes = self.kind, (self.shape, self.mask)
        for key in self.model_fields_set - {*kind.model_fields, *GROUP_KEYS, "radius", "points"}:
            yield key, " or ".join(each.key for each in _KINDS if key in each.model_fields)
        yield from kind.idle_keys(self)
        lined = self.repeat is not None or self.row or self.column
        needs = {
            ("radius", "a rectangle or an image"): self.image or "rectangle" in shapes,
            ("points", "a hexagon"): "hexagon" in shapes,
            ("direction", "repeat"): self.repeat is not None,
            ("gap", "repeat, row or column"): lined,
            **{(key, "removing box"): not self.box for key in ("at", "width", "height")},
            ("gradient", "several colours"): isinstance(self.colour, list),
            ("outline_width", "outline"): self.outline,
            ("shadow_offset", "shadow"): self.shadow,
            ("shadow_blur", "shadow"): self.shadow,
            ("align", "text, an image, repeat, row or column"): lined or self.text or self.image,
            ("valign", "text, an image, repeat, row or column"): lined or self.text or self.image,
        }
        yield from (idle for idle, met in needs.items() if not met)


@cache
def _blank() -> LayerSpec:
    return LayerSpec.model_construct()


_KINDS = [kind for kind in reversed(LayerSpec.__bases__) if issubclass(kind, LayerKind)]
KIND_KEYS = (*(kind.key for kind in _KINDS), *GROUP_KEYS)
