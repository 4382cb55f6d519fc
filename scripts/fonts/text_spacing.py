"""Side bearings and kerning of Hoard Text."""

from collections.abc import Collection

import accents

DEFAULT_BEARING = 48
# The space beside a letter shrinks as its side gets rounder or more open.
LEFT = {
    78: "BDEFHKLMNPRÞŊĲ!¡|¦",
    72: "U[",
    66: "bhiıjȷklmnprßþŋĸĳµ",
    60: "u(.,:;·…",
    48: "CGOQŒI",
    42: "acdegoqæœðøSZ",
    36: "sz",
    26: ")]}",
    18: "fſtxJXŁłĐÐħĦ",
    14: "vwyAÆTVWY/\\_",
}
RIGHT = {
    78: "HMNŊ!¡|¦",
    72: "UJĲ]",
    66: "dgiıjȷquĳµ",
    60: "ahmnħŋG).,:;·…",
    48: "DOQI",
    42: "beopþæœðøßBESZÆŒ",
    36: "szCPRÞ",
    26: "clłtF([{",
    18: "kĸxKLX",
    14: "rvwyATVWY/\\_",
    4: "fſ",
    -10: "ơưƠƯđďľť",
}
# The tail of j tucks under the letter before it.
TUCKED = dict.fromkeys("jȷ", -40)
# Letters with no decomposition that are spaced like a plain one.
ALIKE = dict(zip("ØŁĐÐŦŧĿĽ", "OLDDTtLL", strict=True))

ROUND = "acdegoqs"
# Each left class appears once, because a glyph can belong to only one.
KERNING = {
    "A": {"T": -60, "VW": -45, "Y": -65, "vwy": -28, "CGOQ": -16, "’”": -60},
    "DOQ": {"A": -16, "T": -22, "VW": -12, "Y": -28, ".,…": -25},
    "F": {"A": -45, ROUND: -22, ".,…": -75},
    "K": {"CGOQ": -28, ROUND: -15, "vwy": -28},
    "L": {"T": -75, "VW": -60, "Y": -80, "vwy": -35, "CGOQ": -22, "’”": -75},
    "P": {"A": -45, ROUND: -14, ".,…": -85},
    "R": {"T": -12, "Y": -20, ROUND: -8},
    "T": {"A": -60, "CGOQ": -22, ROUND: -75, "mnpru": -55, "vwy": -45, ".,…": -70},
    "VW": {"A": -45, "CGOQ": -12, ROUND: -35, "mnpru": -18, ".,…": -60},
    "Y": {"A": -65, "CGOQ": -28, ROUND: -68, "mnpru": -40, ".,…": -70},
    "f": {ROUND: -14, ".,…": -45, "’”": 25, ")]}": 45},
    "kx": {ROUND: -14},
    "r": {ROUND: -14, ".,…": -55},
    "vwy": {ROUND: -8, ".,…": -45},
    "beop": {"vwy": -8},
    "’": {ROUND: -40, "A": -60},
}


def bearings(char: str) -> tuple[int, int]:
    def side(table: dict[int, str]) -> int:
        for key in (char, ALIKE.get(char, accents.root(char))):
            for amount, members in table.items():
                if key in members:
                    return amount
        return DEFAULT_BEARING

    return TUCKED.get(char, side(LEFT)), side(RIGHT)


def kerning(chars: Collection[str]) -> list[tuple[str, str, int]]:
    """Extends the kerning table to accented forms."""

    def family(roots: str) -> str:
        return "".join(sorted(c for c in chars if accents.root(c) in roots))

    def right_class(roots: str) -> str:
        # An accent on a small letter would run into an overhanging capital.
        return roots if roots.islower() else family(roots)

    return [
        (family(left), right_class(right), amount)
        for left, row in KERNING.items()
        for right, amount in row.items()
    ]
