"""The works of a tower clock, and a clockmaker's tinted engraving of them."""

from dataclasses import replace

from canvas import noise, ramp, rgba
from themes import DUNGEON, PARCHMENT

from chapters.chapter import Chapter, Pattern, washes

RIVETS = {(x, y) for x in (2, 12) for y in (2, 12)}
# The raised bars of a tread plate, which slant one way and the other by turns.
TREAD = {
    (x + step * slant, y + step)
    for x, y, slant in ((5, 5, 1), (9, 5, -1), (6, 8, -1), (8, 8, 1))
    for step in (0, 1)
}


def _steel_plates(variant: int) -> Pattern:
    def shade(x: int, y: int) -> int:
        if 15 in (x, y):
            return 0
        if (x, y) in RIVETS or (variant == 3 and (x, y) in TREAD):
            return 4
        if (x, y - 1) in RIVETS:
            return 1
        is_brushed = noise((x + 2 * y) // 5, y, variant + 40) < 0.14
        return 3 if 0 in (x, y) or is_brushed else 2

    return shade


CLOCK = Chapter(
    name="clock",
    dark=replace(
        DUNGEON,
        line=rgba("10181c"),
        shadow=rgba("040a1090"),
        floor=ramp("2a3036 30373e 3a424a 3f4850 535d66"),
        top=ramp("245c58 38887c 4ca08c 60b49c 94dcbc 8c6428 cc9c40 f4d880"),
        face=ramp("10242a 1c4444 286058 38887c 60b49c 74501e b08030 e4c068"),
        mud=ramp("2c2030 4a3850 5c4864 887898 a8b0b8 603c7c 286c74 847830"),
        water=ramp("0c0a0c 342418 60421e 987034 3c444c 68747c"),
        sand=ramp("383428 464030 6c5c34 887040"),
    ),
    light=replace(
        PARCHMENT,
        line=rgba("1e3030"),
        shadow=rgba("30545050"),
        floor=ramp("c4c4b4 d0d0c0 e6e4d4 ece9da b8bcb0"),
        top=ramp("305854 4c8074 609484 74a894 a8ccb4 80602c c09848 ecd490"),
        face=ramp("243838 34504c 446c64 5c8c7c 8cb8a0 74542c b08c44 e0c880"),
        mud=ramp("38343c 605c64 747078 908c94 ece8e0 9878a8 68a0a0 b8a868"),
        water=ramp("30241c 584028 886434 c09c58 545c60 909898"),
        sand=ramp("e0d0a0 eee0b4 d4b874 c0a05c"),
    ),
    floor=_steel_plates,
    rim=(7, 6),
    chamfer=1,
    washes=washes("stabc", ramp("b4b8ac 949c98 c4a460 dcc488 f4f2e6")),
)
