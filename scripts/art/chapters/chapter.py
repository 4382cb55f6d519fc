"""What sets one chapter's tile sheet apart from another's."""

from collections.abc import Callable
from dataclasses import dataclass

from canvas import Color
from themes import Theme

# Gives the index into a ramp for a pixel of a texture that repeats every cell.
Pattern = Callable[[int, int], int]


@dataclass(frozen=True)
class Chapter:
    """The drawings are in grids/<name>.txt. Steps 5 and up of a ramp are its trim."""

    name: str
    dark: Theme
    light: Theme
    # Takes the floor's variant, from 0 to 3.
    floor: Callable[[int], Pattern]
    # The steps of the top ramp for a wall's lit and shaded edges.
    rim: tuple[int, int]
    # How many pixels are cut off a block's corners.
    chamfer: int
    # Recolours the drawings for paper.
    washes: dict[str, Color]
    # A hedge has this for its top, in place of a drawing, and ragged edges.
    leaves: Pattern | None = None


def washes(letters: str, colors: tuple[Color, ...]) -> dict[str, Color]:
    return dict(zip(letters, colors, strict=True))
