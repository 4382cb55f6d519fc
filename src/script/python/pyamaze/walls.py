"""A maze's walls in compact form: a byte for each cell, row by row, with a bit for each open side."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass

Cell = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
# They are in the order of the keys in `maze_map`.
SIDE_BITS = {"E": EAST, "W": WEST, "N": NORTH, "S": SOUTH}
OPPOSITE_BITS = {EAST: WEST, WEST: EAST, NORTH: SOUTH, SOUTH: NORTH}
STEPS = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}


@dataclass(frozen=True)
class Walls:
    rows: int
    cols: int
    open_sides: bytes

    def contains(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols

    def index(self, cell: Cell) -> int:
        return (cell[0] - 1) * self.cols + cell[1] - 1

    def cell(self, index: int) -> Cell:
        return index // self.cols + 1, index % self.cols + 1

    def shortest_path(self, start: Cell, goal: Cell) -> dict[Cell, Cell]:
        """From each cell to the next, by breadth-first search. It is empty if there is no way."""
        if not (self.contains(start) and self.contains(goal)):
            return {}
        offsets = side_offsets(self.cols)
        first, last = self.index(start), self.index(goal)
        parents = {first: first}
        queue = deque([first])
        while queue and last not in parents:
            here = queue.popleft()
            for bit, offset in offsets:
                if self.open_sides[here] & bit and here + offset not in parents:
                    parents[here + offset] = here
                    queue.append(here + offset)

        steps = []
        while last in parents and last != first:
            steps.append((self.cell(parents[last]), self.cell(last)))
            last = parents[last]
        return dict(reversed(steps))

    def without_openings_in_the_rim(self) -> Walls:
        sides = bytearray(self.open_sides)
        area = len(sides)
        for bit, rim in [
            (NORTH, range(self.cols)),
            (SOUTH, range(area - self.cols, area)),
            (WEST, range(0, area, self.cols)),
            (EAST, range(self.cols - 1, area, self.cols)),
        ]:
            for index in rim:
                sides[index] &= ~bit
        return Walls(self.rows, self.cols, bytes(sides))


def side_offsets(cols: int) -> list[tuple[int, int]]:
    """Each side's bit, and how far away in a row-by-row list the cell beyond it is."""
    return [(EAST, 1), (WEST, -1), (NORTH, -cols), (SOUTH, cols)]
