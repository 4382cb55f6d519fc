"""An overgrown hedge garden at dusk, and a herbalist's plate of it."""

from dataclasses import replace
from math import hypot

from canvas import TILE, noise, ramp, rgba
from themes import DUNGEON, PARCHMENT

from chapters.chapter import Chapter, Pattern, washes

# The centres of the clumps of leaves on a hedge.
CLUMPS = ((2, 1), (8, 2), (13, 0), (5, 6), (11, 6), (0, 7), (3, 11), (8, 11), (14, 12))
# Centre, half width and half height of each floor's stepping stones.
STONES = (
    ((7.5, 7.5, 5.6, 5.0),),
    ((5.0, 5.0, 3.8, 3.4), (10.5, 11.0, 3.8, 3.0)),
    ((8.0, 7.5, 5.0, 5.6),),
    ((10.0, 4.5, 4.0, 3.0), (6.0, 11.0, 4.4, 3.2)),
)


def _wrapped(offset: int) -> int:
    return (offset + TILE // 2) % TILE - TILE // 2


def _leaves(x: int, y: int) -> int:
    offsets = ((_wrapped(x - cx), _wrapped(y - cy)) for cx, cy in CLUMPS)
    dx, dy = min(offsets, key=lambda offset: hypot(*offset))
    light = hypot(dx + 0.6, dy + 1.1) + noise(x, y, 3) * 0.9
    return 4 - sum(light > step for step in (1.3, 2.7, 3.8, 4.7))


def _lawn(variant: int) -> Pattern:
    def stone(x: int, y: int) -> bool:
        return any(
            abs((x - cx) / wide) ** 2.8 + abs((y - cy) / high) ** 2.8
            < 0.85 + noise(x // 2, y // 2, variant) * 0.3
            for cx, cy, wide, high in STONES[variant]
        )

    def shade(x: int, y: int) -> int:
        if stone(x, y):
            if not stone(x, y - 1):
                return 7
            return 5 if noise(x // 2, y, variant + 9) < 0.08 else 6
        if stone(x, y - 1):
            return 0
        for below, step in enumerate((4, 3, 1)):
            if noise(x, y - below, variant + 20) < 0.09:
                return step
        return 2

    return shade


GARDEN = Chapter(
    name="garden",
    dark=replace(
        DUNGEON,
        line=rgba("0e2420"),
        shadow=rgba("06141c98"),
        floor=ramp("24383a 28423e 2c4842 325248 3a5e4c 404e4e 455352 4c5b58"),
        top=ramp("3c7c40 4e9644 68b04c 88c858 b4e070 f088b0 ffe0ec"),
        face=ramp("143428 1c4830 265c36 367440 4e9048 e878a4 ffe0ec"),
        mud=ramp("33221c 573a24 6c4a2c 845c36 b89060"),
        grass=ramp("3c6030 4c7436 62903e 9cbc58"),
    ),
    light=replace(
        PARCHMENT,
        line=rgba("24402a"),
        shadow=rgba("40683c50"),
        floor=ramp("c8cc9c dce2b4 e2e8bc d2dca6 c4d298 eae6c6 f2eed2 f7f4de"),
        top=ramp("4c7844 648e50 7ca45e 96b870 bcd490 d8647c fbecdc"),
        face=ramp("2c4c30 3c6038 4c7444 648c50 80a460 d8647c fbecdc"),
        mud=ramp("5c4028 94704a ac885c bc9a6c e0c898"),
    ),
    floor=_lawn,
    rim=(4, 1),
    chamfer=3,
    washes=washes("vupqbcg", ramp("7ca45e a4bc80 d8848c b8546c 7c90c0 d8b050 b8b490")),
    leaves=_leaves,
)
