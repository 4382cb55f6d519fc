"""Computed animations of four frames each: portals, omens and puffs of smoke."""

from math import atan2, cos, hypot, sin, tau

from canvas import CLEAR, WHITE, Color, Sprite, outlined, paint, ramp, rgba

GREYS = ramp("141414 383838 707070 b4b4b4 ffffff")
GOLD = ramp("e89a2c ffd24a fff3b0")
SMOKE = ramp("ffffff dcd8e4 a8a0b8")
PORTAL_ARMS = 3


def _portal(frame: int) -> Sprite:
    def shade(x: int, y: int) -> Color:
        reach, angle = hypot(x - 7.5, y - 7.5), atan2(y - 7.5, x - 7.5)
        if reach > 7.2:
            return CLEAR
        if reach < 3:
            return GREYS[0]
        # Four frames turn it by one arm, so the loop has no jump.
        arm = (PORTAL_ARMS * angle / tau + reach * 0.24 - frame / 4) % 1
        level = 4 if arm < 0.3 else 3 if arm < 0.48 else 2 if arm < 0.66 else 1
        if reach > 6.2:
            return GREYS[max(3, level)]
        return GREYS[max(0, level - (reach < 4.4) - (reach < 3.5))]

    return outlined(paint(shade), GREYS[0])


def portal() -> list[Sprite]:
    return [_portal(frame) for frame in range(4)]


def _omen(radius: float, glint: int) -> Sprite:
    def shade(x: int, y: int) -> Color:
        dx, dy = abs(x - 7.5), abs(y - 7.5)
        reach = hypot(dx, dy)
        if min(dx, dy) < 1 and max(dx, dy) < glint:
            return WHITE if reach < 2 else GOLD[2]
        if abs(reach - radius) < 0.62:
            return GOLD[2 if min(dx, dy) < 1 else 1]
        return rgba("ffd24a38") if reach < radius else CLEAR

    return outlined(paint(shade), rgba("7c4410c0"))


def omen() -> list[Sprite]:
    return [_omen(6.6, 0), _omen(5.2, 1), _omen(3.8, 1), _omen(2.0, 5)]


def _puff(spread: float, size: float, has_core: bool) -> Sprite:
    angles = [lobe * tau / 5 - 1.3 for lobe in range(5)]
    lobes = [(7.5 + spread * cos(a), 7.5 + spread * sin(a)) for a in angles]
    lobes.sort(key=lambda lobe: -lobe[1])
    if has_core:
        lobes.insert(0, (7.5, 7.5))

    def shade(x: int, y: int) -> Color:
        for cx, cy in lobes:
            if hypot(x - cx, y - cy) <= size:
                light = hypot(x - cx + size * 0.3, y - cy + size * 0.35) / size
                return SMOKE[(light > 0.65) + (light > 1.05)]
        return CLEAR

    return outlined(paint(shade), rgba("4a4260c0"))


def puff() -> list[Sprite]:
    return [
        _puff(1.8, 2.3, True),
        _puff(3.8, 3.1, True),
        _puff(4.9, 2.2, False),
        _puff(5.9, 1.2, False),
    ]
