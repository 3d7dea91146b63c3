"""People changing colour or team, and leaving."""

from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Object
from tts_builder.emulator.state.room import Person
from tts_builder.tts.colors import SPECTATOR


def held_by(world: World, color: str) -> list[Object]:
    return [obj for obj in world.objects.values() if obj.held_by == color]


def change_color(world: World, person: Person, color: str, by_script: bool = False) -> bool:
    """A script's change is announced in the next frame, once that script has finished its work."""
    if color != SPECTATOR and world.room.at(color):
        return False
    _let_go(world, person)
    person.color = color
    if by_script:
        world.clock.after(1, lambda: world.scripts.emit("onPlayerChangeColor", color))
    else:
        world.scripts.emit("onPlayerChangeColor", color)
    world.turns.begin()
    return True


def change_team(world: World, person: Person, team: str) -> None:
    person.team = team
    world.scripts.emit("onPlayerChangeTeam", person.color, "" if team == "None" else team)


def blindfold(world: World, person: Person, on: bool) -> None:
    if person.blindfolded != on:
        person.blindfolded = on
        world.scripts.emit("onBlindfold", world.players.of(person), on)


def disconnect(world: World, person: Person) -> None:
    world.scripts.emit("onPlayerDisconnect", world.players.of(person))
    if person in world.room.people:
        _let_go(world, person)
        world.room.people.remove(person)
        world.scripts.emit("onPlayerChangeColor", SPECTATOR)
        world.turns.begin()


def _let_go(world: World, person: Person) -> None:
    for obj in held_by(world, person.color):
        obj.held_by = None
        world.motion.release(obj)
