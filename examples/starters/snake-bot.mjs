// A Snake bot for Parlor. It heads for the food, and looks only one step ahead.
//
// Measure it:  parlor arena snake --size 12x10 --exec "node snake-bot.mjs" --record games
// Watch it:    parlor replay FILE, for any file in the folder games
// Beat this:   parlor arena snake --size 12x10 --bot autopilot
//
// To make it better, change choose():
// - Count the cells that each step leaves within reach, and keep out of small pockets.
// - To fill the map, always keep a way back to your tail.

import { createInterface } from "node:readline";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

function choose(view) {
  // view.head, view.food  points such as { x: 3, y: 1 }; y counts downward
  // view.body             the whole snake, from head to tail
  // view.map[y][x]        "#" for a wall
  // A move is "up", "down", "left" or "right", but never straight back.
  const { head, food, width, height } = view;
  const body = view.body.slice(0, -1); // The tail moves away.
  let best = { move: view.heading, distance: Number.POSITIVE_INFINITY };
  for (const [move, [across, down]] of Object.entries(STEPS)) {
    const [x, y] = [(head.x + across + width) % width, (head.y + down + height) % height];
    const isFree = view.map[y][x] !== "#" && !body.some((part) => part.x === x && part.y === y);
    const distance = Math.abs(x - food.x) + Math.abs(y - food.y);
    if (isFree && distance < best.distance) best = { move, distance };
  }
  return best.move;
}

// The referee sends one line of JSON at a time, and wants one line back for each turn.
// So print nothing else. To see what your bot is thinking, use console.error(...),
// or add a "note" to the reply: the replay shows both, move by move.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(JSON.stringify({ move: choose(message.view) }));
}
