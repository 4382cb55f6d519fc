"""The colours of agents and themes."""

from __future__ import annotations

from enum import Enum


class COLOR(Enum):
    dark = "dark"
    light = "light"
    black = "black"
    red = "red"
    cyan = "cyan"
    green = "green"
    blue = "blue"
    yellow = "yellow"


def to_color(color: COLOR | str) -> COLOR:
    try:
        return COLOR(color)
    except ValueError:
        names = ", ".join(COLOR.__members__)
        raise ValueError(f"{color!r} is not a colour; choose from {names}") from None
