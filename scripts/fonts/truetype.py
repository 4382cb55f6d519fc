"""Writes filled shapes out as a TrueType font."""

from dataclasses import dataclass
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from shapely import get_parts, set_precision
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

NOTDEF = ".notdef"
# A fixed date (seconds since 1904) makes rebuilds byte-identical.
TIMESTAMP = 3_850_070_400
USE_TYPO_METRICS = 1 << 7
REGULAR = 1 << 6


@dataclass(frozen=True)
class Glyph:
    shape: BaseGeometry
    advance: int


@dataclass(frozen=True)
class Face:
    family: str
    em: int
    ascent: int
    descent: int
    cap_height: int
    x_height: int
    glyphs: dict[str, Glyph]
    # Rows of (left characters, right characters, change of advance).
    kerning: list[tuple[str, str, int]]


def glyph_key(name: str) -> str:
    """Turns a data file's `U+XXXX` into its character; other names stay."""
    return chr(int(name.removeprefix("U+"), 16)) if name.startswith("U+") else name


def _name(char: str) -> str:
    return char if char == NOTDEF else f"uni{ord(char):04X}"


def _pen(shape: BaseGeometry) -> TTGlyphPen:
    pen = TTGlyphPen(None)
    for polygon in get_parts(set_precision(shape.simplify(0.5), 1).normalize()):
        if polygon.is_empty:
            continue
        # TrueType fills clockwise contours and cuts out anticlockwise ones.
        clockwise = orient(polygon, -1)
        for ring in (clockwise.exterior, *clockwise.interiors):
            first, *rest = ring.coords[:-1]
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
    return pen


def _features(face: Face) -> str:
    def group(chars: str) -> str:
        return f"[{' '.join(map(_name, chars))}]"

    pairs = "".join(
        f"pos {group(left)} {group(right)} {amount};\n"
        for left, right, amount in face.kerning
    )
    return (
        "languagesystem DFLT dflt; languagesystem latn dflt;\n"
        f"feature kern {{\n{pairs}}} kern;"
    )


def write(face: Face, path: Path) -> None:
    chars = sorted(face.glyphs.keys() - {NOTDEF})
    glyphs = {_name(char): face.glyphs[char] for char in (NOTDEF, *chars)}
    outlines = {name: _pen(glyph.shape).glyph() for name, glyph in glyphs.items()}

    font = FontBuilder(face.em, isTTF=True)
    font.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(char): _name(char) for char in chars})
    font.setupGlyf(outlines)
    font.setupHorizontalMetrics(
        {name: (glyph.advance, outlines[name].xMin) for name, glyph in glyphs.items()}
    )
    font.setupHorizontalHeader(ascent=face.ascent, descent=-face.descent, lineGap=0)
    font.setupNameTable(
        {
            "familyName": face.family,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{face.family} 1.000",
            "fullName": face.family,
            "psName": face.family.replace(" ", "") + "-Regular",
            "version": "Version 1.000",
        }
    )
    font.setupOS2(
        version=4,
        fsType=0,
        fsSelection=REGULAR | USE_TYPO_METRICS,
        sTypoAscender=face.ascent,
        sTypoDescender=-face.descent,
        sTypoLineGap=0,
        usWinAscent=max(face.ascent, *(o.yMax for o in outlines.values())),
        usWinDescent=max(face.descent, *(-o.yMin for o in outlines.values())),
        sCapHeight=face.cap_height,
        sxHeight=face.x_height,
    )
    font.setupPost(keepGlyphNames=False)
    if face.kerning:
        font.addOpenTypeFeatures(_features(face))
    font.save(path)
