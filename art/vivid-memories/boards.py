"""A player's board. The slots, their colours and their groups come from the CSV tables."""

import math
from itertools import pairwise
from typing import NamedTuple

from tts_builder.drawing import Box, Canvas, Face, Point, circle, fade, line, mix, rect, regular_polygon

from . import icons, scenery
from .animals import TOYS
from .cells import letters
from .legend import legend_space
from .palette import BACKING, COCOA, CREAM, FRAGMENTS, GOLD, INK, KRAFT, WHITE
from .paper import SHADE, binding, both, cut, gouache, heading, patch, stitch
from .seasons import LANDSCAPES


class RimSlot(NamedTuple):
    hex_centre: Point
    centre: Point
    radius: float
    colour: str
    group: int


def board(canvas: Canvas, face: Face) -> None:
    animal = str(face.row["animal"])
    toy, mascot = TOYS[animal], Box(*face.slots["mascot"].box)
    LANDSCAPES[animal](canvas, mascot.centre[0], mascot.bottom)
    gain = face.slots["gain"]
    # During Reward, the script writes each score on this cloud.
    canvas.stamp(scenery.cloud, gain.x, gain.y + 3, gain.width, gain.width * 0.54)
    gouache(canvas)
    slots = rim_slots(face)
    _groups(canvas, slots)
    _hexes(canvas, face)
    for slot in slots:
        _tie(canvas, slot)
        icons.socket(canvas, slot.colour, *slot.centre, slot.radius)
    _bank(canvas, face)
    legend_space(canvas, face)
    _aspiration_bubble(canvas, face)
    start = face.slots["start"]
    canvas.fill(circle(*start.centre, start.width / 2), fade(WHITE, 0.75))
    stitch(canvas, circle(*start.centre, start.width / 2 - 2), fade(COCOA, 0.7))
    heading(canvas, both(face, "art.start", "\n"), Box(*start.box).inset(4), 10, COCOA)
    _name_tag(canvas, face, animal)
    binding(canvas, toy.trim, toy.thread)


def rim_slots(face: Face) -> list[RimSlot]:
    """This board's core memory slots, in slot order."""
    rows = sorted(face.data["slots"], key=lambda row: row["slot"])
    boards = {row["board"]: letters(row["slot_colours"]) for row in face.data["boards"]}
    slots = []
    for row, colour in zip(rows, boards[face.row["board"]], strict=True):
        cell, edge = letters(row["hex"]), letters(row["edge"]).upper()
        own_hex, place = face.slots[f"hex.{cell}"], face.slots[f"rim.{cell}.{edge}"]
        slots.append(RimSlot(own_hex.centre, place.centre, place.width / 2, colour, row["group"]))
    return slots


def _hexes(canvas: Canvas, face: Face) -> None:
    cells = face.grid("hex")
    radius = cells["c3"].width / math.sqrt(3)
    for cell in cells.values():
        canvas.stamp(_hex_backing, cell.x, cell.y, radius + 5, radius)
    papers = (WHITE, CREAM, mix(CREAM, GOLD, 0.16))
    for cell in cells.values():
        # Neighbours never share a shade.
        shade = round((cell.x - cells["c3"].x) / cell.width * 2) % 3
        canvas.stamp(_hex_patch, cell.x, cell.y, radius, radius, papers[shade])


def _hex_backing(canvas: Canvas, radius: float) -> None:
    canvas.fill(regular_polygon(0, 0, radius + 2, 6), BACKING)


def _hex_patch(canvas: Canvas, radius: float, paper: str) -> None:
    canvas.stroke(regular_polygon(0, 0, radius - 2.6, 6), paper, 3)
    canvas.fill(regular_polygon(0, 0, radius - 2.6, 6), paper)
    stitch(canvas, regular_polygon(0, 0, radius - 3.6, 6), KRAFT, 0.55)


def _groups(canvas: Canvas, slots: list[RimSlot]) -> None:
    for group in sorted({slot.group for slot in slots}):
        members = [slot for slot in slots if slot.group == group]
        way = _shortest_way([slot.centre for slot in members])
        band = line([*way, (way[-1][0] + 0.01, way[-1][1])])
        width = 2 * members[0].radius + 4
        with canvas.at(0.5, 1.2):
            canvas.stroke(band, SHADE, width)
        canvas.stroke(band, BACKING, width)


def _shortest_way(centres: list[Point]) -> list[Point]:
    """A group in its order round the rim, even if its slot numbers pass from the last to the first."""
    ways = [centres[start:] + centres[:start] for start in range(len(centres))]
    return min(ways, key=lambda way: sum(math.dist(*step) for step in pairwise(way)))


def _tie(canvas: Canvas, slot: RimSlot) -> None:
    """A tab that points from the slot into its own hex."""
    (x, y), (hex_x, hex_y) = slot.centre, slot.hex_centre
    with canvas.at(x, y, math.degrees(math.atan2(hex_y - y, hex_x - x))):
        canvas.fill(
            f"M{slot.radius - 3} -6.5 L{slot.radius + 8} 0 L{slot.radius - 3} 6.5Z",
            FRAGMENTS[slot.colour].main,
        )


def _bank(canvas: Canvas, face: Face) -> None:
    heading(canvas, both(face, "art.bank"), Box(*face.slots["bank-title"].box), 12, INK, fade(WHITE, 0.85))
    for name, slot in face.grid("bank").items():
        title = both(face, f"action.{name}", "\n")
        canvas.stamp(_bank_slot, slot.x, slot.y, slot.height / 2 + 3, name, slot.width, slot.height, title)


def _bank_slot(canvas: Canvas, name: str, width: float, height: float, title: str) -> None:
    box = Box.around(0, 0, width, height)
    patch(canvas, box, CREAM)
    heading(canvas, title, Box(box.x + 4, box.y + 8, width - 8, 40), 15)
    icons.diagram(canvas, name, Box(box.x + 4, box.y + 52, width - 8, 44))


def _name_tag(canvas: Canvas, face: Face, animal: str) -> None:
    name, score = Box(*face.slots["name"].box), Box(*face.slots["score"].box)
    patch(canvas, name, TOYS[animal].trim, TOYS[animal].thread, radius=12)
    heading(canvas, both(face, f"seat.{animal}"), name.inset(6, 3), 13, TOYS[animal].thread)
    cut(canvas, rect(score, 12), WHITE, 1.2)
    icons.points(canvas, "★", score.x + 11, score.centre[1], 9.5)


def _aspiration_bubble(canvas: Canvas, face: Face) -> None:
    box = Box(*face.slots["aspiration"].box)
    cut(canvas, rect(box.inset(-3), 12) | circle(box.x + 12, box.bottom + 11, 6), fade(WHITE, 0.8))
    cut(canvas, circle(box.x + 21, box.bottom + 23, 3.6), fade(WHITE, 0.8))
    stitch(canvas, rect(box.inset(2), 8), fade(COCOA, 0.6))
    heading(canvas, both(face, "piece.aspiration.name", "\n"), box.inset(8), 13, COCOA)
