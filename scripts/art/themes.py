"""The palette of each tile sheet. Every ramp runs from dark to light."""

from dataclasses import dataclass
from enum import Enum, auto

from canvas import Color, ramp, rgba


class Style(Enum):
    STONE = auto()
    INK = auto()
    ICE = auto()


@dataclass(frozen=True)
class Theme:
    style: Style
    line: Color
    shadow: Color
    floor: tuple[Color, ...]
    top: tuple[Color, ...]
    face: tuple[Color, ...]
    mud: tuple[Color, ...]
    water: tuple[Color, ...]
    grass: tuple[Color, ...]
    sand: tuple[Color, ...]
    ice: tuple[Color, ...]


DUNGEON = Theme(
    style=Style.STONE,
    line=rgba("241c30"),
    shadow=rgba("140e2690"),
    floor=ramp("3e4058 484b64 4d516a 525770 595e77"),
    top=ramp("7c7484 968e96 a39b9f aca5a6 d6cebe"),
    face=ramp("3a2838 5c3f4a 724e52 855d59 9c7264"),
    mud=ramp("3f281e 5e3a22 784c29 8f5f33 c0935a"),
    water=ramp("2c5c9c 356fb2 4c8fcc a2d6f0"),
    grass=ramp("386b3e 457e44 5a9a4e 8cc464"),
    sand=ramp("ab8a58 c2a269 d0b278 e4cc96"),
    ice=ramp("74a8cc 8fc2de a9d6ea e6f7ff"),
)

PARCHMENT = Theme(
    style=Style.INK,
    line=rgba("3b2a20"),
    shadow=rgba("6b482458"),
    floor=ramp("cfba8e e8d8b0 eee0bb f1e5c3 f5ebcd"),
    top=ramp("6e5a44 7c6850 a39070 ad9a78 d2c29c"),
    face=ramp("4e3829 a98660 c9ab7e d6bb8e e0c99e"),
    mud=ramp("5a361e 8f5a30 ad7442 bc8650 e0b884"),
    water=ramp("4f7c96 9cbfc6 6f9db2 e2eee2"),
    grass=ramp("5f7a3e bcc78a 84994f d8dca4"),
    sand=ramp("b08e50 e6c988 ecd498 f4e2b0"),
    ice=ramp("86abb8 cfe2de dcebe4 fbfdf4"),
)

FROSTFALL = Theme(
    style=Style.ICE,
    line=rgba("1a2c5c"),
    shadow=rgba("2a408c68"),
    floor=ramp("a9b9d3 b9c8de c0cee2 c6d4e6 d2deed"),
    top=ramp("3570b4 4488c8 4c96d2 5ca8dc b4ecfa"),
    face=ramp("1e3a7c 264e9a 2f64b0 4588cc 8ad4f2"),
    mud=ramp("55627e 6c7c94 7f90a4 98a8b8 dce6f0"),
    water=ramp("173c70 1f4e86 3470a8 a2d6f0"),
    grass=ramp("3f7470 578c82 74a89a dcecf0"),
    sand=ramp("85808c 9e98a0 aea8ac cac6c6"),
    ice=ramp("62b4d4 84d0e4 a6e4f0 f0fcff"),
)
