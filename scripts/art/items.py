"""Treasure, props, markers and icons: rows 8 to 11 of the sprite sheet."""

import effects
import gridfile
from canvas import (
    WHITE,
    Sprite,
    centred,
    mirrored,
    mix,
    opaque_pixels,
    outlined,
    over,
    pixel,
)

# Where the twinkle sits on each treasure.
TREASURE = {"coin": (12, 3), "gem": (12, 4), "chest": (12, 3), "crown": (13, 4)}


def _sheen(image: Sprite, diagonal: int) -> Sprite:
    lit = image.copy()
    for x, y in opaque_pixels(image):
        if abs(x + y - diagonal) <= 1:
            lit.putpixel((x, y), mix(pixel(image, x, y), WHITE, 0.55))
    return lit


def _treasure_row(art: gridfile.Drawings) -> list[Sprite]:
    small, large = art["twinkle"]
    row = []
    for name, (x, y) in TREASURE.items():
        body = centred(art[name][0])
        row += [
            outlined(body),
            outlined(_sheen(body, 11)),
            over(outlined(_sheen(body, 18)), small, x - 2, y - 2),
            over(outlined(body), large, x - 2, y - 2),
        ]
    return row


def item_rows() -> list[list[Sprite]]:
    art = gridfile.load("items") | gridfile.load("icons")

    def bare(*names: str) -> list[Sprite]:
        return [centred(frame) for name in names for frame in art[name]]

    def inked(*names: str) -> list[Sprite]:
        return [outlined(frame) for frame in bare(*names)]

    satchel = bare("satchel")[0]
    undo, forward, end = bare("undo", "step", "end")
    return [
        _treasure_row(art),
        [
            *inked("bomb"),
            outlined(satchel),
            outlined(_sheen(satchel, 12)),
            *inked("crate", "ore", "hearts", "bubble", "flag", "pad"),
            effects.drop_shadow(),
        ],
        [
            *effects.explosion(),
            *effects.sparkle_burst(),
            effects.hazard(),
            *bare("footprints", "reticle", "arrow"),
            *inked("stars"),
            *bare("marker", "spark"),
        ],
        [
            *bare("tools"),
            undo,
            mirrored(undo),
            *bare("play", "pause"),
            forward,
            mirrored(forward),
            mirrored(end),
            end,
            *inked("materials"),
        ],
    ]
