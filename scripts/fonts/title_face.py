"""Assembles Hoard Title, the pixel face for headings, buttons and scores.

A sheet is made of blocks. Each starts with `@TOP NAME NAME ...`, where TOP is
the height of its first row above the baseline, and then draws those glyphs side
by side, with `#` for ink and `.` for none.
"""

import math
import unicodedata
from pathlib import Path

from shapely import box, unary_union

import accents
from truetype import NOTDEF, Face, Glyph, glyph_key

DATA = Path(__file__).parent / "data"
PIXEL = 100
SPACE = 4
DIGIT_ADVANCE = 7
# Where the middle of the ink is no place for an accent: the stem's middle.
ANCHOR_ABOVE = {"h": 1, "l": 1, "L": 2, "ȷ": 2, "J": 4}
ANCHOR_BELOW = {"r": 1}
ALIASES = {"Ð": "Đ", "\u00ad": "-", "−": "–", "‚": ","}
# Only pairs that cannot touch when one pixel closer.
KERNING = [("TY", "acdegoqs.,", -1), ("FP", ".,", -1), ("L", "TVY’", -1)]

Pixels = frozenset[tuple[int, int]]


def _load(path: Path) -> dict[str, Pixels]:
    glyphs: dict[str, Pixels] = {}
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        header, *rows = block.splitlines()
        top, *names = header[1:].split()
        pictures = zip(*(row.split() for row in rows), strict=True)
        for name, picture in zip(names, pictures, strict=True):
            if len({len(row) for row in picture}) != 1:
                raise ValueError(f"{path.name}: rows of {name} differ in width")
            glyphs[glyph_key(name)] = frozenset(
                (x, int(top) - 1 - down)
                for down, row in enumerate(picture)
                for x, cell in enumerate(row)
                if cell == "#"
            )
    return glyphs


def _width(pixels: Pixels) -> int:
    return max(x for x, _ in pixels) + 1


def _compose(char: str, sheet: dict[str, Pixels]) -> Pixels:
    base, (mark,) = accents.split(char)
    body, accent = sheet[base], sheet[mark]
    below = mark in accents.BELOW
    middle = (ANCHOR_BELOW if below else ANCHOR_ABOVE).get(base, _width(body) / 2)
    dx = math.ceil(middle - _width(accent) / 2)
    if mark == accents.OGONEK:
        dx = _width(body) - _width(accent) - (base in "eUI")
    dy = 0 if below else max(y for _, y in body) + 2
    pixels = body | {(x + dx, y + dy) for x, y in accent}
    left = min(x for x, _ in pixels)
    return frozenset((x - left, y) for x, y in pixels)


def _glyph(pixels: Pixels, advance: int) -> Glyph:
    squares = [
        box(x * PIXEL, y * PIXEL, (x + 1) * PIXEL, (y + 1) * PIXEL)
        for x, y in sorted(pixels)
    ]
    return Glyph(unary_union(squares), advance * PIXEL)


def build() -> Face:
    sheet = _load(DATA / "title_letters.txt") | _load(DATA / "title_symbols.txt")
    sheet |= {alias: sheet[char] for alias, char in ALIASES.items()}
    sheet |= {c: _compose(c, sheet) for c in accents.LATIN if c not in sheet}
    glyphs = {
        char: _glyph(pixels, DIGIT_ADVANCE if char.isdecimal() else _width(pixels) + 1)
        for char, pixels in sheet.items()
        if char == NOTDEF or not unicodedata.combining(char)
    }
    glyphs[" "] = glyphs["\u00a0"] = _glyph(frozenset(), SPACE)
    return Face(
        family="Hoard Title",
        em=12 * PIXEL,
        ascent=11 * PIXEL,
        descent=3 * PIXEL,
        cap_height=8 * PIXEL,
        x_height=6 * PIXEL,
        glyphs=glyphs,
        kerning=[(left, right, step * PIXEL) for left, right, step in KERNING],
    )
