"""A search through a pyamaze maze, with the search left for you to write.

    starhoard script THIS_FILE.py                watch it; saving the file runs it again
    starhoard script THIS_FILE.py --trials 50    check it on 50 mazes

A cell is (row, column), with (1, 1) at the top left.
"""

from __future__ import annotations

from pyamaze import agent, maze, textLabel

Cell = tuple[int, int]

STEPS = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}


def neighbours(m: maze, cell: Cell) -> list[Cell]:
    """The cells one step away. In `maze_map` a side is 1 if it is open, and 0 if it is a wall."""
    row, column = cell
    return [
        (row + down, column + right)
        for side, (down, right) in STEPS.items()
        if m.maze_map[cell][side]
    ]


def estimate(cell: Cell, goal: Cell) -> int:
    """The steps to the goal if there were no walls. A* needs this never to be too high."""
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def search(m: maze, start: Cell, goal: Cell) -> dict[Cell, Cell]:
    """Returns the cell from which each cell was reached."""
    parents: dict[Cell, Cell] = {}

    # Your search goes here. For A*:
    # 1. Keep g, the fewest steps found so far to each cell. The start's is 0.
    # 2. Keep a queue in order of f = g + estimate. The module heapq is made for that.
    # 3. Take the cell with the lowest f. If it is the goal, stop.
    # 4. For each neighbour that is new, or is nearer by way of this cell:
    #    set its g and its parent, and put it in the queue.

    return parents


def path_to(goal: Cell, parents: dict[Cell, Cell]) -> list[Cell]:
    """Follows the parents back from the goal. The start, which has none, is left out."""
    path = []
    while goal in parents:
        path.append(goal)
        goal = parents[goal]
    return path[::-1]


if __name__ == "__main__":
    m = maze(12, 16)
    m.CreateMaze(loopPercent=40)
    walker = agent(m, footprints=True)

    path = path_to(walker.goal, search(m, walker.position, walker.goal))

    textLabel(m, "Steps", len(path))
    m.tracePath({walker: path}, delay=100)
    m.run()
