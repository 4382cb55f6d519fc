"""The Tiled template's tileset, cut from the game's own sheets."""

from canvas import TILE, Sprite, blank, over


def _cut(sheet: Sprite, column: int, row: int) -> Sprite:
    left, top = column * TILE, row * TILE
    return sheet.crop((left, top, left + TILE, top + TILE))


def tileset(tiles: Sprite, sprites: Sprite) -> Sprite:
    """One row of tiles, in the order of the ids in templates/starhoard.tsx."""
    floor = _cut(tiles, 0, 0)
    row = {
        "floor": floor,
        "wall": over(floor, _cut(sprites, 13, 11)),
        "mud": over(floor, _cut(tiles, 15, 3)),
        "player": _cut(sprites, 0, 0),
        "agent": _cut(sprites, 0, 2),
        "treasure": _cut(sprites, 0, 8),
        "soft": _cut(sprites, 6, 9),
        "ore": _cut(sprites, 7, 9),
        "ammo": _cut(sprites, 4, 9),
        "sand": _cut(tiles, 12, 0),
        "gem": _cut(sprites, 4, 8),
    }
    image = blank(len(row) * TILE, TILE)
    for index, tile in enumerate(row.values()):
        image.paste(tile, (index * TILE, 0))
    return image
