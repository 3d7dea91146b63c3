"""A child who faces right, with the hips at the origin, the head at y = -26 and the soles near y = 20."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tts_builder.drawing import Canvas, Point, Shape, circle, curve, ellipse, mix, path

from .. import palette as p
from .brush import cut, darker, dots, lighter, painted, puff, ring

FAIR, HONEY, TAN, BROWN, DEEP = "#fbd5b8", "#f3c396", "#dca070", "#bd7f52", "#9a623f"
BLACK, CHESTNUT, GINGER, BLOND = "#2c2233", "#63392a", "#cf5f2a", "#e9b44c"

Mood = Literal["smile", "laugh", "wonder", "calm", "bliss"]
Pair = tuple[Point, Point]


_ARM, _LEG = 15.5, 17.8

_CROP = path(
    "M-10.3 2C-14 -7 -8 -13 -1 -12.6Q-2 -15 -4 -15.5Q1 -15.8 2 -12.8C10 -13 13.5 -7 10.6 -1Q9 -3 8.4 -5.5"
    "Q5 -3.5 1 -4L2 -6.2Q-2 -3 -6.5 -3.8Q-7 0 -8.5 2Z"
)
_FRINGE = path(
    "M-11 3C-14 -9 -6 -13 0 -13C8 -13 14 -8 11 2L9 -3.4L5.6 -3.5L5 -6L4.2 -3.5Q-2 -3.2 -7 -3.8L-8.5 3Z"
)
_PARTED = path("M-10.8 2C-13 -8 -6 -12.6 0 -12.6C8 -12.6 13 -8 10.7 0Q6 -2.5 3.5 -7.5Q-2 -2.5 -8 -1.8Z")
_HAIRLINE = path("M-10.6 2C-13 -8 -6 -12 0 -12C8 -12 12.6 -7 10.5 -1Q8 -6.6 2 -6.6Q-6 -6.6 -8 1Z")
_CURLS = dots([(-8.6, -2.6), (-6, -6.6), (-2, -8.2), (2.4, -8.4), (6.4, -7.4), (9.4, -4.8)], 3.1)
_BOB = path("M-12 8C-16 -6 -9 -13.3 0 -13.3C10 -13.3 15 -5 12 8Q0 11 -12 8Z")
_PIGTAILS = path("M-9 -5C-19 -10 -18 4 -21 7C-14 9 -11 3 -9 -1ZM9 -6C18 -10 17 3 20 5C14 8 11 2 9 -2Z")
_PONYTAIL = path("M-7 -9C-14 -19 -21 -10 -22 -4Q-23 -1 -27 0C-18 5 -14 -2 -9 -5Z")
_LONG = path("M0 -13C-13 -13 -13 -2 -17 3Q-19 7 -23 8Q-17 15 -6 11L10 10C15 2 13 -13 0 -13Z")

# What lies behind the head, what lies over the brow, and where the ribbons are.
_HAIR: dict[str, tuple[Shape | None, Shape, list[Point]]] = {
    "crop": (None, _CROP, []),
    "bob": (_BOB, _FRINGE, [(-8, -7)]),
    "pigtails": (_PIGTAILS, _FRINGE, [(-11, -5), (11, -6)]),
    "ponytail": (_PONYTAIL, _PARTED, [(-9, -9)]),
    "long": (_LONG, _PARTED, []),
    "bun": (circle(-3, -14.5, 5), _PARTED, [(-5, -11.4), (-2, -12.2)]),
    "puffs": (puff(-11, -10, 6.4) | puff(10, -11, 6.4), _HAIRLINE, [(-7.6, -8), (7.4, -8.8)]),
    "curls": (puff(-0.5, -4.5, 13, 13), _CURLS, []),
}


@dataclass(frozen=True)
class Look:
    skin: str
    hair: str
    style: str
    top: str
    legs: str
    outfit: Literal["shorts", "trousers", "dungarees", "dress"] = "shorts"
    stripes: str | None = None
    shoes: str = p.COCOA
    ribbon: str = p.CORAL
    glasses: bool = False


def child(
    c: Canvas,
    look: Look,
    hands: Pair,
    feet: Pair | None,
    mood: Mood = "smile",
    tilt: float = 0,
    hat: Callable[[Canvas], None] | None = None,
) -> None:
    """Elbows and knees bend to reach the hands and feet. A hat is drawn round the centre of the head."""
    behind = _HAIR[look.style][0]
    if behind:
        with c.at(0, -18, tilt), c.at(0.5, -8):
            cut(c, behind, look.hair)
    if feet:
        _leg(c, look, (3, 0), feet[1])
        _leg(c, look, (-3, 0), feet[0])
    _arm(c, look, (4.6, -14), hands[1])
    reaches_across = hands[0][0] > -9
    if not reaches_across:
        _arm(c, look, (-4.6, -14), hands[0])
    _body(c, look)
    with c.at(0, -18, tilt), c.at(0.5, -8):
        _head(c, look, mood)
        if hat:
            hat(c)
    if reaches_across:
        _arm(c, look, (-4.6, -14), hands[0])


def _joint(start: Point, end: Point, length: float, towards: Point) -> Point:
    reach = math.dist(start, end)
    bend = 0.42 * math.sqrt(max(1, length**2 - reach**2)) / reach
    dx, dy = (start[1] - end[1]) * bend, (end[0] - start[0]) * bend
    side = 1 if dx * towards[0] + dy * towards[1] > 0 else -1
    return (start[0] + end[0]) / 2 + side * dx, (start[1] + end[1]) / 2 + side * dy


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _arm(c: Canvas, look: Look, shoulder: Point, hand: Point) -> None:
    elbow = _joint(shoulder, hand, _ARM, (shoulder[0], 6))
    cut(c, curve([shoulder, elbow, hand]).stroked(3.3) | circle(*hand, 2.2), look.skin)
    long_sleeve = look.outfit in ("trousers", "dungarees")
    sleeve = (
        [shoulder, elbow, _between(elbow, hand, 0.45)]
        if long_sleeve
        else [shoulder, _between(shoulder, elbow, 0.5)]
    )
    c.stroke(curve(sleeve), darker(look.top, 0.07), 4.6)


def _leg(c: Canvas, look: Look, hip: Point, foot: Point) -> None:
    knee = _joint(hip, foot, _LEG, (1, -0.6))
    covered = look.outfit in ("trousers", "dungarees")
    with c.at(*foot, math.degrees(math.atan2(knee[0] - foot[0], foot[1] - knee[1])) * 0.7):
        cut(c, "M-2.4 -2H2Q6 -.6 5.6 2Q2 2.8 -2.6 2.2Z", look.shoes)
    ankle = _between(knee, foot, 0.76)
    cut(c, curve([hip, knee, ankle]).stroked(5.2 if covered else 4), look.legs if covered else look.skin)
    if look.outfit == "shorts":
        c.stroke(curve([hip, _between(hip, knee, 0.55)]), look.legs, 6.2)


def _body(c: Canvas, look: Look) -> None:
    dress = "M-4 -17.5H4Q7 -15 6.5 -9L11 5Q0 9.5 -11 5L-6.5 -9Q-7 -15 -4 -17.5Z"
    shirt = "M-4 -17.5H4Q7.4 -15 7.2 0Q0 3 -7.2 0Q-7.4 -15 -4 -17.5Z"
    with painted(c, dress if look.outfit == "dress" else shirt, look.top, 1.3):
        if look.stripes and look.outfit == "dress":
            c.fill(
                dots([(-2, -11), (3, -8), (-4, -4), (1, -2), (6, 0), (-6, 2), (-1, 4), (5, 5)], 1),
                look.stripes,
            )
        elif look.stripes:
            c.stroke("".join(f"M-8 {y}q8 2 16 0" for y in (-14, -10, -6, -2)), look.stripes, 1.6)
        if look.outfit == "dungarees":
            c.fill("M-4.6 -18h2v7h6v-7h2v11l3 2v9h-17v-9l4 -2Z", look.legs)
            c.fill(dots([(-3.4, -10), (4.2, -10)], 0.8), p.BUTTER)
        c.fill(ellipse(0.5, -17.5, 3.6, 2.8), darker(look.skin, 0.15))


def _head(c: Canvas, look: Look, mood: Mood) -> None:
    _, fringe, ribbons = _HAIR[look.style]
    cut(c, "M-10.2 -1C-10.2 -13 10.4 -13 10.4 -1C11.6 6 6 9.4 .6 9.4C-5 9.4 -10.4 6 -10.2 -1Z", look.skin)
    c.fill(dots([(-4.6, 4), (8, 3.8)], 2), mix(look.skin, "#f0505a", 0.42), blur=0.5)
    _face(c, look, mood)
    cut(c, fringe, look.hair)
    if look.style != "curls":
        c.stroke("M-7.5 -7.5Q-5 -10.6 0 -10.6", lighter(look.hair, 0.28), (0.1, 1.1, 0.1))
    if look.style != "bob":
        c.fill(ellipse(-9.8, 2.4, 2, 2.4), darker(look.skin, 0.05))
    if ribbons:
        c.fill(dots(ribbons, 1.6), look.ribbon)


def _face(c: Canvas, look: Look, mood: Mood) -> None:
    ink = "#2a1a26"
    if mood == "calm":
        c.stroke("M-3.9 .6q1.7 1.8 3.4 0M4.3 .6q1.6 1.8 3.2 0", ink, 0.75)
    elif mood == "bliss":
        c.stroke("M-3.9 1.4q1.7 -2.4 3.4 0M4.3 1.4q1.6 -2.4 3.2 0", ink, 0.8)
    else:
        c.fill(ellipse(-2.2, 0.9, 1.55, 1.7) | ellipse(5.6, 0.9, 1.5, 1.7), p.WHITE, opacity=0.7)
        c.fill(ellipse(-1.9, 0.7, 1.35, 1.7) | ellipse(5.9, 0.7, 1.3, 1.7), ink)
        c.fill(dots([(-1.6, 0.2), (6.2, 0.2)], 0.42), p.WHITE)
    c.stroke(
        "M-3.4 -2.2q1.2 -.8 2.4 -.4M4.8 -2.6q1.2 -.4 2.4 .4M1.7 3q.8 .6 1.4 -.2", darker(look.skin, 0.4), 0.5
    )
    if mood in ("laugh", "bliss"):
        c.fill("M-.6 4.5Q2 5.1 4.8 4.4C4.4 8.8 0 8.8 -.6 4.5Z", "#7a2438")
        c.fill(ellipse(2.1, 6.9, 1.4, 0.8), "#f2848a")
    elif mood == "wonder":
        c.fill(ellipse(2.2, 6, 1.2, 1.5), "#7a2438")
    else:
        c.stroke("M-.3 5Q2.2 7.4 4.6 4.9", "#6a2030", (0.45, 0.85, 0.45))
    if look.hair == GINGER:
        c.fill(dots([*ring(-4.4, 3.8, 1.1, 3), *ring(7.8, 3.8, 1, 3)], 0.28), GINGER)
    if look.glasses:
        lenses = circle(-2.2, 0.8, 3.3) | circle(6, 0.8, 3.3)
        c.stroke(lenses | path("M1.1 .4h1.6M-5.5 .2L-9 -.4"), p.NIGHT, 0.6)


def crown(c: Canvas, colour: str = p.GOLD) -> None:
    cut(c, "M-7 -9L-9 -19L-4 -15L0 -21L4 -15L9 -19L7 -9Q0 -11 -7 -9Z", colour)
    c.fill(dots([(-4.4, -12), (0, -13), (4.4, -12)], 1), p.CORAL)
