"""Players as one loaded game knows them: seats changing, dialogs, selections and hotkeys."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from tts_builder.emulator.state.colors import PLAYER_COLORS
from tts_builder.emulator.state.objects import Object
from tts_builder.emulator.state.room import Person
from tts_builder.tts.colors import SPECTATOR
from tts_builder.tts.object_data import Data

if TYPE_CHECKING:
    from tts_builder.emulator.simulation.world import World

ACTIONS = {
    name: number
    for number, name in enumerate(
        """Select PickUp Under Randomize RotateIncrementalLeft RotateIncrementalRight RotateOver
        FlipIncrementalLeft FlipIncrementalRight FlipOver Group Copy Cut Paste Delete""".split(),  # noqa: SIM905
        start=1,
    )
}
TEAMS = ("None", "Clubs", "Diamonds", "Hearts", "Spades", "Jokers")


@dataclass(frozen=True)
class Dialog:
    """A question that waits for one player's answer."""

    kind: Literal["info", "confirm", "input", "memo", "options", "color"]
    text: str = ""
    default: str = ""
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class HandChoice:
    """A request to pick cards from one's hand."""

    label: str
    least: int
    most: int
    prompt: str
    can_cancel: bool


@dataclass(eq=False)
class Player:
    """What `Player.Red` is to a script: a colour, whoever sits there. Spectators each have their own."""

    world: "World"
    color: str
    spectator: Person | None = None
    selection: list[Object] = field(default_factory=list)
    hover: Object | None = None
    stash: list[Data] = field(default_factory=list)
    choices: list[HandChoice] = field(default_factory=list)

    @property
    def person(self) -> Person | None:
        return self.spectator or self.world.room.at(self.color)

    def holding(self) -> list[Object]:
        return [obj for obj in self.world.objects.values() if obj.held_by == self.color]


class Players:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._seats = {color: Player(world, color) for color in PLAYER_COLORS if color != SPECTATOR}
        self._spectators: dict[Person, Player] = {}
        self.dialogs: dict[Person, list[tuple[Dialog, Callable[[object], object]]]] = {}
        self.hotkeys: dict[str, tuple[Callable[..., object], bool]] = {}  # with: also on release

    def at(self, color: str) -> Player | None:
        return self._seats.get(color)

    def of(self, person: Person) -> Player:
        if person.color != SPECTATOR:
            return self._seats[person.color]
        return self._spectators.setdefault(person, Player(self._world, SPECTATOR, person))

    def change_color(self, person: Person, color: str, by_script: bool = False) -> bool:
        """A script's change is announced in the next frame, once that script has finished its work."""
        if color != SPECTATOR and self._world.room.at(color):
            return False
        self._let_go(person)
        person.color = color
        if by_script:
            self._world.clock.after(1, lambda: self._world.scripts.emit("onPlayerChangeColor", color))
        else:
            self._world.scripts.emit("onPlayerChangeColor", color)
        self._world.turns.begin()
        return True

    def change_team(self, person: Person, team: str) -> None:
        person.team = team
        self._world.scripts.emit("onPlayerChangeTeam", person.color, "" if team == "None" else team)

    def blindfold(self, person: Person, on: bool) -> None:
        if person.blindfolded != on:
            person.blindfolded = on
            self._world.scripts.emit("onBlindfold", self.of(person), on)

    def disconnect(self, person: Person) -> None:
        self._world.scripts.emit("onPlayerDisconnect", self.of(person))
        if person in self._world.room.people:
            self._let_go(person)
            self._world.room.people.remove(person)
            self._world.scripts.emit("onPlayerChangeColor", SPECTATOR)
            self._world.turns.begin()

    def _let_go(self, person: Person) -> None:
        for obj in self.of(person).holding():
            obj.held_by = None
            self._world.motion.release(obj)
