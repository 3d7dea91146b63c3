"""Turning what the headless table shows one person into a scene. It is never given what they may not see."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from tts_builder.drawing.geometry import Box, Transform
from tts_builder.emulator.model import handling
from tts_builder.emulator.model.motion import TABLE_TOP
from tts_builder.emulator.model.space import Vec
from tts_builder.emulator.model.world import World
from tts_builder.emulator.views.objects import ObjectView
from tts_builder.emulator.views.whole import View
from tts_builder.preview.camera import Camera
from tts_builder.preview.scene import Node, Scene, Screen, box_around
from tts_builder.preview.view import furniture, overlays
from tts_builder.preview.view.bodies import body_of, is_flat
from tts_builder.preview.view.outlook import Outlook
from tts_builder.preview.view.stacking import Layer, stacked
from tts_builder.preview.xml.drawing import object_ui, screen_ui

_MARGIN = 1.0
_HALVES = (-0.5, 0.5)
_EMPTY_TABLE = Box.around(0, 0, 64, 43)
# Mods park their helpers far away or far below; those should not shrink the picture.
_FURTHEST, _LOWEST = 120, -5


@dataclass(frozen=True)
class Lens:
    """A viewer's choices."""

    facing: float | None = None
    """Without it, the way that their seat faces."""
    tilt: float = 0
    language: str = "en"
    screen: Screen | None = field(default_factory=Screen)
    """Without it, the screen's XML UI is left out."""
    scrolled: Mapping[str, float] = field(default_factory=dict)
    """By node, how far each scroll view has been moved."""

    def camera(self, view: View) -> Camera:
        hand = view.hands.get(view.color)
        seat_facing = round(hand.rotation.y) if hand else 0
        return Camera(seat_facing if self.facing is None else self.facing, self.tilt)


class Describer:
    """Remembers the last scene's objects, as most do not change from one frame to the next."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, list[Layer]]] = {}
        self._ui: tuple[object, list[Node]] = (None, [])
        self._table: tuple[object, list[Node], Box] = (None, [], _EMPTY_TABLE)

    def describe(self, world: World, view: View, lens: Lens) -> Scene:
        outlook = Outlook(lens.camera(view), lens.language, world.shapes.files)
        known, self._known, layers = self._known, {}, []
        for seen in view.objects:
            thing = world.things[seen.guid]
            if not is_flat(seen):
                # Shading a mesh for each frame of a turn would be slow.
                seen = replace(seen, rotation=handling.heading(thing))
            inputs, (before, found) = (seen, lens, outlook.camera), known.get(seen.guid, (None, []))
            found = found if before == inputs else list(_layers(seen.guid, seen, outlook, lens))
            self._known[seen.guid] = inputs, found
            layers += found
            layers += overlays.decal_layers(seen.guid, thing, outlook) if not seen.hidden else ()
        layers += overlays.decal_layers("table", world.main, outlook)
        for index, line in enumerate(view.lines):
            layers += overlays.line_layer(f"table/line{index}", line, outlook)
        if self._ui[0] != (ui_inputs := (view.ui, view.ui_assets, lens)):
            nodes = (
                screen_ui(view.ui, view.ui_assets, outlook, lens.screen, lens.scrolled) if lens.screen else []
            )
            self._ui = ui_inputs, nodes
        if self._table[0] != (
            table_inputs := (layers, view.table, view.table_image, view.hands, view.color, lens)
        ):
            self._table = table_inputs, _arranged(view, layers, outlook), _extent(view, layers, outlook)
        return Scene(*self._table[1:], self._ui[1], lens.screen or Screen())


def _arranged(view: View, layers: list[Layer], outlook: Outlook) -> list[Node]:
    furnishings = [furniture.table_top(view, outlook), *furniture.hand_zones(view, outlook)]
    sunk = [layer for layer in layers if layer.top < furniture.HIDDEN_BELOW]
    rest = [layer for layer in layers if layer.top >= furniture.HIDDEN_BELOW]
    away = outlook.camera.axes.forward
    if view.table == "Table_None":
        return [*stacked(layers, away), *furnishings]
    return [*stacked(sunk, away), *furnishings, *stacked(rest, away)]


def _layers(key: str, seen: ObjectView, outlook: Outlook, lens: Lens) -> Iterator[Layer]:
    if seen.type != "3D Text":
        yield _piece(key, seen, outlook)
    yield from overlays.text_layer(f"{key}/text", seen, outlook)
    yield from overlays.count_layer(f"{key}/count", seen, outlook)
    for button in seen.buttons:
        name = "input" if button.is_input else "button"
        yield from overlays.button_layer(f"{key}/{name}{button.index}", button, outlook)
    for index, line in enumerate(seen.lines):
        yield from overlays.line_layer(f"{key}/line{index}", line, outlook)
    yield from (Layer.flat(node, place) for node, place in object_ui(seen, outlook, lens.scrolled))
    for index, part in enumerate(seen.attachments):
        for layer in _layers(f"{key}/part{index}", part, outlook, lens):
            yield layer._replace(node=replace(layer.node, outline=(), subject=None))


def _piece(key: str, seen: ObjectView, outlook: Outlook) -> Layer:
    body = body_of(seen, outlook)
    traits = {
        "piece": True,
        "loose": not seen.locked,
        "held": seen.held_by is not None,
        "bag": seen.type in ("Bag", "Infinite") or seen.name.startswith("go_game_bowl"),
        "pile": seen.type != "Bag" and seen.quantity > 1,
    }
    name, description = outlook.words(seen.nickname), outlook.words(seen.description)
    count = f"({seen.quantity})" if seen.quantity >= 0 else ""
    node = Node(
        key,
        Transform.placing(*outlook.camera.point(seen.position)),
        body.marks,
        outline=body.outline if seen.interactable else (),
        subject=seen,
        tooltip="\n".join(filter(None, (f"{name} {count}".strip(), description))),
        traits=frozenset(trait for trait, has in traits.items() if has),
    )
    return Layer(node, seen.bounds, hollow=not is_flat(seen))


def _extent(view: View, layers: list[Layer], outlook: Outlook) -> Box:
    points = furniture.pictured_corners(view, outlook)
    hand = view.hands.get(view.color)
    if hand and any(seen.type in ("Card", "Deck") for seen in view.objects):
        centre, size = hand.bounds.center, hand.bounds.size
        corners = (
            Vec(centre.x + x * size.x, TABLE_TOP, centre.z + z * size.z) for x in _HALVES for z in _HALVES
        )
        points += map(outlook.camera.point, corners)
    for layer in layers:
        centre, half = layer.bounds.center, layer.bounds.size.times(0.5)
        is_scenery = isinstance(layer.node.subject, ObjectView) and not layer.node.subject.interactable
        buried = layer.top < (_LOWEST if view.table == "Table_None" else furniture.HIDDEN_BELOW)
        if centre.length() < _FURTHEST and not buried and not (is_scenery and half.length() > _FURTHEST / 2):
            corners = (centre.plus(Vec(x * half.x, half.y, z * half.z)) for x in (-1, 1) for z in (-1, 1))
            points += map(outlook.camera.point, corners)
    return box_around(points).inset(-_MARGIN) if points else _EMPTY_TABLE
