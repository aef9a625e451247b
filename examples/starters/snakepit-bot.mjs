// A Snakepit bot for Parlor. It heads for the nearest food, and looks only one step ahead.
//
// Measure it:  parlor arena snakepit --exec "node snakepit-bot.mjs" --record games
// Watch it:    parlor replay FILE, for any file in the folder games
// Beat this:   parlor arena snakepit --bot hungry
//
// To make it better, change choose():
// - Keep away from the cells that the head of a longer snake can reach.
// - Count the cells that each step leaves within reach, and keep out of small pockets.

import { createInterface } from "node:readline";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

function choose(view) {
  // view.snakes     each has a body (head first) and health; out is null while it is in
  // view.you        which of them you are
  // view.food       points such as { x: 3, y: 1 }; y counts downward
  // view.map[y][x]  "#" for a wall
  // A move is "up", "down", "left" or "right". All snakes move at once.
  const { snakes, food, width, height } = view;
  const [head] = snakes[view.you].body;
  // A tail moves away.
  const bodies = snakes.flatMap((snake) => (snake.out ? [] : snake.body.slice(0, -1)));
  let best = { move: "up", distance: Number.POSITIVE_INFINITY };
  for (const [move, [across, down]] of Object.entries(STEPS)) {
    let [x, y] = [head.x + across, head.y + down];
    if (view.wrap) [x, y] = [(x + width) % width, (y + height) % height];
    const isOpen = (view.map[y]?.[x] ?? "#") !== "#";
    const isFree = isOpen && !bodies.some((part) => part.x === x && part.y === y);
    const distances = food.map((meal) => Math.abs(x - meal.x) + Math.abs(y - meal.y));
    const distance = Math.min(width + height, ...distances);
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
