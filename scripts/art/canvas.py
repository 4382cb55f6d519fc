"""Colours and the small drawing operations that every sheet is built from."""

from collections.abc import Callable, Iterator, Sequence

from PIL import Image

Color = tuple[int, int, int, int]
Sprite = Image.Image

TILE = 16
COLUMNS = 16
CLEAR: Color = (0, 0, 0, 0)
WHITE: Color = (255, 255, 255, 255)
OUTLINE: Color = (30, 20, 38, 255)
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def rgba(code: str) -> Color:
    """Parse `rrggbb` or `rrggbbaa`."""
    red, green, blue, alpha = bytes.fromhex(code.ljust(8, "f"))
    return (red, green, blue, alpha)


def ramp(codes: str) -> tuple[Color, ...]:
    return tuple(rgba(code) for code in codes.split())


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue, alpha = (
        round(a + (b - a) * amount) for a, b in zip(start, end, strict=True)
    )
    return (red, green, blue, alpha)


def fade(color: Color, opacity: float) -> Color:
    return (color[0], color[1], color[2], round(color[3] * opacity))


def noise(x: int, y: int, seed: int = 0) -> float:
    """Hash a position to [0, 1), so that no pixel depends on drawing order."""
    value = (x * 374761393 + y * 668265263 + seed * 2246822519) & 0xFFFFFFFF
    value = ((value ^ (value >> 13)) * 1274126177) & 0xFFFFFFFF
    return ((value ^ (value >> 16)) & 0xFFFF) / 0x10000


def blank(width: int = TILE, height: int = TILE) -> Sprite:
    return Image.new("RGBA", (width, height), CLEAR)


def paint(
    shader: Callable[[int, int], Color], width: int = TILE, height: int = TILE
) -> Sprite:
    image = blank(width, height)
    for y in range(height):
        for x in range(width):
            image.putpixel((x, y), shader(x, y))
    return image


def pixel(image: Sprite, x: int, y: int) -> Color:
    """Read one pixel; everything outside the image is transparent."""
    if not (0 <= x < image.width and 0 <= y < image.height):
        return CLEAR
    value = image.getpixel((x, y))
    assert isinstance(value, tuple)
    return (value[0], value[1], value[2], value[3])


def opaque(image: Sprite, x: int, y: int) -> bool:
    return pixel(image, x, y)[3] == 255


def opaque_pixels(image: Sprite) -> Iterator[tuple[int, int]]:
    for y in range(image.height):
        for x in range(image.width):
            if opaque(image, x, y):
                yield x, y


def over(base: Sprite, top: Sprite, x: int = 0, y: int = 0) -> Sprite:
    """Return `base` with `top` blended over it, clipped to `base`."""
    layer = blank(*base.size)
    layer.paste(top, (x, y))
    return Image.alpha_composite(base, layer)


def placed(image: Sprite, x: int, y: int) -> Sprite:
    return over(blank(), image, x, y)


def centred(image: Sprite) -> Sprite:
    return placed(image, (TILE - image.width) // 2, (TILE - image.height) // 2)


def mirrored(image: Sprite) -> Sprite:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def outlined(image: Sprite, color: Color = OUTLINE) -> Sprite:
    """Add a one-pixel outline. Diagonals are left out to keep corners round."""

    def shade(x: int, y: int) -> Color:
        touches = any(opaque(image, x + dx, y + dy) for dx, dy in SIDES)
        return color if touches and not opaque(image, x, y) else pixel(image, x, y)

    return paint(shade, *image.size)


def sheet(rows: Sequence[Sequence[Sprite]]) -> Sprite:
    image = blank(COLUMNS * TILE, len(rows) * TILE)
    for y, row in enumerate(rows):
        if len(row) != COLUMNS or any(tile.size != (TILE, TILE) for tile in row):
            raise ValueError(f"row {y} must hold {COLUMNS} tiles of {TILE}x{TILE}")
        for x, tile in enumerate(row):
            image.paste(tile, (x * TILE, y * TILE))
    return image
