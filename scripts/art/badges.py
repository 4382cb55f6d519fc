"""Menu badges and the digits that pair up portals."""

import gridfile
from canvas import (
    CLEAR,
    OUTLINE,
    Color,
    Sprite,
    centred,
    fade,
    opaque,
    outlined,
    paint,
    pixel,
)


def badges() -> list[Sprite]:
    art = gridfile.load("items") | gridfile.load("badges")
    names = ("stars", "padlock", "hourglass", "bolt", "trophy")
    icons = [outlined(centred(frame)) for name in names for frame in art[name]]
    # The unearned star is faint, or on paper it would look filled in.
    empty = icons[1]
    icons[1] = paint(lambda x, y: fade(pixel(empty, x, y), 0.4))
    return icons


def _boxed(digit: Sprite) -> Sprite:
    """Outline the corners too, or the swirl behind would run into the strokes."""

    def shade(x: int, y: int) -> Color:
        if opaque(digit, x, y):
            return pixel(digit, x, y)
        around = (opaque(digit, x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        return OUTLINE if any(around) else CLEAR

    return paint(shade)


def digits() -> list[Sprite]:
    return [_boxed(centred(digit)) for digit in gridfile.load("badges")["digits"]]
