"""A maze's start and goal, which a level may have in other places than a program expects."""

from __future__ import annotations

from dataclasses import dataclass

from .walls import Cell


@dataclass
class Ends:
    """A program that asks where the start or the goal is gets the level's. One that
    never asks has its own written into its search, and so keeps it."""

    corner: Cell
    programs_goal: Cell = (1, 1)
    levels_start: Cell | None = None
    levels_goal: Cell | None = None
    is_start_known: bool = False
    is_goal_known: bool = False

    @property
    def start(self) -> Cell:
        return self.levels_start or self.corner

    @property
    def goal(self) -> Cell:
        return self.levels_goal or self.programs_goal

    def goal_in_use(self) -> Cell:
        return self.goal if self.is_goal_known else self.programs_goal
