"""The title logo: gold letters with a star coin for the O."""

from math import atan2, cos, hypot, pi, sin, tau

import gridfile
from canvas import (
    CLEAR,
    SIDES,
    Color,
    Sprite,
    blank,
    opaque,
    outlined,
    over,
    paint,
    pixel,
    ramp,
    rgba,
)

WIDTH, HEIGHT = 208, 48
CAP_TOP = 9
COIN = 33
GOLD = ramp("fffbe0 ffec94 ffd24a f5ae32 dc8624 a85a1c")
DEPTH = ramp("8a4218 6e3018 542418")
NIGHT = ramp("4a3690 33256c")


def _doubled(glyph: Sprite) -> Sprite:
    """Double a glyph, cutting stair steps into smooth diagonals."""

    def shade(x: int, y: int) -> Color:
        gx, gy, dx, dy = x // 2, y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        across, down = pixel(glyph, gx + dx, gy), pixel(glyph, gx, gy + dy)
        behind = (pixel(glyph, gx - dx, gy), pixel(glyph, gx, gy - dy))
        return (
            across if across == down and across not in behind else pixel(glyph, gx, gy)
        )

    return paint(shade, glyph.width * 2, glyph.height * 2)


def _gilded(shape: Sprite) -> Sprite:
    def shade(x: int, y: int) -> Color:
        if not opaque(shape, x, y):
            return CLEAR
        north, east, south, west = (not opaque(shape, x + a, y + b) for a, b in SIDES)
        band = 1 + sum(y >= edge for edge in (6, 13, 20))
        if north:
            return GOLD[0]
        if south or east:
            return GOLD[min(5, band + 2)]
        return GOLD[max(0, band - 2)] if west else GOLD[band]

    return paint(shade, *shape.size)


def _star(radius: float) -> Sprite:
    """A five-pointed star whose arms each have a lit and a shaded facet."""

    def shade(x: int, y: int) -> Color:
        dx, dy = x - COIN // 2, y - COIN // 2
        angle = atan2(dx, -dy)
        arm = round(angle / (tau / 5))
        offset = angle - arm * tau / 5
        along, aside = hypot(dx, dy) * cos(offset), hypot(dx, dy) * abs(sin(offset))
        if aside > (radius - along) * 0.46:
            return CLEAR
        facing = arm * tau / 5 + (1.1 if offset > 0 else -1.1)
        return GOLD[round(1.9 - 2 * cos(facing + pi / 4))]

    return paint(shade, COIN, COIN)


def _coin() -> Sprite:
    def shade(x: int, y: int) -> Color:
        dx, dy = x - COIN // 2, y - COIN // 2
        reach = hypot(dx, dy)
        if reach > 16.4:
            return CLEAR
        if reach < 12.4:
            return NIGHT[hypot(dx - 1, dy - 2) > 11]
        light = (dx + dy) / reach
        if reach < 13.4:
            return GOLD[5 if light < 0.3 else 1]
        return GOLD[round(2.1 + light * (1.4 if reach > 15.3 else 0.7))]

    return over(paint(shade, COIN, COIN), _star(13))


def _extruded(image: Sprite) -> Sprite:
    def shade(x: int, y: int) -> Color:
        for step, color in enumerate((pixel(image, x, y), *DEPTH)):
            if opaque(image, x, y - step):
                return color
        return CLEAR

    return paint(shade, *image.size)


def logo() -> Sprite:
    art = gridfile.load("logo")
    letters = {
        letter: _gilded(_doubled(glyph))
        for letter, glyph in zip("STARHD", art["letters"], strict=True)
    }
    letters["O"] = _coin()
    word = [letters[letter] for letter in "STARHOARD"]
    x = (WIDTH - sum(glyph.width + 1 for glyph in word)) // 2
    image = blank(WIDTH, HEIGHT)
    for glyph in word:
        image = over(image, glyph, x, CAP_TOP + (26 - glyph.height) // 2)
        x += glyph.width + 1
    image = outlined(outlined(_extruded(image), rgba("3a1a1c")))
    large, small = art["twinkles"]
    twinkles = blank(WIDTH, HEIGHT)
    for sprite, left, top in ((large, 135, 1), (small, 2, 0), (small, 197, 35)):
        twinkles = over(twinkles, sprite, left, top)
    return over(image, outlined(twinkles))
