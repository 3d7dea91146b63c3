"""One loaded game: its objects, their coming and going, and the passing of frames."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from tts_builder.emulator.faults import ApiError, Fault, NotModelled, Overload
from tts_builder.emulator.model import seating, xml_ui
from tts_builder.emulator.model.clock import FRAMES_PER_SECOND, PHYSICS_TICKS_PER_SECOND, Clock
from tts_builder.emulator.model.kinds import Data, without_deck_of_one
from tts_builder.emulator.model.motion import Motion
from tts_builder.emulator.model.players import Players
from tts_builder.emulator.model.room import Room
from tts_builder.emulator.model.shapes import Shapes
from tts_builder.emulator.model.surface import Surface
from tts_builder.emulator.model.things import GLOBAL_GUID, Entity, Thing
from tts_builder.emulator.model.turns import Turns
from tts_builder.emulator.model.waits import Waits
from tts_builder.emulator.model.watchdog import Watchdog
from tts_builder.emulator.model.zones import Zones

if TYPE_CHECKING:
    from tts_builder.emulator.scripts import Scripts

SPAWN_FRAMES = 2
CUSTOM_LOAD_FRAMES = 20
CHECKPOINT_FRAMES = 10 * FRAMES_PER_SECOND
_MOST_OBJECTS = 10_000
_MOST_CHECKPOINTS = 100
_CUSTOM_KEYS = ("CustomImage", "CustomMesh", "CustomAssetbundle", "CustomPDF")


class World:
    def __init__(
        self, save: Data, room: Room, shapes: Shapes, new_scripts: Callable[["World"], "Scripts"]
    ) -> None:
        self.room, self.shapes = room, shapes
        self.settings = {key: value for key, value in save.items() if value is not None}
        self.main = Entity(self, self.settings, GLOBAL_GUID)
        self.things: dict[str, Thing] = {}
        self.surface = Surface(self, self.settings.get("Table") or "Table_RPG")
        self.watchdog = Watchdog()
        self.clock = Clock()
        self.waits = Waits(self.clock)
        self.zones = Zones(self)
        self.motion = Motion(self)
        self.turns = Turns(self)
        self.players = Players(self)
        self.unsaved: Data = {}  # API variables that a save does not keep
        self.checkpoints: deque[Data] = deque(maxlen=_MOST_CHECKPOINTS)
        self.checkpoints_blocked_until = 0
        self.loaded = False
        self._dying: list[Thing] = []
        self._ui_elements = 0
        self.scripts = new_scripts(self)

    def load(self) -> None:
        """Global's code runs before any object exists; then the objects' code; then every onLoad."""
        self._start(self.main)
        for data in self.settings.pop("ObjectStates"):
            self._add(without_deck_of_one(data))
        for data in seating.implicit_hand_zones(self.settings, self.things.values()):
            self._add(data).implicit = True
        self.motion.find_floor()
        things = list(self.things.values())
        if not self.room.options.zone_events_on_load:
            self.watchdog.restart()
            self.zones.update(quietly=True)
        for thing in things:
            self._start(thing)
        self.loaded = True
        first = self.room.options.global_loads_first
        for entity in [self.main, *things] if first else [*reversed(things), self.main]:
            if not entity.destroyed:
                self.scripts.tell_loaded(entity)
        self.turns.begin()

    def _start(self, entity: Entity) -> None:
        if xml := entity.data.get("XmlUI"):
            try:
                entity.ui.replace(self.admit_ui(entity, xml_ui.parse(xml)))
            except xml_ui.BadXml as error:
                self.room.report(Fault(f"{entity.label} XML:{error.line}", error.cause))
        self.scripts.start(entity)

    def admit_ui(self, entity: Entity, elements: list[xml_ui.Element]) -> list[xml_ui.Element]:
        """Counts the elements that are to replace an entity's own."""
        before, entity.ui.size = entity.ui.size, xml_ui.size_of(elements)
        self._ui_elements += entity.ui.size - before
        if self._ui_elements > xml_ui.MOST_ELEMENTS:
            raise Overload(f"the XML UI has more than {xml_ui.MOST_ELEMENTS} elements")
        return elements

    def _add(self, data: Data) -> Thing:
        guid = data.get("GUID")
        while not guid or guid in self.things or guid == GLOBAL_GUID:
            guid = f"{self.room.random.getrandbits(24):06x}"
        thing = self.things[guid] = Thing(self, data, guid)
        self.zones.add(thing)
        return thing

    def spawn(self, data: Data, then: Callable[[Thing], object] | None = None) -> Thing:
        """The object exists at once. Its script starts, and `then` is called, some frames later."""
        if len(self.things) + len(self._dying) >= _MOST_OBJECTS:
            raise Overload(f"more than {_MOST_OBJECTS} objects are on the table")
        self.watchdog.check()
        thing = self._add(data)
        thing.spawning = True
        thing.when_spawned += [then] if then else []

        def begin() -> None:
            if not thing.destroyed:
                self._start(thing)
                self.scripts.emit("onObjectSpawn", thing)
                self.clock.after(CUSTOM_LOAD_FRAMES if thing.loading_custom else SPAWN_FRAMES - 1, finish)

        def finish() -> None:
            if not thing.destroyed:
                thing.spawning = thing.loading_custom = False
                thing.reshape()
                self.scripts.tell_loaded(thing)
                for callback in thing.when_spawned:
                    callback(thing)

        thing.loading_custom = any(key in data for key in _CUSTOM_KEYS)
        self.clock.after(1, begin)
        self.motion.release(thing)
        return thing

    def destroy(self, thing: Thing) -> None:
        if thing is self.surface:
            raise NotModelled("Destroying the table")
        if thing.destroyed:
            return
        thing.destroyed = True
        self.scripts.emit("onObjectDestroy", thing)
        self.scripts.tell(thing, "onDestroy")
        del self.things[thing.guid]
        self._dying.append(thing)
        self.motion.stop(thing)
        self.zones.remove(thing)

    def replace(self, thing: Thing, data: Data, then: Callable[[Thing], object] | None = None) -> Thing:
        if thing.destroyed:
            raise ApiError(f"{thing.label} has been destroyed, and cannot be reloaded or change state")
        self.destroy(thing)
        return self.spawn(data, then)

    def snapshot(self, thing: Thing) -> Data:
        """An object's saved form, after asking its script for its state."""
        self.scripts.store_state(thing)
        return thing.saved()

    def save(self) -> Data:
        """The game as TTS would save it. The result shares its parts with the table: do not change it."""
        self.scripts.store_state(self.main)
        things = list(self.things.values())
        save = self.settings | {"ObjectStates": [self.snapshot(each) for each in things if not each.implicit]}
        if seats := [seating.hand_transform(thing) for thing in things if thing.implicit]:
            save["Hands"] = self.section("Hands") | {"HandTransforms": seats}
        return save

    def section(self, key: str) -> Data:
        """A group of settings, such as Turns or Grid."""
        return self.settings.get(key) or {}

    def configure(self, key: str, **changes: object) -> None:
        self.main.change(key, **changes)

    def step(self) -> None:
        """One frame."""
        self.watchdog.restart()
        if not self.watchdog.halted:
            self._bury()
        self.clock.frame += 1
        if self.watchdog.halted:
            return
        frame = self.clock.frame
        self.motion.step()
        if self.zones.moved:
            self.zones.update()
        ticks = PHYSICS_TICKS_PER_SECOND / FRAMES_PER_SECOND
        self.scripts.every_frame(physics_ticks=int(frame * ticks) - int((frame - 1) * ticks))
        self.clock.run_due()
        if frame % CHECKPOINT_FRAMES == 0 and frame >= self.checkpoints_blocked_until:
            self.checkpoints.append(self.save())
        self._bury()

    def _bury(self) -> None:
        while self._dying:
            thing = self._dying.pop()
            thing.dead = True
            thing.ui.replace(self.admit_ui(thing, []))
            self.scripts.forget(thing)
            if thing.script:
                self.waits.stop_all_of(thing)

    def busy(self, patience: int) -> bool:
        """Whether something moves, or is due within `patience` frames."""
        moving = bool(self.motion.moves or self.zones.moved)
        return not self.watchdog.halted and (moving or self.clock.has_work_within(patience))
