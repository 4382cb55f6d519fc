"""Cuts Hoard Hangul out of NanumGothic Bold, from Debian's fonts-nanum.

    python3 scripts/fonts/hangul.py [NanumGothicBold.ttf]

The font's licence reserves its name, so the cut has another.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont

from build import OUTPUT
from truetype import REGULAR, TIMESTAMP, USE_TYPO_METRICS

SOURCE = "/usr/share/fonts/truetype/nanum/NanumGothicBold.ttf"
FAMILY = "Hoard Hangul"
# Every syllable, and the single letters that an input method shows on the way to
# one. src/language/letters.rs has the same two ranges.
LETTERS = [*range(0xAC00, 0xD7A4), *range(0x3131, 0x318F)]
# The source's em is 1000. A larger one shrinks the letters to suit our capitals.
EM = 1060
# egui centres a fallback font's line on the main font's. Baselines then meet if
# ascent less descent is the same in both, and in Hoard Text it is 0.7 em.
ASCENT = round(0.9 * EM)
DESCENT = round(0.2 * EM)


def _cut(source: Path) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "kern"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    # Some Korean fonts map their rarer syllables to blank glyphs.
    outlines, names = font["glyf"], font.getBestCmap()
    blank = [chr(c) for c in LETTERS if not outlines[names[c]].numberOfContours]
    if set(blank) - {"\N{HANGUL FILLER}"}:
        raise ValueError(f"{source.name} leaves {len(blank)} letters blank")
    return font


def _rename(font: TTFont) -> None:
    notice = font["name"].getDebugName(0)
    builder = FontBuilder(font=font)
    builder.setupNameTable(
        {
            "copyright": notice,
            "familyName": FAMILY,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{FAMILY} 1.000",
            "fullName": FAMILY,
            "psName": FAMILY.replace(" ", "") + "-Regular",
            "version": "Version 1.000",
            "licenseDescription": "SIL Open Font License, Version 1.1",
            "licenseInfoURL": "https://openfontlicense.org",
        },
        mac=False,
    )
    builder.updateHead(macStyle=0, created=TIMESTAMP, modified=TIMESTAMP)
    os2 = font["OS/2"]
    os2.version = max(os2.version, 4)
    os2.usWeightClass, os2.fsSelection = 400, REGULAR | USE_TYPO_METRICS


def _fit_to_line(font: TTFont) -> None:
    font["head"].unitsPerEm = EM
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent, hhea.descent, hhea.lineGap = ASCENT, -DESCENT, 0
    os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap = ASCENT, -DESCENT, 0
    os2.usWinAscent, os2.usWinDescent = ASCENT, DESCENT


def main() -> None:
    font = _cut(Path(sys.argv[1] if len(sys.argv) > 1 else SOURCE))
    _rename(font)
    _fit_to_line(font)
    font.save(OUTPUT / "hangul.ttf")
    print(f"hangul.ttf: {len(font.getBestCmap())} letters")


if __name__ == "__main__":
    main()
