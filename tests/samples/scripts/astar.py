from pyamaze import agent, maze, textLabel
from searches import astar

m = maze(9, 12)
m.CreateMaze(loopPercent=60)
order, _, path = astar(m)
print("taken", len(order))
m.tracePath({agent(m, footprints=True): path})
textLabel(m, "Length", len(path))
m.run()
print("after run")
