import copy

import pyamaze

m = pyamaze.maze(6, 8)
m.CreateMaze()
walls = copy.deepcopy(m.maze_map)
steps = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
cell, heading, moves = (m.rows, m.cols), 0, ""
while cell != (1, 1) and len(moves) < 2000:
    heading, moves = (heading - 1) % 4, moves + "A"
    while not walls[cell]["NESW"[heading]]:
        heading, moves = (heading + 1) % 4, moves + "C"
    side = "NESW"[heading]
    cell, moves = (cell[0] + steps[side][0], cell[1] + steps[side][1]), moves + side
m.tracePath({pyamaze.agent(m, shape="arrow", footprints=True): moves}, delay=80)
m.run()
