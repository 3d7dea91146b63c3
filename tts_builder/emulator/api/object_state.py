"""An object's variables, names, tags, tint, hiding and saved data."""

import json
import math
from typing import Any

from tts_builder.emulator.api.arguments import PlayerColor
from tts_builder.emulator.api.binding import OBJECT
from tts_builder.emulator.model.colors import Rgba, saved_color
from tts_builder.emulator.model.handling import set_lock
from tts_builder.emulator.model.space import ZERO, Vec, saved_vec
from tts_builder.emulator.model.things import Hiding, Thing


def _saved(name: str, key: str, kind: object) -> None:
    OBJECT.variable(
        name, lambda thing: thing.data.get(key), kind, lambda thing, v: thing.data.update({key: v})
    )


def _physical(name: str, section: str, key: str, default: float | bool) -> None:
    OBJECT.variable(
        name,
        lambda thing: thing.data.get(section, {}).get(key, default),
        type(default),
        lambda thing, value: thing.change(section, **{key: value}),
    )


def _unsaved(name: str, default: object, writable: bool = True) -> None:
    def assign(thing: Thing, value: object) -> None:
        thing.unsaved[name] = value

    OBJECT.variable(
        name, lambda thing: thing.unsaved.get(name, default), type(default), assign if writable else None
    )


for _name, _key in {
    "auto_raise": "Autoraise",
    "drag_selectable": "DragSelectable",
    "grid_projection": "GridProjection",
    "hide_when_face_down": "HideWhenFaceDown",
    "ignore_fog_of_war": "IgnoreFoW",
    "measure_movement": "MeasureMovement",
    "sticky": "Sticky",
    "tooltip": "Tooltip",
    "use_grid": "Grid",
    "use_hands": "Hands",
    "use_snap_points": "Snap",
}.items():
    _saved(_name, _key, bool)
_saved("memo", "Memo", str | None)
_saved("value", "Value", int)
_physical("mass", "Rigidbody", "Mass", 1.0)
_physical("drag", "Rigidbody", "Drag", 0.1)
_physical("angular_drag", "Rigidbody", "AngularDrag", 0.1)
_physical("use_gravity", "Rigidbody", "UseGravity", True)
_physical("static_friction", "PhysicsMaterial", "StaticFriction", 0.4)
_physical("dynamic_friction", "PhysicsMaterial", "DynamicFriction", 0.4)
_physical("bounciness", "PhysicsMaterial", "Bounciness", 0.0)
for _name in ("held_flip_index", "held_spin_index", "max_typed_number", "value_flags"):
    _unsaved(_name, 0)
_unsaved("interactable", True)
_unsaved("gizmo_selectable", True)
_unsaved("held_reduce_force", False)
_unsaved("use_rotation_value_flip", False)
_unsaved("held_position_offset", ZERO)
_unsaved("held_rotation_offset", ZERO)
_unsaved("pick_up_position", ZERO, writable=False)
_unsaved("pick_up_rotation", ZERO, writable=False)
OBJECT.variable("name", lambda thing: thing.name)
OBJECT.variable("type", lambda thing: thing.type)
OBJECT.variable("tag", lambda thing: thing.type)
OBJECT.variable("spawning", lambda thing: thing.spawning)
OBJECT.variable("loading_custom", lambda thing: thing.loading_custom)
OBJECT.variable("held_by_color", lambda thing: thing.held_by)
OBJECT.variable("remainder", lambda thing: thing.remainder)
OBJECT.variable(
    "alt_view_angle",
    lambda thing: saved_vec(thing.data.get("AltLookAngle")),
    Vec,
    lambda thing, angle: thing.data.update(AltLookAngle=angle.saved()),
)


def _text(name: str, key: str) -> None:
    def assign(thing: Thing, text: str = "") -> None:
        thing.data[key] = text

    OBJECT.add(f"get{name}", lambda thing: thing.data[key], ())
    OBJECT.add(f"set{name}", assign)


_text("Name", "Nickname")
_text("Description", "Description")
_text("GMNotes", "GMNotes")


OBJECT.method(set_lock)
OBJECT.variable("locked", lambda thing: thing.locked, bool, set_lock)
OBJECT.add("getLock", lambda thing: thing.locked, ())


@OBJECT.method
def lock(thing: Thing) -> None:
    set_lock(thing, True)


@OBJECT.method
def unlock(thing: Thing) -> None:
    set_lock(thing, False)


@OBJECT.method
def get_color_tint(thing: Thing) -> Rgba:
    return saved_color(thing.data["ColorDiffuse"])


@OBJECT.method
def set_color_tint(thing: Thing, tint: Rgba) -> None:
    thing.data["ColorDiffuse"] = tint.saved()


@OBJECT.method
def highlight_on(thing: Thing, color: Rgba, seconds: float = math.inf) -> None:
    thing.highlight = (color, thing.world.clock.seconds + (seconds if seconds > 0 else math.inf))


@OBJECT.method
def highlight_off(thing: Thing) -> None:
    thing.highlight = None


@OBJECT.method
def set_tags(thing: Thing, tags: list[str]) -> None:
    thing.data["Tags"] = list({tag.lower(): tag for tag in tags}.values())
    thing.place()  # It may now belong in other zones.


@OBJECT.method
def add_tag(thing: Thing, tag: str) -> bool:
    is_new = not thing.has_tag(tag)
    if is_new:
        set_tags(thing, [*thing.tags, tag])
    return is_new


@OBJECT.method
def remove_tag(thing: Thing, tag: str) -> bool:
    had = thing.has_tag(tag)
    set_tags(thing, [each for each in thing.tags if each.lower() != tag.lower()])
    return had


OBJECT.add("getTags", lambda thing: thing.tags, ())
OBJECT.add("hasAnyTag", lambda thing: bool(thing.tags), ())
OBJECT.add("hasTag", lambda thing, tag: thing.has_tag(tag), [str])
OBJECT.add("hasMatchingTag", lambda thing, other: any(map(thing.has_tag, other.tags)), [Thing])


def _hide(hiding: Hiding, hider: str, hidden: bool, colors: list[PlayerColor] | None) -> None:
    if hidden:
        hiding.hiders[hider] = frozenset(colors or ())
    else:
        hiding.hiders.pop(hider, None)


@OBJECT.method
def set_hidden_from(thing: Thing, colors: list[PlayerColor] | None) -> None:
    _hide(thing.hidden, "", bool(colors), colors)


@OBJECT.method
def set_invisible_to(thing: Thing, colors: list[PlayerColor] | None) -> None:
    _hide(thing.invisible, "", bool(colors), colors)


@OBJECT.method
def attach_hider(thing: Thing, hider: str, hidden: bool, colors: list[PlayerColor] | None) -> None:
    _hide(thing.hidden, hider, hidden, colors)


@OBJECT.method
def attach_invisible_hider(thing: Thing, hider: str, hidden: bool, colors: list[PlayerColor] | None) -> None:
    _hide(thing.invisible, hider, hidden, colors)


@OBJECT.method
def get_data(thing: Thing) -> Any:
    def with_number_keys(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(with_number_keys, value))
        if isinstance(value, dict):
            return {int(k) if k.isdecimal() else k: with_number_keys(item) for k, item in value.items()}
        return value

    return with_number_keys(thing.world.snapshot(thing))


@OBJECT.method
def get_json(thing: Thing, indented: bool = True) -> str:
    data = thing.world.snapshot(thing)
    separators = None if indented else (",", ":")
    return json.dumps(data, ensure_ascii=False, indent=2 if indented else None, separators=separators)


@OBJECT.method
def register_collisions(thing: Thing, stay: bool = False) -> None:
    thing.unsaved["collisions"] = stay


@OBJECT.method
def unregister_collisions(thing: Thing) -> bool:
    return thing.unsaved.pop("collisions", None) is not None
