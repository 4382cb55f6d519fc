"""A Starhoard bot that walks to the nearest treasure by A*.

Positions are (x, y) from the bottom left. `next_move` returns "u", "d", "l" or "r" to move,
"b" to lay a bomb or "" to wait; or a dict, to have its thinking drawn in the window.
"""

from __future__ import annotations

import heapq
from typing import Any

Point = tuple[int, int]

STEPS = {"u": (0, 1), "d": (0, -1), "l": (-1, 0), "r": (1, 0)}


def find_path(
    game: Any, start: Point, goals: list[Point], avoid: set[Point]
) -> list[Point]:
    """The cheapest cells from `start` to any goal, both included. Empty if there is no way."""

    def estimate(cell: Point) -> int:
        return min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in goals)

    cost = {start: 0}
    parent: dict[Point, Point] = {}
    queue = [(0, start)] if goals else []
    while queue:
        _, cell = heapq.heappop(queue)
        if cell in goals:
            path = [cell]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        for move in game.exits(cell):
            neighbour = (cell[0] + STEPS[move][0], cell[1] + STEPS[move][1])
            g = cost[cell] + game.cost(neighbour)
            if neighbour not in avoid and g < cost.get(neighbour, g + 1):
                cost[neighbour], parent[neighbour] = g, cell
                heapq.heappush(queue, (g + estimate(neighbour), neighbour))
    return []


class Agent:
    def next_move(self, game_state: Any, player_state: Any) -> str | dict[str, Any]:
        here = player_state.location
        goals = game_state.treasure
        avoid = set(game_state.bombs)
        if player_state.power:  # Only in the dungeon do players block each other.
            avoid.update(game_state.opponents(player_state.id))

        path = find_path(game_state, here, goals, avoid)
        if len(path) < 2:
            return {"action": "", "text": "waiting for treasure"}

        step = (path[1][0] - here[0], path[1][1] - here[1])
        move = next(letter for letter, delta in STEPS.items() if delta == step)
        return {"action": move, "path": path, "text": f"steps to go: {len(path) - 1}"}
