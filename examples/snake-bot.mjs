// A Snake bot in plain JavaScript. It heads for the food, unless that would box it in.
//
//   parlor arena snake --size 12x10 --exec "node examples/snake-bot.mjs"
//
// It eats well, and then it dies. To fill the map, a bot has to keep a way back to its tail.

import { createInterface } from "node:readline";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const key = ({ x, y }) => `${x},${y}`;

/** The edges of the map join, wherever there is no wall in the way. */
function neighbour({ width, height }, { x, y }, move) {
  const [dx, dy] = STEPS[move];
  return { x: (x + dx + width) % width, y: (y + dy + height) % height };
}

/** The number of steps from `start` to each cell that can be reached, by breadth-first search. */
function distancesFrom(view, start, isFree) {
  const distances = new Map([[key(start), 0]]);
  const queue = [start];
  for (const cell of queue) {
    for (const move of Object.keys(STEPS)) {
      const next = neighbour(view, cell, move);
      if (!isFree(next) || distances.has(key(next))) continue;
      distances.set(key(next), distances.get(key(cell)) + 1);
      queue.push(next);
    }
  }
  return distances;
}

function chooseMove(view) {
  // The tail moves on as the head does, so its cell counts as free.
  const body = new Set(view.body.slice(0, -1).map(key));
  const isFree = (cell) => view.map[cell.y][cell.x] !== "#" && !body.has(key(cell));

  const options = Object.keys(STEPS)
    .filter((move) => isFree(neighbour(view, view.head, move)))
    .map((move) => {
      const distances = distancesFrom(view, neighbour(view, view.head, move), isFree);
      const room = Math.min(distances.size, view.length);
      return { move, room, toFood: distances.get(key(view.food)) ?? view.capacity };
    });
  // Room for the whole snake comes first, and then the food.
  options.sort((a, b) => b.room - a.room || a.toFood - b.toFood);
  return options[0]?.move ?? view.heading;
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(JSON.stringify({ move: chooseMove(message.view) }));
}
