// A Battleship bot for Parlor. It fires at the first cell that it has not tried.
//
// Measure it:  parlor arena battleship --exec "node battleship-bot.mjs" --record games
// Watch it:    parlor replay FILE, for any file in the folder games
// Beat this:   parlor arena battleship --bot thoughtful
//
// To make it better, change choose():
// - After a hit, try the cells beside it.
// - No ship is shorter than two, so hunt on every other cell.

import { createInterface } from "node:readline";

function choose(view) {
  // view.enemy.grid[row][column]  "." untried, "o" a miss, "x" a hit
  // view.enemy.afloat             the ships still to sink, each with its length
  // view.shotsDue                 1, or more in a salvo game
  // A move is a cell, such as "B7", or several with commas between them.
  if (view.phase === "placing") return "auto"; // In a duel. Or place it: "A1 h, C2 v, ..."
  const untried = [];
  for (const [row, marks] of view.enemy.grid.entries()) {
    for (const [column, mark] of [...marks].entries()) {
      if (mark === ".") untried.push(`${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[row]}${column + 1}`);
    }
  }
  return untried.slice(0, view.shotsDue).join(",");
}

// The referee sends one line of JSON at a time, and wants one line back for each turn.
// So print nothing else. To see what your bot is thinking, use console.error(...),
// or add a "note" to the reply: the replay shows both, move by move.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(JSON.stringify({ move: choose(message.view) }));
}
