"""The maze that a program makes, searches and runs."""

from __future__ import annotations

import contextlib
import operator
import os
from collections.abc import Mapping
from typing import Any, NoReturn

from . import maze_files
from .agents import agent
from .carving import PATTERN_BITS, carve
from .colors import COLOR, to_color
from .ends import Ends
from .paths import to_cell
from .reads import Sides
from .recording import MazeRecord, TraceRecord
from .session import current_session
from .walls import EAST, NORTH, SIDE_BITS, SOUTH, STEPS, WEST, Cell, Walls

MAX_SIDE = 2048
ALL_SHUT = dict.fromkeys(SIDE_BITS, 0)
# What each set of side bits opens in a cell's dict.
OPENINGS = [
    {side: 1 for side, bit in SIDE_BITS.items() if bit & bits} for bits in range(16)
]


class maze:
    """A cell is `(row, column)` from 1, with row 1 at the top."""

    grid: list[Cell]
    _ends: Ends

    def __init__(self, rows: int = 10, cols: int = 10) -> None:
        self._record = MazeRecord()
        self._agents: list[agent] = []
        self._path: dict[Cell, Cell] | None = None
        self._created: Walls | None = None
        self.markCells: list[Cell] = []
        self.theme = COLOR.dark
        self._resize(*(current_session().size() or (rows, cols)))
        current_session().add_maze(self)

    def CreateMaze(
        self,
        x: int = 1,
        y: int = 1,
        pattern: str | None = None,
        loopPercent: float = 0,
        saveMaze: bool = False,
        loadMaze: str | os.PathLike[str] | None = None,
        theme: COLOR | str = COLOR.dark,
    ) -> None:
        session = current_session()
        self.theme = to_color(theme)
        self._record.is_light = self.theme is COLOR.light

        walls = self._choose_walls(pattern, loopPercent, loadMaze)
        if (walls.rows, walls.cols) != self._ends.corner:
            self._resize(walls.rows, walls.cols)
        self.rows, self.cols = walls.rows, walls.cols
        self._ends = Ends((walls.rows, walls.cols), to_cell((x, y)))
        if session.level:
            self._ends.levels_start = session.level.start
            self._ends.levels_goal = session.level.goal
        if not walls.contains(self._ends.goal):
            size = f"{walls.rows} rows and {walls.cols} columns"
            raise ValueError(f"the goal {self._ends.goal} is not in a maze of {size}")

        for cell in self.grid:
            self.maze_map[cell].update(OPENINGS[walls.open_sides[walls.index(cell)]])
        self._created, self._path = walls, None
        self._record.walls = [walls]
        self._record.goal = self._ends.goal
        if saveMaze and not loadMaze and session.may_save_mazes:
            maze_files.save(walls)

    def tracePath(
        self,
        d: Mapping[agent, object],
        kill: bool = False,
        delay: float = 300,
        showMarked: bool = False,
    ) -> None:
        if not isinstance(d, Mapping) or not all(isinstance(a, agent) for a in d):
            raise TypeError("tracePath takes a dict from agents to paths: {a: path}")
        if any(a._parentMaze is not self for a in d):
            raise ValueError("tracePath was given an agent of another maze")
        if any(path is self._path for path in d.values()):
            self._ends.is_start_known = self._ends.is_goal_known = True

        self._update_record()
        walls = len(self._record.walls) - 1
        paths = [a._trace(path, walls) for a, path in d.items()]
        self._record.goal = self._ends.goal_in_use()
        milliseconds = max(1, min(round(delay), 60_000))
        self._record.traces.append(
            TraceRecord(paths, bool(kill), milliseconds, bool(showMarked))
        )

    def enableArrowKey(self, a: agent) -> None:
        self._record.arrow_keys = a._number

    def enableWASD(self, a: agent) -> None:
        self._record.wasd_keys = a._number

    def run(self) -> None:
        current_session().show(self._record)
        for a in self._agents:
            a._cell = a._next_start

    @property
    def path(self) -> dict[Cell, Cell]:
        # Few programs want it, so it is found when it is first asked for.
        if self._path is None:
            walls, ends = self._created, self._ends
            self._path = walls.shortest_path(ends.start, ends.goal) if walls else {}
        return self._path

    @path.setter
    def path(self, path: dict[Cell, Cell]) -> None:
        self._path = path

    @property
    def _goal(self) -> Cell:
        self._ends.is_goal_known = True
        return self._ends.goal

    @_goal.setter
    def _goal(self, cell: Cell) -> None:
        self._ends.levels_goal = None
        self._ends.programs_goal = self._record.goal = to_cell(cell)

    @property
    def _win(self) -> NoReturn:
        raise NotImplementedError(
            "drawing on Tk's _win or _canvas is not supported, as Starhoard has no Tk window; "
            "use agents, footprints and textLabel"
        )

    _canvas = _win

    def _Open_East(self, x: int, y: int) -> None:
        self._open((x, y), "E", "W")

    def _Open_West(self, x: int, y: int) -> None:
        self._open((x, y), "W", "E")

    def _Open_North(self, x: int, y: int) -> None:
        self._open((x, y), "N", "S")

    def _Open_South(self, x: int, y: int) -> None:
        self._open((x, y), "S", "N")

    def _open(self, cell: Cell, side: str, opposite: str) -> None:
        self.maze_map[cell][side] = 1
        beyond = (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1])
        if beyond in self.maze_map:
            self.maze_map[beyond][opposite] = 1

    def _resize(self, rows: int, cols: int) -> None:
        rows, cols = operator.index(rows), operator.index(cols)
        if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
            raise ValueError(
                f"a maze has from 1 to {MAX_SIDE} rows, and as many columns"
            )
        self.rows, self.cols = rows, cols
        self._ends = Ends((rows, cols))
        self.grid = [(r, c) for c in range(1, cols + 1) for r in range(1, rows + 1)]
        self.maze_map: dict[Cell, dict[str, int]] = {}
        for cell in self.grid:
            sides = self.maze_map[cell] = Sides(ALL_SHUT)
            sides.cell, sides.log = cell, self._record.reads
        self._record.walls = [Walls(rows, cols, bytes(rows * cols))]

    def _choose_walls(
        self, pattern: str | None, loops: float, file: str | os.PathLike[str] | None
    ) -> Walls:
        session = current_session()
        if session.level:
            return session.level.walls

        rows, cols = self._ends.corner
        if session.trial_loops is not None:
            # A trial takes only the size of a file, which a teacher may not have been sent.
            if file and not session.size():
                with contextlib.suppress(FileNotFoundError):
                    walls = self._load(file)
                    rows, cols = walls.rows, walls.cols
            return carve(rows, cols, None, session.trial_loops, session.maze_rng())
        if file:
            return self._load(file)

        pattern = pattern.lower() if pattern else None
        known_pattern = pattern if pattern in PATTERN_BITS else None
        return carve(rows, cols, known_pattern, loops, session.maze_rng())

    def _load(self, file: str | os.PathLike[str]) -> Walls:
        session = current_session()
        path = maze_files.find(os.fspath(file), session)
        session.maze_files.append(path)
        return maze_files.load(path, session)

    def _update_record(self) -> None:
        """Takes in what the program may have changed, without counting it as a read."""
        rows, cols = self._ends.corner
        sides = bytearray(rows * cols)
        is_open: Any = dict.get
        for (row, column), cell in self.maze_map.items():
            if 1 <= row <= rows and 1 <= column <= cols:
                sides[(row - 1) * cols + column - 1] = (
                    (NORTH if is_open(cell, "N") else 0)
                    + (EAST if is_open(cell, "E") else 0)
                    + (SOUTH if is_open(cell, "S") else 0)
                    + (WEST if is_open(cell, "W") else 0)
                )
        walls = Walls(rows, cols, bytes(sides)).without_openings_in_the_rim()
        if walls != self._record.walls[-1]:
            self._record.walls.append(walls)
        self._record.marked = [to_cell(cell) for cell in self.markCells]
