"""Assembles Hoard Text, the rounded sans for body text."""

import unicodedata
from pathlib import Path

from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

import accents
import strokes
import text_spacing
from truetype import NOTDEF, Face, Glyph

DATA = Path(__file__).parent / "data"
CAP_HEIGHT = 700
X_HEIGHT = 530
SPACE = 250
# Digits and operators share a width so that columns of figures line up.
TABULAR = "0123456789+−=≠±×÷<>≤≥"
TABULAR_ADVANCE = 540
# Where the middle of the ink is no place for an accent: centre-line x.
ANCHOR_ABOVE = {"a": 168, "h": 0, "l": 0, "L": 20, "ȷ": 0, "J": 230, "r": 95}
ANCHOR_BELOW = {"r": 0, "t": 160, "l": 45, "y": 345, "c": 175, "C": 250}
ANCHOR_OGONEK = {"a": 310, "e": 265, "u": 320, "A": 452, "E": 320, "U": 255}
# Least room between an accent and the edge of its glyph.
ACCENT_BEARING = -12


def _place_mark(
    ink: BaseGeometry, base: str, mark: str, shapes: dict[str, BaseGeometry]
) -> BaseGeometry:
    """Adds `mark` to `ink`, which is `base` and any earlier marks."""
    letter = accents.root(base)
    left, _, right, top = shapes[letter].bounds
    middle = (left + right) / 2
    shape = shapes[mark]
    if mark in accents.BELOW:
        anchors = ANCHOR_OGONEK if mark == accents.OGONEK else ANCHOR_BELOW
        return ink.union(affinity.translate(shape, anchors.get(letter, middle)))

    x = ANCHOR_ABOVE.get(letter, middle)
    tall = top > X_HEIGHT + 100
    y = top + (44 if tall else 62)
    if tall:
        # Flatter accents keep capitals inside the line.
        shape = affinity.scale(shape, 1, 0.88)
    if ink.bounds[3] > shapes[base].bounds[3]:
        shape = affinity.scale(shape, 0.9, 0.8)
        y = ink.bounds[3] + 18
    return ink.union(affinity.translate(shape, x, y - shape.bounds[1]))


def _space(char: str, body: BaseGeometry, ink: BaseGeometry) -> Glyph:
    """Spaces `ink` by its unaccented `body`."""
    left, _, right, _ = body.bounds
    if char in TABULAR:
        shift = (TABULAR_ADVANCE - left - right) / 2
        return Glyph(affinity.translate(ink, shift), TABULAR_ADVANCE)
    before, after = text_spacing.bearings(char)
    start, end = left - before, right + after
    if ink is not body:
        start = min(start, ink.bounds[0] - ACCENT_BEARING)
        end = max(end, ink.bounds[2] + ACCENT_BEARING)
    return Glyph(affinity.translate(ink, -start), round(end - start))


def build() -> Face:
    shapes = strokes.load(DATA / "text_letters.txt", DATA / "text_symbols.txt")
    glyphs = {
        char: _space(char, shape, shape)
        for char, shape in shapes.items()
        if len(char) == 1 and not unicodedata.combining(char)
    }
    for char in accents.LATIN + accents.VIETNAMESE:
        if char not in glyphs:
            base, marks = accents.split(char)
            ink = shapes[base]
            for mark in marks:
                ink = _place_mark(ink, base, mark, shapes)
            glyphs[char] = _space(base, shapes[base], ink)
    kerning = text_spacing.kerning(glyphs)
    glyphs[" "] = glyphs["\u00a0"] = Glyph(Polygon(), SPACE)
    glyphs["\u2007"] = Glyph(Polygon(), TABULAR_ADVANCE)
    glyphs[NOTDEF] = _space("\ufffd", shapes[NOTDEF], shapes[NOTDEF])
    return Face("Hoard Text", 1000, 950, 250, CAP_HEIGHT, X_HEIGHT, glyphs, kerning)
