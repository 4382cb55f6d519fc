"""Block walls and thin walls: rows 1 and 2 of a tile sheet.

Both kinds are centred on a grid vertex. A shape is described by predicates that
also answer for pixels just outside the tile, so rims and shadows join up.
"""

from collections.abc import Callable

import gridfile
from canvas import CLEAR, SIDES, TILE, Color, Sprite, blank, fade, mix, paint, pixel
from ground import numbered
from themes import Style, Theme

Shape = Callable[[int, int], bool]

HALF = TILE // 2
BLOCK_FACE = 7
THIN_FACE = 4
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8


def _texture(theme: Theme, part: str) -> Sprite:
    colors = theme.top if part == "top" else theme.face
    drawings = gridfile.load("walls", {**numbered(colors), "k": theme.line})
    return drawings[f"{theme.style.name.lower()}-{part}"][0]


def shadow(theme: Theme, solid: Shape, x: int, y: int, reach: int) -> Color:
    for step in range(1, reach + 1):
        if solid(x - step, y - step) or solid(x - step, y - 1) or solid(x, y - step):
            return fade(theme.shadow, 1 - (step - 1) / reach)
    return CLEAR


def _block(theme: Theme, mask: int, stone: Sprite, bricks: Sprite) -> Sprite:
    def solid(x: int, y: int) -> bool:
        return bool(mask >> ((x >= HALF) + 2 * (y >= HALF)) & 1)

    def top(x: int, y: int) -> bool:
        return solid(x, y) and solid(x, y + BLOCK_FACE)

    def near(x: int, y: int, distance: int) -> list[bool]:
        return [not top(x + dx * distance, y + dy * distance) for dx, dy in SIDES]

    def shade(x: int, y: int) -> Color:
        if not solid(x, y):
            return shadow(theme, solid, x, y, 4)
        bare = [not solid(x + dx, y + dy) for dx, dy in SIDES]
        if bare[0] and (bare[1] or bare[3]):
            return fade(theme.shadow, 0.5)
        if any(bare):
            return theme.line
        u, v = (x + HALF) % TILE, (y + HALF) % TILE
        if not top(x, y):
            if top(x - 1, y) or top(x + 1, y):
                return theme.line
            return pixel(bricks, u, v - (TILE - BLOCK_FACE))
        if not all(solid(x + dx, y - 1) for dx in (-1, 1)):
            return theme.top[4]
        _, east, south, west = near(x, y, 1)
        if south or west or not solid(x, y - 2) or not solid(x - 2, y):
            return theme.top[4]
        if east or not solid(x + 2, y):
            return theme.top[0]
        return pixel(stone, u, v)

    return paint(shade)


def block_row(theme: Theme) -> list[Sprite]:
    stone, bricks = _texture(theme, "top"), _texture(theme, "face")
    return [_block(theme, mask, stone, bricks) for mask in range(16)]


def _thin_top(theme: Theme, top: Shape, x: int, y: int) -> Color:
    lit = not top(x, y - 1) or not top(x - 1, y)
    if theme.style is Style.INK:
        return mix(theme.line, theme.top[0], 1.0 if lit else 0.45)
    if lit:
        return theme.top[4]
    runs_down = top(x, y - 3) and top(x, y + 3)
    runs_across = top(x - 3, y) and top(x + 3, y)
    joint = (runs_down and y % HALF == 3) or (runs_across and x % HALF == 3)
    if joint or not top(x + 1, y):
        return theme.top[1]
    return mix(theme.top[3], theme.top[4], 0.25)


def _thin(theme: Theme, mask: int, bricks: Sprite) -> Sprite:
    def top(x: int, y: int) -> bool:
        column, row = 6 <= x <= 9, 5 <= y <= 8
        return bool(
            (column and row)
            or (column and mask & (UP if y < HALF else DOWN))
            or (row and mask & (LEFT if x < HALF else RIGHT))
        )

    def solid(x: int, y: int) -> bool:
        return top(x, y) or top(x, y - THIN_FACE)

    def shade(x: int, y: int) -> Color:
        if top(x, y):
            return _thin_top(theme, top, x, y)
        if solid(x, y):
            beside_top = top(x - 1, y) or top(x + 1, y)
            return theme.line if beside_top else pixel(bricks, x, y - 9)
        # The face's last row is its own outline, and ink needs none at all.
        edge = solid(x - 1, y) or solid(x + 1, y) or solid(x, y + 1)
        if edge and theme.style is not Style.INK:
            return theme.line
        if edge and not (top(x - 1, y) or top(x + 1, y) or top(x, y + 1)):
            return theme.line
        return shadow(theme, solid, x, y, 3)

    return paint(shade)


def thin_row(theme: Theme) -> list[Sprite]:
    bricks = _texture(theme, "thin-face")
    return [blank()] + [_thin(theme, mask, bricks) for mask in range(1, 16)]
