"""A Starhoard bot that walks to the nearest treasure by A*, through doors and portals too.

Positions are (x, y) from the bottom left. `next_move` returns "u", "d", "l" or "r" to move,
"b" to lay a bomb or "" to wait.
"""

from __future__ import annotations

import heapq
from typing import Any

Point = tuple[int, int]


def find_path(
    game: Any, start: Any, goals: list[Point], avoid: set[Point]
) -> list[tuple[str, Point]]:
    """The cheapest moves to any goal, each with the cell that it leads to. Empty if there is no way.

    A node is a location together with the keys that are held and the state of the bars,
    so the way may fetch a key first.
    """

    def estimate(cell: Point) -> int:
        # A portal can make the way shorter than the distance, and A* must never overestimate.
        targets = [*goals, *game.portals]
        return min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in targets)

    cost = {start: 0}
    parent: dict[Any, tuple[Any, str]] = {}
    queue = [(0, start)] if goals else []
    while queue:
        _, node = heapq.heappop(queue)
        if node.location in goals:
            path = []
            while node != start:
                location = node.location
                node, move = parent[node]
                path.append((move, location))
            return path[::-1]
        for move, successor, ticks in game.successors(node):
            g = cost[node] + ticks
            if successor.location not in avoid and g < cost.get(successor, g + 1):
                cost[successor], parent[successor] = g, (node, move)
                heapq.heappush(queue, (g + estimate(successor.location), successor))
    return []


class Agent:
    def next_move(self, game_state: Any, player_state: Any) -> str:
        avoid = set(game_state.bombs)
        if player_state.power:  # Only in the dungeon do players block each other.
            avoid.update(game_state.opponents(player_state.id))

        start = game_state.node(player_state)
        path = find_path(game_state, start, game_state.treasure, avoid)

        # The window and the replay draw these.
        game_state.debug_path = [start.location, *(cell for _, cell in path)]
        game_state.debug_text = f"steps to go: {len(path)}" if path else "waiting"
        return path[0][0] if path else ""
