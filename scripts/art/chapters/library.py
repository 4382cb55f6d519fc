"""A flooded library, and a bookplate of it in sepia and faded bindings."""

from dataclasses import replace

from canvas import noise, ramp, rgba
from themes import DUNGEON, PARCHMENT

from chapters.chapter import Chapter, Pattern, washes

# Where each floor's four boards end. One that ends past the cell runs on into the next.
JOINTS = ((3, 16, 11, 16), (16, 7, 16, 14), (12, 16, 16, 5), (16, 16, 2, 16))


def _floorboards(variant: int) -> Pattern:
    def shade(x: int, y: int) -> int:
        board, row = divmod(y, 4)
        joint = JOINTS[variant][board]
        if row == 3 or x == joint:
            return 0
        if x == joint + 1:
            return 4
        tone = 2 + board % 2
        grain = noise((x + 3 * y) // 5, y, variant + 30)
        return tone - (grain < 0.16) + (grain > 0.7 and row == 0)

    return shade


LIBRARY = Chapter(
    name="library",
    dark=replace(
        DUNGEON,
        line=rgba("1e120e"),
        shadow=rgba("0c0e0898"),
        floor=ramp("2c2c22 37362a 3c3a2c 413e2f 484534"),
        top=ramp(
            "54301e 8c5430 b0743c c88c4c ecbc78 c05444 5484b4 589c68 e4d0a0 9868a0"
        ),
        face=ramp(
            "241410 4c2a1a 704024 8c5430 e0b058 a83830 386498 38784c c0a878 744880"
        ),
        mud=ramp("5c5c50 88887c a0a090 b4b4a0 d8d4c0 888c8c"),
        water=ramp("0c1428 121e3c 24407c 6c98c8"),
        sand=ramp("44182a 581e30 6c2838 84503c"),
    ),
    light=replace(
        PARCHMENT,
        line=rgba("38221a"),
        shadow=rgba("60401c50"),
        floor=ramp("d8c8a0 e8dcb8 eee3c2 f1e7c8 f6eed4"),
        top=ramp(
            "4c3020 7c5434 9c7044 b08454 d8b888 ac5848 58789c 648860 dcc89c 886488"
        ),
        face=ramp(
            "38221a 543624 704c30 8c643c dcb868 9c4438 486488 50744c c8b488 745074"
        ),
        mud=ramp("6c706c a4a8a0 b8bcb4 c8ccc4 f4f4ec a0a4ac"),
        water=ramp("283454 38486c 586c94 b4c4d4"),
        sand=ramp("d8a898 e4bca8 d49c8c f0d8b0"),
    ),
    floor=_floorboards,
    rim=(4, 1),
    chamfer=0,
    washes=washes(
        "stpuvabc", ramp("c0b08c fcf8e8 d8c8a0 b0bc84 90a468 c0d0d0 94b0c0 c89c88")
    ),
)
