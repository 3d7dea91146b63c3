"""Unity's parts of an object. The Rigidbody and the collider mean something here; the rest is only seen.

What an object is made of is unknown, so any child that a script asks for is taken to exist. It can be
changed, to no effect, but not read or counted.
"""

from typing import NamedTuple

from tts_builder.emulator.api.arguments import converter
from tts_builder.emulator.api.binding import OBJECT, Bound, LuaClass, Variable
from tts_builder.emulator.faults import NotModelled
from tts_builder.emulator.model.things import Thing

COMPONENT, GAME_OBJECT, MATERIAL = LuaClass("Component"), LuaClass("GameObject"), LuaClass("Material")
_COLLISION_SWITCHES = {"Rigidbody": "detectCollisions", "BoxCollider": "enabled", "MeshCollider": "enabled"}
_SAME_AS = {"mass": "mass", "drag": "drag", "angularDrag": "angular_drag", "useGravity": "use_gravity"}
_PHYSICAL = ("Collider", "Rigidbody", "Joint")


class _Component(NamedTuple):
    thing: Thing
    name: str  # empty if the script picked it by its place in a list
    is_visual: bool = True


def _named(thing: Thing, name: str) -> Bound:
    if name.endswith(_PHYSICAL):
        raise NotModelled(f"The component {name!r}")
    return Bound(COMPONENT, _Component(thing, name))


def _unknown_many(thing: Thing, item: Bound) -> object:
    bridge = thing.world.scripts.bridge
    return bridge.call("unknown_many", bridge.to_lua(item), str(NotModelled("The number of Unity parts")))


@OBJECT.method
def get_component(thing: Thing, name: str) -> Bound:
    if name == "Transform":
        raise NotModelled("An object's own Transform component")
    if name in _COLLISION_SWITCHES:
        return Bound(COMPONENT, _Component(thing, name, is_visual=False))
    return _named(thing, name)


for _class in (OBJECT, GAME_OBJECT):
    _class.add("getChild", lambda thing, _name: Bound(GAME_OBJECT, thing), [str])
    _class.add("getChildren", lambda thing: _unknown_many(thing, Bound(GAME_OBJECT, thing)), ())
    _class.add("getComponentInChildren", _named)
    _class.skipped |= {"getChild", "getChildren", "getComponentInChildren"}
GAME_OBJECT.add("getComponent", _named)
GAME_OBJECT.add(
    "getComponents", lambda thing, name: _unknown_many(thing, _named(thing, name or "")), [str | None]
)
GAME_OBJECT.add("getMaterials", lambda thing: _unknown_many(thing, Bound(MATERIAL, thing)), ())
GAME_OBJECT.skipped |= {"getComponent", "getComponents", "getMaterials"}
MATERIAL.visual("set", str, object)


def _name(component: _Component) -> str:
    if not component.name:
        raise NotModelled("The name of a component from a list")
    return component.name


COMPONENT.variable("name", _name)


def _object_variable(component: _Component, name: str) -> Variable:
    variable = OBJECT.members.get(_SAME_AS.get(name, ""))
    if component.is_visual or component.name != "Rigidbody" or not isinstance(variable, Variable):
        raise NotModelled(f"{component.name or 'Component'}.{name}")
    return variable


@COMPONENT.method
def get(component: _Component, name: str) -> object:
    if name == _COLLISION_SWITCHES.get(component.name):
        return component.thing.collides
    return _object_variable(component, name).get(component.thing)


@COMPONENT.method
def set_(component: _Component, name: str, value: object) -> None:
    thing, bridge = component.thing, component.thing.world.scripts.bridge
    if component.is_visual:
        thing.world.room.skip("Component.set")
    elif name == _COLLISION_SWITCHES[component.name]:
        thing.collides = converter(bool)(bridge, value)
        thing.place()
    elif assign := _object_variable(component, name).set:
        assign.invoke(bridge, thing, (value,))
