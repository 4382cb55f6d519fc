"""Searches that the other programs here import."""

from collections import deque
from queue import PriorityQueue

STEPS = {"E": (0, 1), "S": (1, 0), "N": (-1, 0), "W": (0, -1)}


def neighbours(m, cell):
    for side, (down, right) in STEPS.items():
        if m.maze_map[cell][side]:
            yield cell[0] + down, cell[1] + right


def forwards(parents, start, goal):
    path = {}
    while goal != start:
        path[parents[goal]] = goal
        goal = parents[goal]
    return path


def astar(m, weight=1, neighbours=neighbours):
    """Gives the cells in the order taken, each one's parent, and the path."""
    start, goal = (m.rows, m.cols), m._goal
    g = dict.fromkeys(m.grid, float("inf")) | {start: 0}
    queue, order, parents = PriorityQueue(), [], {}
    queue.put((0, 0, start))
    while not queue.empty():
        cell = queue.get()[2]
        if cell in order:
            continue
        order.append(cell)
        if cell == goal:
            break
        for child in neighbours(m, cell):
            if child not in order and g[cell] + 1 < g[child]:
                g[child], parents[child] = g[cell] + 1, cell
                h = weight * (abs(child[0] - goal[0]) + abs(child[1] - goal[1]))
                queue.put((g[child] + h, h, child))
    return order, parents, forwards(parents, start, goal)


def breadth_first(m):
    start = (m.rows, m.cols)
    queue, parents = deque([start]), {start: None}
    while (cell := queue.popleft()) != m._goal:
        for child in neighbours(m, cell):
            if child not in parents:
                parents[child] = cell
                queue.append(child)
    return forwards(parents, start, m._goal)
