"""Puts a chapter's tile sheet together, laid out like the built-in one."""

import gridfile
from canvas import Sprite, blank, fade, outlined, over, paint, placed, sheet
from ground import mud_tiles, numbered, terrain_tiles
from themes import Theme

from chapters.chapter import Chapter
from chapters.masonry import Masonry


def _floor(chapter: Chapter, theme: Theme, variant: int) -> Sprite:
    pattern = chapter.floor(variant)
    return paint(lambda x, y: theme.floor[pattern(x, y)])


def chapter_sheet(chapter: Chapter, is_light: bool) -> Sprite:
    theme = chapter.light if is_light else chapter.dark
    washes = chapter.washes if is_light else {}
    art = gridfile.load(
        chapter.name, {**numbered(theme.mud), **washes, "k": theme.line}
    )
    edge = theme.line if is_light else fade(theme.line, 0.8)

    def lamps(name: str, y: int) -> list[Sprite]:
        x = 8 - art[name][0].width // 2
        return [outlined(placed(frame, x, y), edge) for frame in art[name]]

    plain = [_floor(chapter, theme, variant) for variant in range(4)]
    details = zip(plain, art["details"], strict=True)
    worn = [over(floor, detail, 2, 2) for floor, detail in details]
    ornaments = [outlined(placed(each, 2, 8), edge) for each in art["ornaments"]]
    masonry = Masonry(chapter, theme)
    return sheet(
        [
            plain + worn + terrain_tiles(theme, chapter.name),
            masonry.block_row(),
            masonry.thin_row(),
            mud_tiles(theme, art["mud"][0]),
            lamps("lamp", 3) + lamps("small-lamp", 0) + ornaments + [blank()] * 4,
        ]
    )
