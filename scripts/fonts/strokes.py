"""Reads centre-line drawings and expands them into filled shapes.

A drawing is one line, `NAME = STROKE; STROKE; ...`. A stroke is an optional pen
(`thin`, `hair` or `fill`) and then one of:

    x,y x,y:HEADING ...       a path; HEADING is r, u, l, d or degrees
    dot X Y RADIUS            a disc
    @NAME [DX DY [SX SY]]     another drawing, scaled and then moved

Two neighbouring points that both have a heading are joined by a curve, and any
others by a line.
"""

import cmath
import math
from dataclasses import dataclass, replace
from pathlib import Path

from shapely import LineString, Point, Polygon, affinity, unary_union
from shapely.geometry.base import BaseGeometry

from truetype import glyph_key

PENS = {"stem": 86.0, "thin": 72.0, "hair": 58.0, "fill": 58.0}
HEADINGS = {"r": "0", "u": "90", "l": "180", "d": "270"}
# Horizontals look heavier than verticals of the same width.
CONTRAST = 80 / 86
# Puts the underside of a stroke drawn at y = 0 on the baseline.
LIFT = PENS["stem"] * CONTRAST / 2
# Curves a little squarer than circles keep counters open at small sizes.
SQUARENESS = 1.05
CURVE_STEPS = 20


@dataclass(frozen=True)
class Stroke:
    points: tuple[complex, ...]
    width: float
    filled: bool = False


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def _curve(start: complex, out: complex, end: complex, into: complex) -> list[complex]:
    """Samples the cubic that leaves `start` along `out` and arrives along `into`."""
    chord = end - start
    lead = trail = abs(chord) * 0.38
    sine = _cross(out, into)
    if abs(sine) > 1e-6:
        ahead, behind = _cross(chord, into) / sine, _cross(out, chord) / sine
        # The tangents meet between the ends only when there is no inflection.
        if ahead > 0 and behind > 0:
            turn = abs(cmath.phase(into / out))
            pull = SQUARENESS * 4 / 3 * math.tan(turn / 4) / math.tan(turn / 2)
            lead, trail = ahead * pull, behind * pull
    first, second = start + out * lead, end - into * trail
    return [
        (1 - t) ** 3 * start
        + 3 * t * (1 - t) * ((1 - t) * first + t * second)
        + t**3 * end
        for t in (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
    ]


def _path(words: list[str]) -> tuple[complex, ...]:
    points: list[complex] = []
    previous: complex | None = None
    for word in words:
        place, _, angle = word.partition(":")
        x, y = map(float, place.split(","))
        heading = None
        if angle:
            heading = cmath.rect(1, math.radians(float(HEADINGS.get(angle, angle))))
        if previous is not None and heading is not None:
            points += _curve(points[-1], previous, complex(x, y), heading)
        else:
            points.append(complex(x, y))
        previous = heading
    return tuple(points)


def _strokes(source: str, drawings: dict[str, str]) -> list[Stroke]:
    words = source.split()
    pen = words.pop(0) if words[0] in PENS else None
    if words[0] == "dot":
        x, y, radius = map(float, words[1:])
        strokes = [Stroke((complex(x, y),), 2 * radius)]
    elif words[0].startswith("@"):
        given = [float(word) for word in words[1:]]
        dx, dy, sx, sy = given + [0.0, 0.0, 1.0, 1.0][len(given) :]
        strokes = [
            replace(
                stroke,
                points=tuple(
                    complex(p.real * sx + dx, p.imag * sy + dy) for p in stroke.points
                ),
            )
            for stroke in _drawing(words[0][1:], drawings)
        ]
    else:
        strokes = [Stroke(_path(words), PENS["stem"])]
    if pen is None:
        return strokes
    return [Stroke(stroke.points, PENS[pen], pen == "fill") for stroke in strokes]


def _drawing(name: str, drawings: dict[str, str]) -> list[Stroke]:
    parts = drawings[name].split("; ")
    return [stroke for part in parts for stroke in _strokes(part, drawings)]


def _expand(stroke: Stroke) -> BaseGeometry:
    if len(stroke.points) == 1:
        centre = stroke.points[0]
        return Point(centre.real, centre.imag + LIFT).buffer(stroke.width / 2)
    points = [(p.real, (p.imag + LIFT) / CONTRAST) for p in stroke.points]
    core = Polygon(points) if stroke.filled else LineString(points)
    return affinity.scale(core.buffer(stroke.width / 2), 1, CONTRAST, origin=(0, 0))


def load(*paths: Path) -> dict[str, BaseGeometry]:
    """Returns each drawing's ink, with `U+XXXX` names turned into characters."""
    drawings: dict[str, str] = {}
    for path in paths:
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                name, source = line.split(" = ", 1)
                drawings[name] = source
    return {
        glyph_key(name): unary_union(
            [_expand(stroke) for stroke in _drawing(name, drawings)]
        )
        for name in drawings
    }
