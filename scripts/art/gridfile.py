"""Reads the ASCII pixel grids under grids/.

; a comment
= a ffd24a b c98a2b     palette entries, in force until they are redefined
@name                   starts a drawing
.ab. .ba.               pixel rows, with frames side by side; `.` is clear
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from canvas import CLEAR, Color, Sprite, paint, rgba

GRIDS = Path(__file__).parent / "grids"
Drawings = dict[str, list[Sprite]]


def _render(rows: Sequence[str], palette: Mapping[str, Color]) -> Sprite:
    if len({len(row) for row in rows}) != 1:
        raise ValueError("rows differ in length:\n" + "\n".join(rows))
    return paint(lambda x, y: palette[rows[y][x]], len(rows[0]), len(rows))


def load(name: str, overrides: Mapping[str, Color] | None = None) -> Drawings:
    """Return each drawing's frames. `overrides` wins over the file's palette."""
    palette = {".": CLEAR}
    drawings: dict[str, tuple[dict[str, Color], list[list[str]]]] = {}
    rows: list[list[str]] = []
    for line in (GRIDS / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        words = line.split()
        if not words or line.startswith(";"):
            continue
        if words[0] == "=":
            palette.update(zip(words[1::2], map(rgba, words[2::2]), strict=True))
        elif line.startswith("@"):
            rows = []
            drawings[words[0][1:]] = ({**palette, **(overrides or {})}, rows)
        else:
            rows.append(words)
    return {
        key: [_render(frame, colors) for frame in zip(*lines, strict=True)]
        for key, (colors, lines) in drawings.items()
    }
