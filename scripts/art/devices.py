"""Keys, doors, plates, bars, gates and conjured walls: row 12 of the sprite sheet."""

import gridfile
from canvas import Color, Sprite, centred, fade, outlined, over, paint, pixel, ramp
from ground import numbered

# Gold, jade and ruby, in the order of the drawings.
METALS = (
    ramp("a85c1c e89a2c ffd24a fff3b0"),
    ramp("14644c 20a070 44dc98 b8ffd8"),
    ramp("7c1838 b82444 f84c5c ffb0b4"),
)
# No key or treasure is violet, so it can only mean that a plate works some bars.
LINK = ramp("4c2484 8440d0 bc78ff e8c8ff")


def _door(art: gridfile.Drawings, kind: int) -> Sprite:
    return over(art["door"][0], outlined(centred(art["emblems"][kind])))


def _fading(block: Sprite) -> Sprite:
    def shade(x: int, y: int) -> Color:
        color = pixel(block, x, y)
        # The dark cracks and outline stay firm, because the wall still blocks.
        return fade(color, 0.9 if color[2] < 128 else 0.55)

    return paint(shade)


def device_row() -> list[Sprite]:
    kinds = [gridfile.load("devices", numbered(metal)) for metal in METALS]
    art = gridfile.load("devices", numbered(LINK))
    gate = outlined(centred(art["gate"][0]))
    whole, cracked = art["conjured"]
    return [
        *(outlined(centred(own["keys"][kind])) for kind, own in enumerate(kinds)),
        *(_door(own, kind) for kind, own in enumerate(kinds)),
        *(outlined(centred(plate)) for plate in art["plates"]),
        *art["bars"],
        *(gate.rotate(-90 * turns) for turns in range(4)),
        whole,
        _fading(cracked),
    ]
