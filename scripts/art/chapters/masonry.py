"""A chapter's block walls and thin walls, laid out as in walls.py."""

import gridfile
from canvas import SIDES, TILE, Color, Sprite, blank, over, paint, pixel
from ground import numbered
from themes import Theme
from walls import BLOCK_FACE, DOWN, HALF, LEFT, RIGHT, THIN_FACE, UP, Shape, shadow

from chapters.chapter import Chapter

# How far a hedge's edge falls back at each pixel along a cell.
SCALLOPS = (1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)


def _scallop(position: int) -> int:
    return SCALLOPS[(position + HALF) % TILE]


class Masonry:
    def __init__(self, chapter: Chapter, theme: Theme) -> None:
        self.chapter, self.theme = chapter, theme
        self.tops = gridfile.load(chapter.name, numbered(theme.top))
        self.faces = gridfile.load(
            chapter.name, {**numbered(theme.face), "k": theme.line}
        )

    def block_row(self) -> list[Sprite]:
        return [self._block(mask) for mask in range(16)]

    def thin_row(self) -> list[Sprite]:
        return [blank()] + [self._thin(mask) for mask in range(1, 16)]

    def _surface(self, x: int, y: int, shift: int = 0) -> Color:
        u, v = (x + HALF) % TILE, (y + HALF) % TILE
        if leaves := self.chapter.leaves:
            return self.theme.top[min(4, max(0, leaves(u, v) + shift))]
        return pixel(self.tops["top"][0], u, v)

    def _edge(self, x: int, y: int, is_lit: bool) -> Color:
        if self.chapter.leaves:
            return self._surface(x, y, 2 if is_lit else -1)
        return self.theme.top[self.chapter.rim[not is_lit]]

    def _outline(self, mask: int) -> Shape:
        def square(x: int, y: int) -> bool:
            return bool(mask >> ((x >= HALF) + 2 * (y >= HALF)) & 1)

        def solid(x: int, y: int) -> bool:
            if not square(x, y):
                return False
            # Both count from the cell boundaries that cross in the tile's middle.
            across, down = int(abs(x - 7.5)), int(abs(y - 7.5))
            open_side, open_end = not square(15 - x, y), not square(x, 15 - y)
            if open_side and open_end and across + down < self.chapter.chamfer:
                return False
            return not self.chapter.leaves or not (
                (open_side and across < _scallop(y))
                or (open_end and down < _scallop(x))
            )

        return solid

    def _block(self, mask: int) -> Sprite:
        solid = self._outline(mask)

        def top(x: int, y: int) -> bool:
            has_face = not mask >> ((x >= HALF) + 2) & 1
            droop = 1 - _scallop(x + 3) if self.chapter.leaves else 0
            return solid(x, y) and not (has_face and y >= HALF - BLOCK_FACE + droop)

        def shade(x: int, y: int) -> Color:
            if not solid(x, y):
                return shadow(self.theme, solid, x, y, 4)
            if not all(solid(x + dx, y + dy) for dx, dy in SIDES):
                return self.theme.line
            if not top(x, y):
                if not self.chapter.leaves and (top(x - 1, y) or top(x + 1, y)):
                    return self.theme.line
                row = y - (HALF - BLOCK_FACE)
                return pixel(self.faces["face"][0], (x + HALF) % TILE, row)
            if not (solid(x, y - 2) and solid(x - 2, y) and top(x - 1, y)):
                return self._edge(x, y, True)
            if not top(x, y + 1):
                return self._edge(x, y, not self.chapter.leaves)
            if not (solid(x + 2, y) and top(x + 1, y)):
                return self._edge(x, y, False)
            return self._surface(x, y)

        return paint(shade)

    def _thin(self, mask: int) -> Sprite:
        def top(x: int, y: int) -> bool:
            # A hedge swells and narrows along its length.
            wide = 1 - _scallop(y) if self.chapter.leaves else 0
            tall = 1 - _scallop(x) if self.chapter.leaves else 0
            left = 1 - _scallop(y + 3) if self.chapter.leaves else 0
            column, row = 6 - left <= x <= 9 + wide, 5 - tall <= y <= 8
            return bool(
                (column and row)
                or (column and mask & (UP if y < HALF else DOWN))
                or (row and mask & (LEFT if x < HALF else RIGHT))
            )

        def solid(x: int, y: int) -> bool:
            return top(x, y) or (HALF < y <= HALF + THIN_FACE and top(x, HALF))

        def shade(x: int, y: int) -> Color:
            if top(x, y):
                if not (top(x, y - 1) and top(x - 1, y)):
                    return self._edge(x, y, True)
                if self.chapter.leaves:
                    return self._surface(x, y)
                is_level = 5 <= y <= 8 and mask & (LEFT | RIGHT)
                along, across = (x, y - 5) if is_level else (y, x - 6)
                return pixel(self.tops["thin-top"][0], along, across)
            if solid(x, y) and not (top(x - 1, y) or top(x + 1, y)):
                return pixel(self.faces["thin-face"][0], x, y - 9)
            # The face's last row is its own outline.
            if solid(x - 1, y) or solid(x + 1, y) or solid(x, y + 1):
                return self.theme.line
            return shadow(self.theme, solid, x, y, 3)

        # Posts mark ends and junctions; straight runs stay slim.
        if "post" not in self.tops or mask in (UP | DOWN, LEFT | RIGHT):
            return paint(shade)
        return over(paint(shade), self.tops["post"][0], 4, 3)
