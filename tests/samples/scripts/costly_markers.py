import heapq

from pyamaze import COLOR, agent, maze, textLabel
from searches import forwards, neighbours

m = maze(3, 5)
m.CreateMaze(2, 1)
for row, column in m.grid:
    if column < m.cols:
        m._Open_East(row, column)
    if row < m.rows:
        m._Open_South(row, column)
marker = agent(m, 2, 3, color=COLOR.red)
marker.cost = 100

start, costs = (2, 5), {marker.position: marker.cost}
queue, parents = [(0, start, start)], {}
while m._goal not in parents:
    cost, cell, parent = heapq.heappop(queue)
    if cell not in parents:
        parents[cell] = parent
        for child in neighbours(m, cell):
            heapq.heappush(queue, (cost + 1 + costs.get(child, 0), child, cell))
textLabel(m, "Cost", cost)
m.tracePath({agent(m, *start, footprints=True): forwards(parents, start, m._goal)})
m.run()
