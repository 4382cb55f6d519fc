"""Writes every PNG of the game and its packs: python3 scripts/art/build.py"""

from pathlib import Path

import gridfile
import magic
from badges import badges, digits, medals, portal_frames
from canvas import COLUMNS, Sprite, blank, centred, outlined, over, sheet
from chapters.clock import CLOCK
from chapters.forge import FORGE
from chapters.garden import GARDEN
from chapters.library import LIBRARY
from chapters.stars import STARS
from chapters.tiles import chapter_sheet
from characters import character_rows
from decor import decor_row
from devices import device_row
from effects import drop_shadow, glow
from ground import ground_row, mud_row
from items import item_rows
from logo import logo
from themes import DUNGEON, FROSTFALL, PARCHMENT, Theme
from tiled import tileset
from walls import block_row, thin_row

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def tile_sheet(theme: Theme) -> Sprite:
    rows = (ground_row, block_row, thin_row, mud_row, decor_row)
    return sheet([row(theme) for row in rows])


def sprite_sheet() -> Sprite:
    rows = [
        *character_rows(),
        *item_rows(),
        device_row(),
        magic.portal() + magic.omen() + badges(),
        magic.puff() + digits(),
        portal_frames() + medals(),
    ]
    return sheet([row + [blank()] * (COLUMNS - len(row)) for row in rows])


def main() -> None:
    props = gridfile.load("frostfall")
    pine = outlined(centred(props["pine"][0]), FROSTFALL.line)
    images = {
        "art/tiles.png": tile_sheet(DUNGEON),
        "art/tiles-light.png": tile_sheet(PARCHMENT),
        "art/sprites.png": sprite_sheet(),
        "art/glow.png": glow(),
        "art/logo.png": logo(),
        "packs/frostfall/art/tiles.png": tile_sheet(FROSTFALL),
        "packs/frostfall/art/snowdrift.png": centred(props["snowdrift"][0]),
        "packs/frostfall/art/pine.png": over(drop_shadow(), pine),
    }
    for chapter in (GARDEN, FORGE, STARS, LIBRARY, CLOCK):
        folder = f"packs/campaign/art/{chapter.name}"
        images[f"{folder}/tiles.png"] = chapter_sheet(chapter, is_light=False)
        images[f"{folder}/tiles-light.png"] = chapter_sheet(chapter, is_light=True)
    images["templates/starhoard.png"] = tileset(
        images["art/tiles.png"], images["art/sprites.png"]
    )
    for name, image in images.items():
        path = ASSETS / name
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)


if __name__ == "__main__":
    main()
