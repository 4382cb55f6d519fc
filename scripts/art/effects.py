"""Shapes that are easier to compute than to draw: blasts, bursts and glows."""

from math import atan2, cos, hypot, sin, tau

from canvas import CLEAR, WHITE, Color, Sprite, blank, fade, outlined, paint, ramp, rgba

FIRE = ramp("ffffff fff3b0 ffd24a ff9a3d e8482c")
SMOKE = ramp("b4aab4 8a8092 625a70")
SCORCH = rgba("7c2228")
# Centre and radius of each billow, back to front.
BILLOWS = (
    (6.6, 4.2, 3.8),
    (11.4, 5.6, 3.2),
    (3.6, 7.4, 3.2),
    (11.0, 10.6, 3.7),
    (5.8, 11.0, 3.8),
    (7.8, 7.4, 3.0),
)


def _fireball(radius: float, lobes: int, depth: float, heat: float) -> Sprite:
    def shade(x: int, y: int) -> Color:
        dx, dy = x - 7.5, y - 7.5
        reach = hypot(dx, dy) / (radius + depth * cos(lobes * atan2(dy, dx)))
        if reach > 1:
            return CLEAR
        return FIRE[min(4, max(0, int(reach * 5.4 - heat)))]

    return outlined(paint(shade), SCORCH)


def _billows(colors: tuple[Color, ...], shrink: float, rise: float) -> Sprite:
    def shade(x: int, y: int) -> Color:
        for cx, cy, radius in reversed(BILLOWS):
            dx, dy, size = x - cx, y - cy + rise, radius - shrink
            if hypot(dx, dy) <= size:
                light = hypot(dx + size * 0.3, dy + size * 0.35) / size
                return colors[(light > 0.55) + (light > 1.0)]
        return CLEAR

    return paint(shade)


def explosion() -> list[Sprite]:
    smoke = outlined(_billows(SMOKE, 0.8, 0.6), rgba("3a324890"))
    return [
        _fireball(6.0, 8, 1.7, 2.2),
        _fireball(8.0, 8, -0.9, 0.5),
        outlined(_billows(FIRE[2:], 0, 0), SCORCH),
        smoke,
    ]


def _burst(inner: float, outer: float, color: Color) -> Sprite:
    image = blank()
    for ray in range(8):
        scale = 0.8 if ray % 2 else 1.0
        for step in range(round(inner * 2), round(outer * 2) + 1):
            distance, angle = step / 2 * scale, ray * tau / 8
            spot = (7 + round(distance * cos(angle)), 7 + round(distance * sin(angle)))
            image.putpixel(spot, FIRE[2] if ray % 2 else color)
    return outlined(image, rgba("a85a1870"))


def sparkle_burst() -> list[Sprite]:
    return [
        _burst(0, 2.5, WHITE),
        _burst(1, 5, WHITE),
        _burst(4.5, 6.5, FIRE[1]),
        _burst(7, 7, FIRE[2]),
    ]


def drop_shadow() -> Sprite:
    def shade(x: int, y: int) -> Color:
        reach = hypot((x - 7.5) / 6.4, (y - 13.5) / 2.5)
        return fade(rgba("100a1c"), 0.42 if reach < 0.72 else 0.22 if reach < 1 else 0)

    return paint(shade)


def hazard() -> Sprite:
    def shade(x: int, y: int) -> Color:
        near, far = sorted((min(x, 15 - x), min(y, 15 - y)))
        if near == 0:
            return WHITE if far < 4 else CLEAR
        if near == 1:
            return WHITE if far == 1 else CLEAR
        return fade(WHITE, 0.6) if (x + y) % 6 in (2, 3, 4) else CLEAR

    return paint(shade)


def glow(size: int = 64) -> Sprite:
    middle = (size - 1) / 2

    def shade(x: int, y: int) -> Color:
        reach = min(1.0, hypot(x - middle, y - middle) / middle)
        return fade(WHITE, (1 - reach * reach) ** 3)

    return paint(shade, size, size)
