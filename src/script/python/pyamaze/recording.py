"""What is recorded of each maze. `script/recording.rs` reads it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .labels import textLabel
from .paths import Step
from .reads import ReadLog
from .walls import Cell, Walls


@dataclass
class AgentRecord:
    color: str
    shape: str
    filled: bool
    footprints: bool
    # Where it was made, and each cell that the program then put it on.
    placed_on: list[Cell]


@dataclass
class PathRecord:
    agent: int
    start: Cell
    goal: Cell
    kind: str
    steps: list[Step]
    is_reversed: bool
    # Which of the maze's walls stood when the path was given.
    walls: int


@dataclass
class TraceRecord:
    paths: list[PathRecord]
    kill: bool
    delay: int
    show_marked: bool


@dataclass
class MazeRecord:
    """It does not hold the maze, so that a program can make thousands in turn."""

    # The walls as they were made, and after each change.
    walls: list[Walls] = field(default_factory=list)
    goal: Cell = (1, 1)
    is_light: bool = False
    agents: list[AgentRecord] = field(default_factory=list)
    traces: list[TraceRecord] = field(default_factory=list)
    labels: list[textLabel] = field(default_factory=list)
    marked: list[Cell] = field(default_factory=list)
    arrow_keys: int | None = None
    wasd_keys: int | None = None
    reads: ReadLog = field(default_factory=ReadLog)
    was_shown: bool = False

    def to_json(self) -> dict[str, Any]:
        return {
            "rows": self.walls[0].rows,
            "cols": self.walls[0].cols,
            "walls": [list(walls.open_sides) for walls in self.walls],
            "goal": self.goal,
            "is_light": self.is_light,
            "agents": [vars(agent) for agent in self.agents],
            "traces": [
                vars(trace) | {"paths": [vars(path) for path in trace.paths]}
                for trace in self.traces
            ],
            "labels": [[text(label.title), text(label.value)] for label in self.labels],
            "marked": self.marked,
            "arrow_keys": self.arrow_keys,
            "wasd_keys": self.wasd_keys,
            "looked_at": len(self.reads.cells),
            "searches": self.reads.searches(),
            "was_shown": self.was_shown,
        }


def text(value: object) -> str:
    """A lone surrogate would not be valid in the recording, and is replaced."""
    return str(value)[:2000].encode(errors="replace").decode()
