"""The agents that walk a maze or mark its cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .colors import COLOR, to_color
from .paths import follow, to_cell
from .recording import AgentRecord, PathRecord
from .walls import Cell

if TYPE_CHECKING:
    from .mazes import maze


class agent:
    """`x` is its row and `y` its column, both from 1."""

    def __init__(
        self,
        parentMaze: maze,
        x: int | None = None,
        y: int | None = None,
        shape: str = "square",
        goal: Cell | None = None,
        filled: bool = False,
        footprints: bool = False,
        color: COLOR | str = COLOR.blue,
    ) -> None:
        if shape not in ("square", "arrow"):
            raise ValueError(f"{shape!r} is not a shape; choose 'square' or 'arrow'")
        self.shape = shape
        self.filled = filled
        self.footprints = footprints
        self.color = to_color(color)
        self._parentMaze = parentMaze
        self._own_goal = None if goal is None else to_cell(goal)
        self._is_placed = x is not None or y is not None

        row, column = parentMaze._ends.start
        start = to_cell((row if x is None else x, column if y is None else y))
        # Where its next path begins, which is ahead of `position` until the maze is run.
        self._cell = self._next_start = start
        self._record = AgentRecord(
            self.color.name, shape, bool(filled), bool(footprints), [start]
        )
        self._number = len(parentMaze._agents)
        parentMaze._agents.append(self)
        parentMaze._record.agents.append(self._record)

    @property
    def position(self) -> Cell:
        self._parentMaze._ends.is_start_known |= not self._is_placed
        return self._cell

    @position.setter
    def position(self, cell: Cell) -> None:
        self._cell = self._next_start = to_cell(cell)
        self._is_placed = True
        self._record.placed_on.append(self._cell)

    @property
    def x(self) -> int:
        return self.position[0]

    @x.setter
    def x(self, row: int) -> None:
        self.position = (row, self._cell[1])

    @property
    def y(self) -> int:
        return self.position[1]

    @y.setter
    def y(self, column: int) -> None:
        self.position = (self._cell[0], column)

    @property
    def goal(self) -> Cell:
        return self._own_goal or self._parentMaze._goal

    @goal.setter
    def goal(self, cell: Cell) -> None:
        self._own_goal = to_cell(cell)

    def _trace(self, path: object, walls: int) -> PathRecord:
        ends = self._parentMaze._ends
        if not self._is_placed and not ends.is_start_known:
            self._cell = self._next_start = self._record.placed_on[0] = ends.corner
        self._is_placed = True

        start, goal = self._next_start, self._own_goal or ends.goal_in_use()
        route = follow(path, start, goal)
        self._next_start = route.end(start, goal)
        return PathRecord(
            self._number, start, goal, route.kind, route.steps, route.is_reversed, walls
        )
