"""Floors, terrain and mud: rows 0 and 3 of a tile sheet."""

from collections.abc import Sequence
from math import sin, tau

import gridfile
from canvas import (
    CLEAR,
    SIDES,
    TILE,
    Color,
    Sprite,
    blank,
    fade,
    mix,
    noise,
    over,
    paint,
    pixel,
)
from themes import Theme


def numbered(colors: Sequence[Color]) -> dict[str, Color]:
    """Map a ramp to the digits that stand for it in a grid file."""
    return {str(index): color for index, color in enumerate(colors)}


def _floors(theme: Theme) -> list[Sprite]:
    drawings = gridfile.load("floors", numbered(theme.floor))
    name = theme.style.name.lower()
    plain = drawings[name]
    details = zip(plain, drawings[f"{name}-details"], strict=True)
    return plain + [over(floor, detail, 2, 2) for floor, detail in details]


def _terrain(name: str, colors: Sequence[Color] = (), grid: str = "terrain") -> Sprite:
    palette = numbered(colors)
    drawings = gridfile.load("terrain", palette) | gridfile.load(grid, palette)
    return drawings[name][0]


def _diagram_floor(theme: Theme) -> Sprite:
    seam = mix(theme.floor[0], theme.floor[2], 0.45)
    return paint(lambda x, y: seam if TILE - 1 in (x, y) else theme.floor[2])


def ground_row(theme: Theme) -> list[Sprite]:
    return _floors(theme) + terrain_tiles(theme)


def terrain_tiles(theme: Theme, grid: str = "terrain") -> list[Sprite]:
    """A ground that `grid` has a drawing of replaces the usual one."""
    return [
        _terrain("rough"),
        _terrain("block"),
        _terrain("water", theme.water, grid),
        _terrain("grass", theme.grass, grid),
        _terrain("sand", theme.sand, grid),
        _terrain("ice", theme.ice, grid),
        _diagram_floor(theme),
        blank(),
    ]


def _blend(position: int) -> float:
    """Flat near the tile's edges, so that neighbouring tiles agree there."""
    amount = min(1.0, max(0.0, (position - 1.5) / 12))
    return amount * amount * (3 - 2 * amount)


def _is_mud(mask: int, x: int, y: int) -> bool:
    across, down = _blend(x), _blend(y)
    upper = (mask & 1) * (1 - across) + (mask >> 1 & 1) * across
    lower = (mask >> 2 & 1) * (1 - across) + (mask >> 3 & 1) * across
    # The ripple repeats every tile, which keeps the shoreline continuous.
    u, v = x / TILE * tau, y / TILE * tau
    ripple = sin(2 * u + 0.6) + sin(2 * v + 2.1) + sin(u + v + 1.0)
    return upper * (1 - down) + lower * down + 0.06 * ripple > 0.54


def _mud(theme: Theme, mask: int, surface: Sprite) -> Sprite:
    def body(x: int, y: int) -> bool:
        return _is_mud(mask, x, y)

    def shade(x: int, y: int) -> Color:
        neighbours = [body(x + dx, y + dy) for dx, dy in SIDES]
        if not body(x, y):
            if any(neighbours):
                return fade(theme.mud[1], 0.3)
            near = any(body(x + 2 * dx, y + 2 * dy) for dx, dy in SIDES)
            return theme.mud[1] if near and noise(x, y, 5) < 0.14 else CLEAR
        if not all(neighbours):
            return theme.mud[0]
        if not body(x, y - 2):
            return theme.mud[3]
        if not body(x, y + 2):
            return theme.mud[1]
        return pixel(surface, (x + TILE // 2) % TILE, (y + TILE // 2) % TILE)

    return paint(shade)


def mud_tiles(theme: Theme, surface: Sprite) -> list[Sprite]:
    return [_mud(theme, mask, surface) for mask in range(16)]


def mud_row(theme: Theme) -> list[Sprite]:
    return mud_tiles(theme, _terrain("mud", theme.mud))
