"""Makes a random maze. People keep seeds, so the order of the random draws must not change."""

from __future__ import annotations

from random import Random

from .walls import EAST, NORTH, OPPOSITE_BITS, SOUTH, WEST, Walls, side_offsets

# How often a pattern has its way, where there is a choice.
PATTERN_STRENGTH = 0.85
PATTERN_BITS = {None: 0, "h": EAST | WEST, "v": NORTH | SOUTH}


def carve(
    rows: int, cols: int, pattern: str | None, loop_percent: float, rng: Random
) -> Walls:
    # A rim of cells that count as visited saves every test for the edge.
    width = cols + 2
    unvisited = bytearray(
        bytes(width) + (b"\0" + b"\1" * cols + b"\0") * rows + bytes(width)
    )
    is_inside = bytes(unvisited)
    sides = bytearray(len(unvisited))

    _carve_tree(sides, unvisited, width, PATTERN_BITS[pattern], rng)
    if loop_percent > 0:
        _add_loops(sides, is_inside, width, loop_percent / 100, rng)

    starts = range(width + 1, width * (rows + 1), width)
    return Walls(rows, cols, b"".join(sides[start : start + cols] for start in starts))


def _carve_tree(
    sides: bytearray, unvisited: bytearray, width: int, preferred: int, rng: Random
) -> None:
    """A depth-first walk, which leaves one way between any two cells."""
    ways = [(bit, OPPOSITE_BITS[bit], offset) for bit, offset in side_offsets(width)]
    # The ways in each set of side bits.
    ways_among = [[way for way in ways if way[0] & bits] for bits in range(16)]
    random = rng.random

    stack = [width + 1]
    unvisited[width + 1] = 0
    while stack:
        here = stack[-1]
        free = (
            unvisited[here - width] * NORTH
            + unvisited[here + 1] * EAST
            + unvisited[here + width] * SOUTH
            + unvisited[here - 1] * WEST
        )
        if not free:
            stack.pop()
            continue
        if free & preferred and random() < PATTERN_STRENGTH:
            free &= preferred
        choices = ways_among[free]
        bit, opposite, offset = choices[int(random() * len(choices))]
        there = here + offset
        sides[here] |= bit
        sides[there] |= opposite
        unvisited[there] = 0
        stack.append(there)


def _add_loops(
    sides: bytearray, is_inside: bytes, width: int, chance: float, rng: Random
) -> None:
    """Removes walls by chance, but none that would leave an open square of four cells."""
    random = rng.random
    # For a wall to the east or the south: the cell beyond it, and the way along it.
    kinds = [(EAST, WEST, 1, NORTH, SOUTH, width), (SOUTH, NORTH, width, WEST, EAST, 1)]
    for here in range(width, len(sides) - width):
        if not is_inside[here]:
            continue
        for bit, opposite, offset, before, after, along in kinds:
            there = here + offset
            if sides[here] & bit or not is_inside[there] or random() >= chance:
                continue
            shared = sides[here] & sides[there]
            if (shared & before and sides[here - along] & bit) or (
                shared & after and sides[here + along] & bit
            ):
                continue
            sides[here] |= bit
            sides[there] |= opposite
