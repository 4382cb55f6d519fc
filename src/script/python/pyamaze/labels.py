"""The labels beside a maze."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .mazes import maze


class textLabel:
    """Shows `title : value`. Either can be set until the maze is run."""

    def __init__(self, parentMaze: maze, title: object, value: object) -> None:
        self.title = title
        self.value = value
        parentMaze._record.labels.append(self)
