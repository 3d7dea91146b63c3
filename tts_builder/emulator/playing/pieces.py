"""A player's hands on the pieces. Each action returns False if a script vetoed it."""

from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.model import containers, handling
from tts_builder.emulator.model.players import ACTIONS
from tts_builder.emulator.model.room import Person
from tts_builder.emulator.model.space import Vec
from tts_builder.emulator.model.things import Thing
from tts_builder.emulator.model.world import World
from tts_builder.saves.colours import SPECTATOR

_LIFT = 1.0
_FAR_AWAY = 150.0
_FRAMES_OUT_OF_BOUNDS = 60


def why_idle(world: World, person: Person) -> str | None:
    """Why this person cannot touch anything on the table."""
    if person.color == SPECTATOR:
        return "a spectator has no pointer"
    barred = world.turns.enabled and world.section("Turns").get("DisableInteractions")
    return "it is not their turn" if barred and world.turns.color != person.color else None


def require_touch(thing: Thing, person: Person, to_move: bool = False) -> None:
    reason = why_idle(thing.world, person)
    if thing.is_zone or not thing.interactable:
        reason = reason or "it is not interactable"
    elif to_move and thing.locked:
        reason = reason or "it is locked"
    elif thing.held_by not in (None, person.color):
        reason = reason or f"{thing.held_by} holds it"
    if reason:
        raise CannotDo(f"{person.color} cannot handle {thing.label}: {reason}")


def attempt(world: World, person: Person, action: str, things: list[Thing], to_move: bool = False) -> bool:
    for thing in things:
        require_touch(thing, person, to_move)
    vetoed = world.scripts.vetoes("onPlayerAction", world.players.of(person), ACTIONS[action], things)
    return not vetoed and not any(thing.destroyed for thing in things)


def hover(world: World, person: Person, thing: Thing | None) -> None:
    player = world.players.of(person)
    if thing:
        require_touch(thing, person)
        person.pointer = thing.position
    if player.hover is not thing:
        player.hover = thing
        world.scripts.emit("onObjectHover", person.color, thing)
        if thing:
            world.scripts.tell(thing, "onHover", person.color)


def pick_up(thing: Thing, person: Person) -> bool:
    if not attempt(thing.world, person, "PickUp", [thing], to_move=True):
        return False
    _hold(thing, person)
    return True


def draw(container: Thing, person: Person) -> Thing | None:
    """Pulls the top item off a deck or out of a bag, which may be locked."""
    if not containers.is_container(container) or not containers.items(container):
        raise CannotDo(f"{container.label} holds nothing to draw")
    thing = containers.draw(container) if attempt(container.world, person, "PickUp", [container]) else None
    if thing is None or thing.destroyed:
        return None
    thing.data["Locked"] = False
    _hold(thing, person)
    return thing


def _hold(thing: Thing, person: Person) -> None:
    world = thing.world
    world.motion.stop(thing)
    thing.held_by, person.pointer = person.color, thing.position
    thing.unsaved.update(pick_up_position=thing.position, pick_up_rotation=thing.rotation)
    thing.place(thing.position.plus(Vec(0, _LIFT, 0)))
    _disturb(thing)
    world.scripts.emit("onObjectPickUp", person.color, thing)
    world.scripts.tell(thing, "onPickUp", person.color)


def _disturb(thing: Thing) -> None:
    if thing.world.room.options.carrying_reveals:
        thing.invisible.hiders.pop("", None)


def drop(thing: Thing, person: Person, x: float, z: float) -> None:
    """Lets go a little above whatever is there, or inside a hand zone that covers the spot."""
    world = thing.world
    _, surface = world.motion.surface_at(x, z, float("inf"), thing)
    person.pointer = Vec(x, surface, z)
    height = surface + _LIFT + thing.position.y - thing.box.low.y
    world.motion.stop(thing)
    thing.place(Vec(x, height, z))
    handling.let_go(thing)


def throw(thing: Thing) -> None:
    """Off the table. TTS brings back what leaves the room, somewhere over the middle."""
    world, random = thing.world, thing.world.room.random
    handling.let_go(thing)
    if thing.destroyed or thing.locked or world.motion.is_gliding(thing):
        return
    world.motion.stop(thing)
    lost_at = Vec(_FAR_AWAY, -20, _FAR_AWAY)
    thing.place(lost_at)

    def bring_back() -> None:
        if not thing.destroyed and thing.position == lost_at:
            world.motion.teleport(thing, Vec(random.uniform(-5, 5), 10, random.uniform(-5, 5)))

    world.clock.after(_FRAMES_OUT_OF_BOUNDS, bring_back)


def turn(thing: Thing, person: Person, spin_by: float, flip_by: float) -> bool:
    world, before = thing.world, handling.heading(thing)
    side = "Over" if spin_by % 360 == 180 else "IncrementalRight" if spin_by > 0 else "IncrementalLeft"
    if not attempt(world, person, "FlipOver" if flip_by else f"Rotate{side}", [thing], to_move=True):
        return False
    spin, flip = (before.y + spin_by) % 360, (before.z + flip_by) % 360
    change = (spin, flip, person.color, before.y % 360, before.z % 360)
    if _refused(thing, "Rotate", *change):
        return False
    world.motion.glide(thing, rotation=Vec(before.x, spin, flip), fast=True)
    _disturb(thing)
    announce(thing, "Rotate", *change)
    return True


def _refused(thing: Thing, what: str, *arguments: object) -> bool:
    scripts = thing.world.scripts
    if scripts.vetoes(f"tryObject{what}", thing, *arguments, among=[thing.world.main]):
        return True
    return scripts.vetoes(f"try{what}", *arguments, among=[thing]) or thing.destroyed


def announce(thing: Thing, what: str, *arguments: object) -> None:
    """Raises an event for every script, and then its twin for the object's own."""
    thing.world.scripts.emit(f"onObject{what}", thing, *arguments)
    thing.world.scripts.tell(thing, f"on{what}", *arguments)


def randomize(thing: Thing, person: Person) -> bool:
    if not attempt(thing.world, person, "Randomize", [thing]) or _refused(thing, "Randomize", person.color):
        return False
    handling.randomize(thing, person.color)
    return True


def change_state(thing: Thing, person: Person, state: int) -> bool:
    require_touch(thing, person)
    if str(state) not in thing.data.get("States", ()):
        raise CannotDo(f"{thing.label} has no other state {state}")
    if _refused(thing, "StateChange", state, person.color):
        return False
    handling.change_state(thing, state)
    return True


def type_number(thing: Thing, person: Person, number: int) -> bool:
    """On a deck or bag this draws that many to the hand."""
    require_touch(thing, person)
    scripts, typed = thing.world.scripts, (person.color, number, False)
    if scripts.vetoes("onObjectNumberTyped", thing, *typed, veto=True):
        return False
    if scripts.vetoes("onNumberTyped", *typed, among=[thing], veto=True):
        return False
    if containers.is_container(thing):
        containers.deal(thing, number, thing.world.zones.hands_of(person.color)[:1])
    return True
