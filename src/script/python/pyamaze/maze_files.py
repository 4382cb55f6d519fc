"""Loads and saves a maze as CSV."""

from __future__ import annotations

import csv
import datetime
import itertools
import subprocess
from pathlib import Path

from .session import Session
from .walls import SIDE_BITS, Walls


def find(name: str, session: Session) -> Path:
    """Looks where the program runs and then beside it, and as Windows would, in any letter case."""
    if Path(name).is_file():
        return Path(name)
    as_on_windows = Path(name.replace("\\", "/"))
    for folder in [Path(), session.program.parent]:
        path = folder / as_on_windows
        if path.is_file():
            return path
        matches = [
            other
            for other in path.parent.glob("*")
            if other.name.casefold() == path.name.casefold()
        ]
        if len(matches) > 1:
            names = " and ".join(sorted(match.name for match in matches))
            raise ValueError(f"{name} could be {names}; give its exact name")
        if matches:
            return matches[0]
    raise FileNotFoundError(f"there is no maze {name}, here or beside the program")


def load(path: Path, session: Session) -> Walls:
    """Starhoard reads the file, however it was saved, and writes a clean copy."""
    clean = session.folder / "loaded.csv"
    command = [session.starhoard, "convert", str(path.absolute()), str(clean)]
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if result.returncode != 0:
        message = result.stderr.decode(errors="replace").rstrip()
        raise ValueError(f"{message}\ncannot load the maze {path}")

    with clean.open(newline="") as file:
        _, *records = csv.reader(file)
    rows, cols = map(int, records[-1][0].strip("()").split(","))
    by_column = [
        sum(bit for bit, flag in zip(SIDE_BITS.values(), flags) if flag == "1")
        for _, *flags in records
    ]
    return Walls(rows, cols, b"".join(bytes(by_column[r::rows]) for r in range(rows)))


def save(walls: Walls) -> None:
    """A second maze within one second gets a number, and leaves the first alone."""
    stem = f"maze--{datetime.datetime.now().astimezone():%Y-%m-%d--%H-%M-%S}"
    numbered = (f"{stem}-{number}" for number in itertools.count(2))
    paths = (Path(f"{name}.csv") for name in itertools.chain([stem], numbered))
    path = next(path for path in paths if not path.exists())

    lines = ["  cell  ,E,W,N,S"]
    for column in range(1, walls.cols + 1):
        for row in range(1, walls.rows + 1):
            sides = walls.open_sides[walls.index((row, column))]
            flags = ",".join("1" if sides & bit else "0" for bit in SIDE_BITS.values())
            lines.append(f'"({row}, {column})",{flags}')
    partial = path.with_suffix(".part")
    partial.write_bytes("\r\n".join(lines).encode())
    partial.replace(path)
