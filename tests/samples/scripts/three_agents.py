from pyamaze import COLOR, agent, maze, textLabel
from searches import astar

m = maze(10, 14)
m.CreateMaze(2, 3, pattern="V", loopPercent=50, theme="light")
order, parents, path = astar(m)
a = agent(m, footprints=True, color=COLOR.blue, filled=True)
b = agent(m, 2, 3, footprints=True, color="yellow", filled=True, goal=(10, 14))
c = agent(m, footprints=True, color=COLOR.red, shape="arrow")
m.markCells = order[::5]
m.tracePath({a: order}, delay=60, showMarked=True)
m.tracePath({b: parents}, delay=60, kill=True)
m.tracePath({c: path}, delay=100)
label = textLabel(m, "Searched", 0)
label.value = len(order)
m.run()
