from timeit import timeit

from pyamaze import COLOR, agent, maze, textLabel
from searches import astar, breadth_first

m = maze(12, 16)
m.CreateMaze(loopPercent=100)
paths = astar(m)[2], breadth_first(m)
for name, call in [("A*", "astar(m)"), ("BFS", "breadth_first(m)")]:
    textLabel(m, name, f"{timeit(call, number=5, globals=globals()):.4f} s")
a = agent(m, footprints=True, color=COLOR.cyan, filled=True)
b = agent(m, footprints=True, color=COLOR.yellow)
m.tracePath({a: paths[0], b: paths[1]}, delay=100)
m.run()
