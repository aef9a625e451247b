// A Trek bot for Parlor. It wanders the galaxy, and fires phasers at whatever it meets.
//
// Measure it:  parlor arena trek --exec "node trek-bot.mjs" --record games
// Watch it:    parlor replay FILE, for any file in the folder games
// Beat this:   parlor arena trek --bot autopilot
//
// To make it better, change choose():
// - Send "long" to chart the quadrants around you, and make for those with Klingons.
// - Dock beside a base when energy runs low, and aim torpedoes, which cost none.

import { createInterface } from "node:readline";

function choose(view) {
  // view.ship   its energy, torpedoes, quadrant, sector and damage
  // view.here   the klingons, stars and base of this quadrant, once it is scanned
  // view.chart  by row and column: 100 x Klingons + 10 x bases + stars, or null
  // A move is "scan", "long", "phasers ENERGY", "torpedo COURSE" or "warp COURSE SECTORS".
  // Course 0 is north and 90 is east, and a quadrant is 8 sectors wide.
  const { ship, here } = view;
  if (!here.scanned && !ship.damage.shortRangeSensor) return "scan";
  if (here.klingons.length > 0 && ship.energy > 1000 && !ship.damage.phasers) return "phasers 700";
  // With --rank, a warp that the ship cannot pay for is illegal.
  if (view.rank && ship.energy < 20) return "rest 1";
  const { row, column } = ship.quadrant;
  const hasRoom = { 0: row > 1, 90: column < 8, 180: row < 8, 270: column > 1 };
  const courses = Object.keys(hasRoom).filter((course) => hasRoom[course]);
  const course = courses[Math.floor(Math.sqrt(view.daysLeft) * 1000) % courses.length]; // Any of them.
  const canGoFar = ship.energy > 100 && !ship.damage.warpEngine;
  return `warp ${course} ${canGoFar ? 8 : 1}`;
}

// The referee sends one line of JSON at a time, and wants one line back for each turn.
// So print nothing else. To see what your bot is thinking, use console.error(...),
// or add a "note" to the reply: the replay shows both, move by move.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(JSON.stringify({ move: choose(message.view) }));
}
