"""One run of a program: the settings that Starhoard gave it, and the recording that goes back."""

from __future__ import annotations

import functools
import json
import os
import random
import subprocess
import sys
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from .recording import MazeRecord, text
from .walls import Cell, Walls

if TYPE_CHECKING:
    from .mazes import maze


@dataclass
class Level:
    walls: Walls
    start: Cell | None
    goal: Cell | None


class Session:
    """`script/settings.rs` says what each setting means."""

    def __init__(self, folder: Path) -> None:
        settings = json.loads((folder / "settings.json").read_bytes())
        self.folder = folder
        self.program = Path(settings["program"]).absolute()
        self.arguments: list[str] = [settings["program"], *settings["arguments"]]
        self.starhoard: str = settings["starhoard"]
        self.seed: int = settings["seed"]
        self.answers: list[str] = settings["answers"]
        self.seconds: float | None = settings["seconds"]
        self.trial_loops: int | None = settings["trial_loops"]
        self.is_headless: bool = settings["is_headless"]
        self._language: str | None = settings["language"]
        self._size: list[int] | None = settings["size"]
        self._last_run: int | None = settings["last_run"]
        self.may_save_mazes = self.trial_loops is None and self._last_run is None
        self.level = None
        if level := settings["level"]:
            walls = Walls(level["rows"], level["cols"], bytes(level["walls"]))
            start, goal = (
                level[end] and tuple(level[end]) for end in ["start", "goal"]
            )
            self.level = Level(walls, start, goal)

        self.has_program_seeded = False
        self.maze_files: list[Path] = []
        self._mazes: list[tuple[MazeRecord, weakref.ref[maze]]] = []
        self._mazes_carved = 0
        # The number of the maze that each call of `run()` was for.
        self._runs: list[int] = []

    def size(self) -> tuple[int, int] | None:
        """The rows and columns that every maze has, if they are not the program's to choose."""
        if self.level:
            return self.level.walls.rows, self.level.walls.cols
        return (self._size[0], self._size[1]) if self._size else None

    def add_maze(self, new: maze) -> None:
        self._mazes.append((new._record, weakref.ref(new)))

    def maze_rng(self) -> random.Random:
        """Unless the program has seeded `random`, its other draws do not move its mazes."""
        self._mazes_carved += 1
        if self.has_program_seeded and self.trial_loops is None:
            return random.Random(random.getrandbits(64))
        return random.Random(f"{self.seed}/{self._mazes_carved}")

    def show(self, record: MazeRecord) -> None:
        self._runs.append([own is record for own, _ in self._mazes].index(True))
        if len(self._runs) == self._last_run:
            self.stop()
        if self.is_headless:
            return

        self.save()
        sys.stdout.flush()
        command = [self.starhoard, "script-window", str(self.folder)]
        if self._language:
            command += ["--language", self._language]
        if subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode:
            self.stop(has_window_failed=True)
        record.was_shown = True

    def stop(
        self,
        error: str | None = None,
        *,
        has_timed_out: bool = False,
        has_window_failed: bool = False,
    ) -> NoReturn:
        """Ends the program in a way that it cannot catch."""
        try:
            self.save(error, has_timed_out, has_window_failed)
            sys.stdout.flush()
        finally:
            os._exit(1 if error else 0)

    def save(
        self,
        error: str | None = None,
        has_timed_out: bool = False,
        has_window_failed: bool = False,
    ) -> None:
        for _, reference in list(self._mazes):
            if alive := reference():
                alive._update_record()
        recording = {
            "mazes": [record.to_json() for record, _ in list(self._mazes)],
            "runs": self._runs,
            "error": error and text(error),
            "has_timed_out": has_timed_out,
            "has_window_failed": has_window_failed,
            "answers": [text(answer) for answer in self.answers],
            "sources": [text(path) for path in self._sources()],
        }
        partial = self.folder / "recording.part"
        partial.write_text(json.dumps(recording, separators=(",", ":")))
        partial.replace(self.folder / "recording.json")

    def _sources(self) -> set[Path]:
        """The program, what it has imported from its own folder, and the mazes that it has loaded."""
        modules = list(sys.modules.values())
        files = [getattr(module, "__dict__", {}).get("__file__") for module in modules]
        own = {
            Path(file)
            for file in files
            if isinstance(file, str)
            and file.startswith(f"{self.program.resolve().parent}{os.sep}")
            and not file.startswith((sys.prefix, str(self.folder)))
        }
        return {self.program, *own, *(path.absolute() for path in self.maze_files)}


@functools.cache
def current_session() -> Session:
    # Starhoard puts this package in a new folder for each run, beside the settings.
    return Session(Path(__file__).parent.parent)
