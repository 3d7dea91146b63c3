"""Where each piece starts. Frames here are in TTS units, still with y toward the near edge."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tts_builder.base.box_index import BoxIndex
from tts_builder.drawing.face import Frame
from tts_builder.make.save.free_spots import FreeSpots, upright
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.definition.designs import Design
from tts_builder.project.definition.kinds.body import Body
from tts_builder.project.definition.places import place_parts
from tts_builder.tts.tables import TABLE_TOP

# A loose piece starts just above what it lies on, never inside it.
_CLEARANCE = 0.02
_CELL = 2

Place = str | tuple[float, float] | None


@dataclass(frozen=True)
class Pile:
    """One object: a piece, or the cards of a deck."""

    designs: tuple[Design, ...]
    body: Body
    place: Place

    @property
    def top(self) -> Design:
        return self.designs[0]


@dataclass(frozen=True)
class PlacedPile:
    pile: Pile
    frame: Frame
    underside: float

    @property
    def height_of_origin(self) -> float:
        body = self.pile.body
        return self.underside + (body.height - body.lift if self.pile.top.spec.face_down else body.lift)


def piles_in(bag: str | None, blueprint: Blueprint, bodies: Mapping[str, Body]) -> list[Pile]:
    """The objects that start in that bag, or on the table."""
    groups: dict[object, list[tuple[Design, Place]]] = {}
    for design in blueprint.designs.values():
        spec = design.spec
        if (spec.inside or None) == bag:
            places: list[Place] = (
                [*spec.place] if isinstance(spec.place, list) else [spec.place or None] * design.count
            )
            for place in places:
                body = bodies[design.id]
                pile: object = len(groups)
                if body.piling and not body.piling.is_stack:
                    pile = design.component, place, spec.offset, body.scale, body.turn
                elif body.piling and not (bag or design.states):  # A bag would give out the whole stack.
                    pile = design.id, place
                groups.setdefault(pile, []).append((design, place))
    piles = []
    for group in groups.values():
        body = bodies[group[0][0].id]
        if body.piling:
            extra = body.piling.height(len(group)) - body.height
            lift = body.lift + (0 if body.piling.is_stack else extra / 2)
            body = replace(body, height=body.height + extra, lift=lift)
        piles.append(Pile(tuple(design for design, _ in group), body, group[0][1]))
    return piles


def in_units(frame: Frame, blueprint: Blueprint) -> Frame:
    x, y, width, height = map(blueprint.units, (frame.x, frame.y, frame.width, frame.height))
    return Frame(x, y, width, height, frame.turn)


def lay_out(blueprint: Blueprint, bodies: Mapping[str, Body]) -> list[PlacedPile]:
    """Every object on the table, each after what it lies on. Problems go to the blueprint's sources."""
    table = _Table(blueprint)
    waiting = sorted(
        piles_in(None, blueprint, bodies),
        key=lambda pile: (pile.place is None, not pile.top.spec.starts_locked),
    )
    while waiting:
        blocked = [pile for pile in waiting if not table.put(pile)]
        if len(blocked) == len(waiting):
            blueprint.loaded.sources.report(
                (*blocked[0].top.key, "place"), "it lies on a piece that lies on it"
            )
            break
        waiting = blocked
    return table.placed


class _Table:
    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.placed: list[PlacedPile] = []
        self._copies: dict[str, list[Frame]] = {}
        self._tops: dict[Frame, float] = {}
        self._pieces: BoxIndex[Frame] = BoxIndex(_CELL)
        # A slot that is empty now may be filled by a button.
        slots = blueprint.table.slots.values() if blueprint.definition.has_buttons else ()
        self._room = FreeSpots(blueprint.table_kind.clear, (in_units(slot, blueprint) for slot in slots))

    def put(self, pile: Pile) -> bool:
        """False if the piece that it lies on is not there yet."""
        spot = self._spot(pile)
        if spot is None:
            return False
        if not pile.body.width and not pile.top.spec.is_piece:
            pile = self._filling(pile, spot)
        if pile.place is not None and any(pile.top.spec.offset):
            spot = spot.carrying(in_units(Frame(*pile.top.spec.offset), self.blueprint))
        frame = Frame(
            spot.x, spot.y, pile.body.width, pile.body.depth, (spot.turn + pile.top.spec.turn) % 360
        )
        width, depth = self.blueprint.table_kind.size
        if abs(frame.x) > width / 2 or abs(frame.y) > depth / 2:
            fix = "Move it, or raise table.mm_per_unit to make everything smaller."
            self.blueprint.loaded.sources.report((*pile.top.key, "place"), "this is off the table", fix)
        self._room.take(frame)
        if not pile.top.spec.is_piece:
            self.placed.append(PlacedPile(pile, frame, TABLE_TOP))
            return True
        under = (other for other in self._pieces.near(*frame.centre) if covers(other, *frame.centre))
        below = max((self._tops[other] for other in under), default=TABLE_TOP)
        underside = below + (0 if pile.top.spec.starts_locked else _CLEARANCE)
        if frame not in self._tops:
            box = upright(frame)
            self._pieces.add(frame, box.x, box.y, box.width, box.height)
        self._tops[frame] = underside + pile.body.height
        for design in pile.designs:
            self._copies.setdefault(design.id, []).append(frame)
        self.placed.append(PlacedPile(pile, frame, underside))
        return True

    def _filling(self, pile: Pile, slot: Frame) -> Pile:
        """A zone that declares no size takes that of its slot."""
        if not (slot.width and slot.height):
            cause, fix = "it has no size, and is not on a slot that has one", "Write size = [width, depth]."
            self.blueprint.loaded.sources.report((*pile.top.key, "size"), cause, fix)
        scale = pile.body.scale._replace(x=slot.width, z=slot.height)
        return replace(pile, body=replace(pile.body, width=slot.width, depth=slot.height, scale=scale))

    def _spot(self, pile: Pile) -> Frame | None:
        blueprint = self.blueprint
        if pile.place is None:
            stack = self._copies.get(pile.top.id) if pile.top.spec.copies_share_a_spot else None
            return replace(stack[0], turn=0) if stack else self._free_spot(pile)
        if not isinstance(pile.place, str):
            return in_units(Frame(*pile.place), blueprint)
        below, copy, slot = place_parts(pile.place, blueprint.designs)
        if not below:
            return in_units(blueprint.table.slots[slot], blueprint)
        if len(self._copies.get(below, ())) < copy:
            return None
        return self._copies[below][copy - 1].carrying(
            in_units(blueprint.layout_of(blueprint.designs[below]).slots[slot], blueprint)
        )

    def _free_spot(self, pile: Pile) -> Frame:
        own = upright(Frame(0, 0, pile.body.width, pile.body.depth, pile.top.spec.turn))
        if spot := self._room.find(own.width, own.height):
            return spot
        width, depth = self.blueprint.table_kind.clear
        fix = "Give it a place, put small pieces inside a bag, or raise table.mm_per_unit."
        if own.width > width or own.height > depth:
            fix = "It is larger than the table. Give its size in millimetres, or raise table.mm_per_unit."
        self.blueprint.loaded.sources.report(pile.top.key, "the table has no free spot for it", fix)
        self.blueprint.loaded.sources.raise_problems()
        return own


def covers(frame: Frame, x: float, y: float, least_reach: float = 0) -> bool:
    across, down = max(frame.width / 2, least_reach), max(frame.height / 2, least_reach)
    if max(abs(x - frame.x), abs(y - frame.y)) > across + down:
        return False
    inside = Frame(0, 0, turn=-frame.turn).carrying(Frame(x - frame.x, y - frame.y))
    return abs(inside.x) < across and abs(inside.y) < down
