"""A volcanic forge, and a smith's drawing of it in charcoal and red chalk."""

from dataclasses import replace

from canvas import noise, ramp, rgba
from themes import DUNGEON, PARCHMENT

from chapters.chapter import Chapter, Pattern, washes


def _firebricks(variant: int) -> Pattern:
    """A basket weave: pairs of bricks that lie and stand by turns."""

    def shade(x: int, y: int) -> int:
        along, across = (x, y) if x // 8 == y // 8 else (y, x)
        if 15 in (x, y):
            return 0
        if along % 8 == 7 or across % 4 == 3:
            return 1
        is_pale = noise(along // 8, across // 4, variant) < 0.4
        is_lit = across % 4 == 0 and noise(x, y, variant) < 0.75
        return 2 + is_pale + is_lit

    return shade


FORGE = Chapter(
    name="forge",
    dark=replace(
        DUNGEON,
        line=rgba("1c1014"),
        shadow=rgba("1c060890"),
        floor=ramp("3a2222 432826 4c2e2a 52332c 59382f"),
        top=ramp("544c58 746c78 8c8490 9c949c c4b8b4 c8401c ff8428 ffd060"),
        face=ramp("201820 342c38 484050 5c5464 8c8490 b8301c ff7c24 ffd860"),
        mud=ramp("140e18 201c2c 2a2838 444460 9094b8"),
        water=ramp("a82810 d84818 ff8428 ffe070"),
    ),
    light=replace(
        PARCHMENT,
        line=rgba("2c1c1c"),
        shadow=rgba("9c402050"),
        floor=ramp("dcb490 e8c8a4 f2d8b6 f4dcbc f7e3c6"),
        top=ramp("4c4040 645856 7c706c 8c807a b4a69a b03c20 dc6830 f4b058"),
        face=ramp("382828 504040 685854 80706a b4a69a a83820 dc6830 f4c068"),
        mud=ramp("6c5860 a09098 b4a4a8 c8bab8 f4ece4"),
        water=ramp("b85030 e08450 f0a860 fce4a8"),
    ),
    floor=_firebricks,
    rim=(4, 0),
    chamfer=0,
    washes=washes("stcde", ramp("c89c78 dcbc98 a88068 d88050 c85430")),
)
