"""Turns the three kinds of path into the cells that an agent stands on."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Union

from .walls import STEPS, Cell

MAX_STEPS = 5_000_000

# A cell to stand on, or "C" or "A" for a turn on the spot.
Step = Union[Cell, str]  # noqa: UP007, Python 3.9 evaluates this line.


@dataclass
class Route:
    kind: str
    steps: list[Step]
    # Whether it is a dict that would lead from the goal to the start.
    is_reversed: bool = False

    def end(self, start: Cell, goal: Cell) -> Cell:
        cells = [start, *(step for step in self.steps if isinstance(step, tuple))]
        return goal if goal in cells else cells[-1]


def to_cell(value: Any) -> Cell:
    try:
        row, column = map(operator.index, value)
    except (TypeError, ValueError):
        raise TypeError(f"{value!r:.60} is not a cell, such as (2, 5)") from None
    # Anything this far out is off every maze, and still fits Starhoard's numbers.
    return max(-99_999, min(row, 99_999)), max(-99_999, min(column, 99_999))


def follow(path: object, start: Cell, goal: Cell) -> Route:
    if isinstance(path, Mapping):
        cells = _follow_dict(path, start, goal)
        is_reversed = goal not in cells and start in _follow_dict(path, goal, start)
        return Route("dict", list(cells), is_reversed)
    if isinstance(path, str):
        return Route("str", _at_most_max_steps(_follow_moves(path, start)))
    if isinstance(path, Iterable):
        return Route("list", _at_most_max_steps(map(to_cell, path)))
    raise TypeError(f"a path is a dict, a list or a string, and this is {path!r:.60}")


def _follow_dict(path: Mapping[Cell, Any], cell: Cell, goal: Cell) -> list[Cell]:
    """It ends with the first cell that comes round again."""
    cells, seen = [], set()
    while cell != goal and cell not in seen and path.get(cell) is not None:
        seen.add(cell)
        cell = to_cell(path[cell])
        cells.append(cell)
    return cells


def _follow_moves(moves: str, cell: Cell) -> Iterable[Step]:
    for letter in filter(str.isalpha, moves.upper()):
        if letter in STEPS:
            cell = (cell[0] + STEPS[letter][0], cell[1] + STEPS[letter][1])
            yield cell
        elif letter in "CA":
            yield letter
        else:
            raise ValueError(f"{letter!r} is not a move; use N, S, E, W, C and A")


def _at_most_max_steps(steps: Iterable[Step]) -> list[Step]:
    kept = []
    for step in steps:
        kept.append(step)
        if len(kept) > MAX_STEPS:
            raise ValueError(f"a path has at most {MAX_STEPS:,} steps")
    return kept
