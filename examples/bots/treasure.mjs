// A bot that walks to the nearest treasure by the cheapest path. It needs only Node.
//
//   starhoard run labyrinth --ticks 300 --bot "cmd:node examples/bots/treasure.mjs"
//
// The game writes one line of JSON and waits for one in reply, so debug with console.error.
// A cell is [x, y], from the top left.
import { createInterface } from "node:readline";

const STEPS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };

// Dijkstra's search, which stops at the first goal. Sets hold cells as "x,y" strings.
function search(board, start, goals, blocked) {
  const queue = [{ cell: start, cost: 0 }];
  const closed = new Set();
  while (queue.length > 0) {
    // Sorting will do for a small board. A large one needs a heap.
    const node = queue.sort((a, b) => a.cost - b.cost).shift();
    const key = String(node.cell);
    if (closed.has(key)) continue;
    if (goals.has(key)) return node;
    closed.add(key);

    const [x, y] = node.cell;
    for (const move of board.exits[y][x]) {
      const cell = [x + STEPS[move][0], y + STEPS[move][1]];
      const cost = node.cost + board.costs[cell[1]][cell[0]];
      if (!blocked.has(String(cell))) queue.push({ cell, cost, move, parent: node });
    }
  }
  return null;
}

function decide(state, board, inDungeon) {
  const goals = new Set(state.treasure.map((treasure) => String(treasure.at)));
  const blocked = new Set(state.bombs.map(String));
  // Only in the dungeon do players block each other.
  if (inDungeon) {
    for (const agent of state.agents) if (agent.alive) blocked.add(String(agent.position));
  }

  const route = [];
  for (let node = search(board, state.you.position, goals, blocked); node; node = node.parent) {
    route.unshift(node);
  }
  // The route begins where the bot stands. An empty action waits, and the window draws `path`.
  return { action: route[1]?.move ?? "", path: route.map((node) => node.cell) };
}

let board;
let inDungeon;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "start") {
    inDungeon = Boolean(message.dungeon);
    console.log(JSON.stringify({ ready: true }));
  } else if (message.type === "state") {
    board = message.board ?? board; // It is sent at first, and then only when it changes.
    console.log(JSON.stringify({ tick: message.tick, ...decide(message, board, inDungeon) }));
  }
}
