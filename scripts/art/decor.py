"""Torches and wall ornaments: row 4 of a tile sheet."""

import gridfile
from canvas import Sprite, blank, fade, outlined, over, placed, ramp
from themes import Style, Theme

# On parchment the same drawings get a few washes and an ink outline.
INK_WASHES = dict(
    zip(
        "royfghnmlvuRk",
        ramp(
            "b8482c dc7c34 f2c25c fbf0c8 efe2c0 6a5440 8a6844 3b2a20 "
            "9aa860 6c8040 465a2c 86301f 3b2a20"
        ),
        strict=True,
    )
)


def decor_row(theme: Theme) -> list[Sprite]:
    inked = theme.style is Style.INK
    art = gridfile.load("decor", INK_WASHES if inked else None)
    edge = theme.line if inked else fade(theme.line, 0.7)

    def lamps(name: str, x: int, y: int) -> list[Sprite]:
        return [outlined(placed(frame, x, y), edge) for frame in art[name]]

    if theme.style is Style.ICE:
        row = lamps("crystal", 4, 5) + lamps("small-crystal", 5, 0)
        ornaments = art["ice-ornaments"]
    else:
        row = lamps("torch", 5, 3) + lamps("small-torch", 6, 0)
        ornaments = art["ornaments"]
    row += [over(blank(), ornament, 2, 7) for ornament in ornaments]
    return row + [blank()] * 4
