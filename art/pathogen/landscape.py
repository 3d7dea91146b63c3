"""The ink landscape behind everything: the human world above the water line, the underworld below."""

import math
import random

from tts_builder.drawing import (
    Box,
    Canvas,
    Linear,
    Point,
    Texture,
    circle,
    ellipse,
    fade,
    line,
    mix,
    polygon,
    rect,
)

from . import motifs
from .palette import DUSK, GOLD, INK, NIGHT, OLD_PAPER, PAPER, RED

_POOLS = Texture("blotches", INK, 9)
_SLATE = "#3c5552"


def mountain(canvas: Canvas, x: float, foot: float, width: float, height: float, depth: float) -> None:
    """A crag that fades into mist at its foot. `depth` runs from 0, near and dark, to 1, far and pale."""
    chance = random.Random(round(x * 7 + height))
    ridge = [(x + width * across, foot - height * up) for across, up in _ridge(chance)]
    body = polygon(ridge)
    tone = mix(_SLATE, PAPER, 0.12 + 0.68 * depth)
    with canvas.clip(body):
        canvas.background(
            Linear((0, foot - height), (0, foot), [tone, mix(tone, PAPER, 0.45), fade(PAPER, 0)])
        )
        canvas.background(_POOLS, opacity=0.24 * (1 - depth))
        if depth < 0.7:
            _creases(canvas, ridge, foot, chance, mix(INK, PAPER, depth))
        canvas.background(Linear((0, foot - height * 0.5), (0, foot), [fade(PAPER, 0), PAPER]))
    if depth < 0.7:
        canvas.stroke(
            line([point for point in ridge if point[1] < foot - 0.25 * height]),
            mix(INK, PAPER, depth * 0.9),
            (0, 0.7, 1.3, 0.5, 1.1, 0.6, 0),
        )
        for px, py in chance.sample(ridge[10:-10], 12):
            canvas.fill(
                ellipse(px + chance.uniform(-1, 1), py + chance.random(), 1.3, 0.7), mix(INK, PAPER, depth)
            )


def sky(canvas: Canvas, box: Box) -> None:
    canvas.fill(rect(box), Linear((0, box.y), (0, box.y + 70), [OLD_PAPER, PAPER]))


def shore(canvas: Canvas, x: float, y: float, reach: float) -> None:
    """A spit of land for houses and trees to stand on."""
    canvas.stroke(f"M{x - reach} {y + 1} H{x + reach}", _SLATE, (0, 7, 0), opacity=0.4, blur=1)
    bank = line([(x - reach, y + 1), (x - reach / 2, y - 0.4), (x + reach / 2, y), (x + reach, y + 1.4)])
    canvas.stroke(bank.rough(0.35, 4), INK, (0, 1.3, 0.6, 1.2, 0))


def sun(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.wash(circle(x, y, radius).rough(0.2, 3), RED, opacity=0.95, size=9)


def underworld(canvas: Canvas, box: Box) -> None:
    """Ink that soaks upward into the paper from the top of `box`."""
    canvas.fill(
        rect((box.x, box.y - 34, box.width, 35)),
        Linear((0, box.y - 34), (0, box.y), [fade(DUSK, 0), fade(DUSK, 0.75)]),
    )
    chance = random.Random(4)
    for _ in range(round(box.width / 9)):
        x, y = box.x + chance.random() * box.width, box.y - 22 * chance.random() ** 2
        reach = chance.uniform(10, 38)
        canvas.stroke(
            f"M{x - reach} {y} Q{x} {y - 1.5} {x + reach} {y}",
            NIGHT,
            (0, 3.6 - (box.y - y) / 7, 0),
            opacity=0.8,
        )
    canvas.fill(rect(box), NIGHT)


def gold_cloud(canvas: Canvas) -> None:
    motifs.cloud(canvas, mix(NIGHT, DUSK, 0.6), mix(GOLD, NIGHT, 0.5))


def _ridge(chance: random.Random) -> list[Point]:
    """An outline from (-0.5, 0) over a summit of height 1 to (0.5, 0)."""
    crags = [(chance.uniform(-0.08, 0.08), 0.13, 1.0)]
    crags += [(side * chance.uniform(0.17, 0.3), 0.12, chance.uniform(0.42, 0.75)) for side in (-1, 1)]
    points = []
    for step in range(61):
        across = step / 60 - 0.5
        up = max(top * math.exp(-(abs((across - at) / spread) ** 2.4) / 2) for at, spread, top in crags)
        up *= min(1, 9 * (0.5 - abs(across)))
        points.append((across + chance.uniform(-0.006, 0.006), up * (1 + chance.uniform(-0.025, 0.025))))
    return points


def _creases(canvas: Canvas, ridge: list[Point], foot: float, chance: random.Random, ink: str) -> None:
    middle = ridge[len(ridge) // 2][0]
    for x, y in chance.sample(ridge[8:-8], 16):
        fall = (foot - y) * chance.uniform(0.3, 0.8)
        drift = (x - middle) * 0.25
        stroke = [
            (x + drift * t * t + chance.uniform(-1.2, 1.2), y + fall * t) for t in (0, 0.2, 0.45, 0.7, 1)
        ]
        canvas.stroke(line(stroke), ink, (0.3, chance.uniform(0.4, 1.1), 0), opacity=0.6)
