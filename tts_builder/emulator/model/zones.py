"""Which objects are in which zones, and cards in hands."""

from typing import TYPE_CHECKING

from tts_builder.emulator.model.space import Vec
from tts_builder.emulator.model.things import Thing

if TYPE_CHECKING:
    from tts_builder.emulator.model.world import World

_CARD_SPACING = 2.3
_HAND_HEIGHT = 2.0  # above the floor of the zone


class Zones:
    def __init__(self, world: "World") -> None:
        self._world = world
        self.occupants: dict[Thing, dict[Thing, None]] = {}  # The inner dicts are ordered sets.
        self.moved: dict[Thing, None] = {}
        self._arriving: dict[Thing, Thing] = {}  # cards on their way, and the hand that each goes to

    def add(self, thing: Thing) -> None:
        if thing.is_zone:
            self.occupants[thing] = {}
        self.moved[thing] = None

    def remove(self, thing: Thing) -> None:
        self.moved.pop(thing, None)
        self._arriving.pop(thing, None)
        for inside in list(self.occupants.get(thing, ())):
            self._set(thing, inside, False)
        self.occupants.pop(thing, None)
        for zone in self.zones_of(thing):
            self._set(zone, thing, False)

    def zones_of(self, thing: Thing) -> list[Thing]:
        return [zone for zone, inside in self.occupants.items() if thing in inside]

    def touching(self, zone: Thing) -> list[Thing]:
        """What is in the zone, whatever its tags."""
        return [
            thing for thing in self._world.things.values() if thing.solid and zone.box.overlaps(thing.box)
        ]

    def update(self, quietly: bool = False) -> None:
        moved, self.moved = self.moved, {}
        pieces = [thing for thing in moved if thing.solid]
        for zone in list(self.occupants):
            self._world.watchdog.check()
            candidates = list(self._world.things.values()) if zone in moved else pieces
            for thing in candidates:
                if not (zone.destroyed or thing.destroyed):
                    inside = zone.box.overlaps(thing.box) and thing.solid and thing.matches(zone.tags)
                    self._set(zone, thing, inside and not self._world.motion.passes_by(thing, zone), quietly)

    def _set(self, zone: Thing, thing: Thing, inside: bool, quietly: bool = False) -> None:
        occupants = self.occupants.get(zone)
        if occupants is None or inside == (thing in occupants):
            return
        if inside:
            occupants[thing] = None
        else:
            del occupants[thing]
        if not quietly:
            way = "Enter" if inside else "Leave"
            if zone.type == "Scripting":
                self._world.scripts.emit(f"onObject{way}ScriptingZone", zone, thing)
            self._world.scripts.emit(f"onObject{way}Zone", zone, thing)

    def hands_of(self, color: str | None = None) -> list[Thing]:
        hands = [zone for zone in self.occupants if zone.type == "Hand"]
        return [zone for zone in hands if color in (None, zone.data.get("FogColor"))]

    def hand_holding(self, thing: Thing) -> Thing | None:
        """The hand zone that keeps this object from falling."""
        settings = self._world.section("Hands")
        if not thing.data["Hands"] or thing.is_zone or not settings.get("Enable", True):
            return None
        for zone in self.hands_of():
            unused = settings.get("DisableUnused") and not self._world.room.at(zone.data.get("FogColor", ""))
            if not unused and zone.box.contains(thing.position) and thing.matches(zone.tags):
                return zone
        return None

    def hand_awaiting(self, thing: Thing) -> Thing | None:
        """The hand that it is being dealt to."""
        return self._arriving.get(thing) if self._world.motion.is_gliding(thing) else None

    def hand(self, zone: Thing) -> list[Thing]:
        """From its owner's left to right."""
        held = [each for each in self.occupants.get(zone, ()) if self.hand_holding(each) is zone]
        return sorted(
            (each for each in held if not each.held_by), key=lambda card: zone.to_local(card.position).x
        )

    def send_to_hand(self, thing: Thing, zone: Thing) -> None:
        """It arrives at the right-hand end, face up."""
        moves = self._world.motion.moves
        self._arriving = {card: hand for card, hand in self._arriving.items() if card in moves}
        ahead = list(self._arriving.values()).count(zone)
        self._arriving[thing] = zone
        target = self._slot(zone, abs(zone.scale.x) * 0.46 + 1e-4 * ahead)
        self._world.motion.glide(thing, target, Vec(0, zone.rotation.y + 180, 0))

    def fan_out(self, zone: Thing) -> None:
        cards = [card for card in self.hand(zone) if card not in self._world.motion.moves and not card.locked]
        spacing = min(_CARD_SPACING, abs(zone.scale.x) * 0.85 / max(len(cards), 1))
        for index, card in enumerate(cards):
            card.place(self._slot(zone, (index - (len(cards) - 1) / 2) * spacing, 0.03 * index / len(cards)))

    def _slot(self, zone: Thing, along: float, raised: float = 0) -> Vec:
        point = zone.position.plus(zone.axes.right.times(along))
        floor = max(zone.box.low.y, self._world.motion.floor)
        return point._replace(y=min(floor + _HAND_HEIGHT, zone.position.y) + raised)
