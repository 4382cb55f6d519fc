"""Says which accented letters are composed, and from what."""

import unicodedata

LATIN = [chr(code) for code in (*range(0xC0, 0x180), *range(0x218, 0x21C))]
VIETNAMESE = [chr(code) for code in range(0x1EA0, 0x1EFA)]

CIRCUMFLEX = "\u0302"
HORN = "\u031b"
DOT_BELOW = "\u0323"
COMMA_BELOW = "\u0326"
CEDILLA = "\u0327"
OGONEK = "\u0328"
BELOW = {DOT_BELOW, COMMA_BELOW, CEDILLA, OGONEK}


def root(char: str) -> str:
    """The plain letter under any accents."""
    return unicodedata.normalize("NFD", char)[0]


def split(char: str) -> tuple[str, list[str]]:
    """Returns the glyph to build on and the marks to add, innermost first."""
    base, *marks = list(unicodedata.normalize("NFD", char))
    if HORN in marks:
        marks.remove(HORN)
        base = unicodedata.normalize("NFC", base + HORN)
    # Latvian letters decompose to a cedilla but are written with a comma.
    if base in "GKLNRklnr":
        marks = [COMMA_BELOW if mark == CEDILLA else mark for mark in marks]
    if set(marks) - BELOW:
        base = {"i": "ı", "j": "ȷ"}.get(base, base)
    return base, marks
