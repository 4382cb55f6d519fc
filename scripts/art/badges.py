"""Menu badges, and the digits and frames that pair up portals."""

import gridfile
from canvas import (
    CLEAR,
    OUTLINE,
    Color,
    Sprite,
    centred,
    fade,
    mirrored,
    opaque,
    outlined,
    over,
    paint,
    pixel,
    placed,
)


def _unearned(icon: Sprite) -> Sprite:
    """An award not yet won is faint, or on paper it would look filled in."""
    return paint(lambda x, y: fade(pixel(icon, x, y), 0.4))


def badges() -> list[Sprite]:
    art = gridfile.load("items") | gridfile.load("badges")
    names = ("stars", "padlock", "hourglass", "bolt", "trophy")
    icons = [outlined(centred(frame)) for name in names for frame in art[name]]
    icons[1] = _unearned(icons[1])
    return icons


def medals() -> list[Sprite]:
    full, empty = (outlined(centred(each)) for each in gridfile.load("badges")["medal"])
    return [full, _unearned(empty)]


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


def portal_frames() -> list[Sprite]:
    """Each has a shape of its own, so that no pair is known by colour alone."""
    halves = (placed(half, 1, 1) for half in gridfile.load("portals")["halves"])
    return [outlined(over(half, mirrored(half))) for half in halves]
