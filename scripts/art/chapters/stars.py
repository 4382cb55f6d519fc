"""A midnight observatory, and a star chart of it in blue ink and gilt."""

from dataclasses import replace

from canvas import ramp, rgba
from themes import DUNGEON, PARCHMENT

from chapters.chapter import Chapter, Pattern, washes

# Each floor's flecks and their steps. They are dim, so that none passes for a pickup.
FLECKS = (
    {(4, 5): 5, (11, 10): 4},
    {(10, 3): 4, (5, 11): 4},
    {(12, 7): 6, (6, 3): 4, (4, 10): 4},
    {(7, 12): 5},
)


def _night_sky(variant: int) -> Pattern:
    def shade(x: int, y: int) -> int:
        # The distance to the nearest corner, where four slabs leave room for an inlay.
        corner = min(x + 1, 15 - x) + min(y + 1, 15 - y)
        if corner < 2:
            return 4
        if corner == 2 or 15 in (x, y):
            return 0
        return FLECKS[variant].get((x, y), 3 if corner == 3 or 0 in (x, y) else 2)

    return shade


STARS = Chapter(
    name="stars",
    dark=replace(
        DUNGEON,
        line=rgba("120e2c"),
        shadow=rgba("06041c90"),
        floor=ramp("1a1c46 1e2250 222858 272e62 404c8c 6878b8 98a8dc"),
        top=ramp("6c58b0 8470c8 9884d8 a896e2 d0c4f8 a06c2c dca848 ffe498"),
        face=ramp("1c1444 34246c 4c3890 6c58b0 a896e2 a06c2c dca848 ffe498"),
        mud=ramp("38184c 5c2468 742c78 98408c f0a0d0"),
    ),
    light=replace(
        PARCHMENT,
        line=rgba("222858"),
        shadow=rgba("3c489048"),
        floor=ramp("c4c8d4 dcdee0 e8e8e4 eeeee8 b4bcd4 94a0c8 c0a050"),
        top=ramp("4c5494 606aa8 727eb8 8490c4 b8c2e0 94702c cca450 f0dc9c"),
        face=ramp("2c3468 485490 7884b8 a8b2d4 e0e4ec 94702c cca450 f0dc9c"),
        mud=ramp("68406c a474a0 b88cb0 cca4c0 f8ecec"),
    ),
    floor=_night_sky,
    rim=(7, 6),
    chamfer=2,
    washes=washes("stabc", ramp("c4c8dc 94a0c8 d8ecf0 78b0d8 4070b8")),
)
