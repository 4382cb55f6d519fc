"""Notices which cells' walls a program reads, which is the order of its search."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .walls import Cell

# The lab has room for this many beside its own A*.
MAX_SEARCHES = 3


class ReadLog:
    """The cells that were read, as one list for each different search."""

    def __init__(self) -> None:
        self.cells: set[Cell] = set()
        self.last: Cell | None = None
        self._finished: list[dict[Cell, None]] = []
        self._current: dict[Cell, None] = {}
        self._root: Cell | None = None

    def add(self, cell: Cell) -> None:
        # A walker comes back to its start from next door. A jump to it begins another search.
        if cell == self._root and self.last and not _are_neighbours(cell, self.last):
            self._finished = self._with_current()
            self._current = {}
        self._root = self._root or cell
        self._current[cell] = None
        self.cells.add(cell)
        self.last = cell

    def searches(self) -> list[list[Cell]]:
        return [list(search) for search in self._with_current()]

    def _with_current(self) -> list[dict[Cell, None]]:
        searches, current = self._finished, self._current
        if searches and len(searches[-1].keys() & current.keys()) == 1:
            # It shares only the start, so it is the last search going on by another branch.
            return [*searches[:-1], searches[-1] | current]
        is_repeat = any(list(search) == list(current) for search in searches)
        if not current or is_repeat or len(searches) == MAX_SEARCHES:
            return searches
        return [*searches, current]


def _are_neighbours(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


class Sides(dict[str, int]):
    """A value of `maze_map`. It is a dict in every way, and its copies report their reads too."""

    __slots__ = ("cell", "log")
    cell: Cell
    log: ReadLog

    def _note_read(self) -> None:
        if self.log.last is not self.cell:
            self.log.add(self.cell)

    def __getitem__(self, side: str) -> int:
        self._note_read()
        return dict.__getitem__(self, side)

    def __iter__(self) -> Iterator[str]:
        self._note_read()
        return dict.__iter__(self)

    def get(self, side: str, default: Any = None) -> Any:
        self._note_read()
        return dict.get(self, side, default)

    def items(self) -> Any:
        self._note_read()
        return dict.items(self)

    def values(self) -> Any:
        self._note_read()
        return dict.values(self)

    def copy(self) -> Sides:
        twin = Sides(dict.items(self))
        twin.cell, twin.log = self.cell, self.log
        return twin

    def __copy__(self) -> Sides:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Sides:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (list(dict.items(self)),)
