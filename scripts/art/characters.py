"""Animates the eight characters from four drawn poses each."""

from collections.abc import Callable

import gridfile
from canvas import TILE, Sprite, blank, outlined, over, paint, pixel, placed

FEET = 13
# Below every face, so that crouching never cuts through the eyes.
WAIST = 11
Gait = Callable[[Sprite, bool], list[Sprite]]


def _part(pose: Sprite, left: int, top: int, right: int, bottom: int) -> Sprite:
    return placed(pose.crop((left, top, right, bottom)), left, top)


def _crouched(pose: Sprite) -> Sprite:
    upper = _part(pose, 0, 0, TILE, WAIST)
    return over(_part(pose, 0, WAIST, TILE, TILE), upper, 0, 1)


def _cocked(pose: Sprite) -> Sprite:
    """Drop one side, which tilts the head and sets the eyes askew."""
    return over(_part(pose, 8, 0, TILE, TILE), _part(_crouched(pose), 0, 0, 8, TILE))


def _walk(pose: Sprite, sideways: bool) -> list[Sprite]:
    left = _part(pose, 0, FEET, 8, TILE)
    right = _part(pose, 8, FEET, TILE, TILE)
    raised = placed(pose, 0, -1)
    if not sideways:
        return [pose, over(raised, left), pose, over(raised, right)]
    body = placed(_part(pose, 0, 0, TILE, FEET), 0, -1)
    reaching = over(over(over(body, left, 0, -1), left, -1, 0), right, 1, -1)
    landing = over(over(over(body, right, 0, -1), right, 1, 0), left, -2, -1)
    return [pose, reaching, pose, landing]


def _hop(pose: Sprite, _sideways: bool) -> list[Sprite]:
    stretched = over(placed(pose, 0, -1), _part(pose, 0, FEET, TILE, TILE))
    return [pose, stretched, placed(pose, 0, -2), _crouched(pose)]


def _drift(pose: Sprite, _sideways: bool) -> list[Sprite]:
    def frame(sway: int, lift: int) -> Sprite:
        return paint(
            lambda x, y: pixel(pose, x - (sway if y + lift >= FEET else 0), y + lift)
        )

    return [frame(0, 0), frame(1, 1), frame(0, 1), frame(-1, 0)]


CAST: dict[str, Gait] = {
    "scout": _walk,
    "ranger": _walk,
    "imp": _walk,
    "slime": _hop,
    "ghost": _drift,
    "robot": _walk,
    "fox": _walk,
    "owl": _walk,
}


def character_rows() -> list[list[Sprite]]:
    art = gridfile.load("characters")
    sweat = outlined(over(blank(), art["sweat"][0], 13, 1))
    stars = outlined(over(blank(), art["dizzy"][0], 2, 0))
    rows = []
    for name, gait in CAST.items():
        down, up, right, fallen = (placed(pose, 1, 2) for pose in art[name])
        frames = [*gait(down, False), *gait(up, False), *gait(right, True)]
        frames += [down, _crouched(down)]
        row = [outlined(frame) for frame in frames]
        tilted = _cocked(down)
        rows.append(
            [*row, over(outlined(tilted), sweat), over(outlined(fallen), stars)]
        )
    return rows
