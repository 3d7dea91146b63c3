"""Unity components. Only the Rigidbody and the collider, which every object has, mean anything here."""

from typing import NamedTuple

from tts_builder.emulator.api.arguments import converter
from tts_builder.emulator.api.binding import OBJECT, Bound, LuaClass, Variable
from tts_builder.emulator.faults import NotModelled
from tts_builder.emulator.model.things import Thing

COMPONENT, GAME_OBJECT, MATERIAL = LuaClass("Component"), LuaClass("GameObject"), LuaClass("Material")
_COLLISION_SWITCHES = {"Rigidbody": "detectCollisions", "BoxCollider": "enabled", "MeshCollider": "enabled"}
_SAME_AS = {"mass": "mass", "drag": "drag", "angularDrag": "angular_drag", "useGravity": "use_gravity"}


class _Component(NamedTuple):
    thing: Thing
    name: str


COMPONENT.variable("name", lambda component: component.name)


@OBJECT.method
def get_component(thing: Thing, name: str) -> Bound:
    if name not in _COLLISION_SWITCHES:
        raise NotModelled(f"Object.getComponent({name!r})")
    return Bound(COMPONENT, _Component(thing, name))


def _object_variable(component: _Component, name: str) -> Variable:
    variable = OBJECT.members.get(_SAME_AS.get(name, ""))
    if component.name != "Rigidbody" or not isinstance(variable, Variable):
        raise NotModelled(f"{component.name}.{name}")
    return variable


@COMPONENT.method
def get(component: _Component, name: str) -> object:
    if name == _COLLISION_SWITCHES[component.name]:
        return component.thing.collides
    return _object_variable(component, name).get(component.thing)


@COMPONENT.method
def set_(component: _Component, name: str, value: object) -> None:
    thing, bridge = component.thing, component.thing.world.scripts.bridge
    if name == _COLLISION_SWITCHES[component.name]:
        thing.collides = converter(bool)(bridge, value)
        thing.place()
    elif assign := _object_variable(component, name).set:
        assign.invoke(bridge, thing, (value,))
