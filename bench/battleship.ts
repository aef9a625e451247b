// How evenly fleets cover the sea, how many shots the admiral then needs to sink them, and how quick
// it stays on the largest sea.

import { seededRandom } from "../src/engine/random.ts";
import { admiralBot } from "../src/games/battleship/bots/admiral.ts";
import { admiralAttack } from "../src/games/battleship/bots/coach.ts";
import { indexOfCell } from "../src/games/battleship/rules/cells.ts";
import { randomFleet } from "../src/games/battleship/rules/random-fleet.ts";
import { newBattle, viewOf } from "../src/games/battleship/rules/rules.ts";
import { STANDARD_SETUP } from "../src/games/battleship/rules/setup.ts";
import { cellsOf, type Placement, shipsAt } from "../src/games/battleship/rules/ships.ts";
import { strengthTable } from "./arena.ts";
import { table } from "./support.ts";

const FLEETS = 100_000;
const FLEETS_ATTACKED = 1500;

const random = seededRandom("report");
const admiral = admiralBot();
const view = viewOf(newBattle(STANDARD_SETUP), 0);

function admiralFleet(): readonly Placement[] {
  const move = admiral(view, random);
  if (!("place" in move) || move.place === "auto") throw new Error("The admiral placed no fleet.");
  return move.place;
}

function row(name: string, place: () => readonly Placement[]): string[] {
  const fleets = Array.from({ length: FLEETS }, () => shipsAt(STANDARD_SETUP, place()));
  const ships: number[] = Array(STANDARD_SETUP.width * STANDARD_SETUP.height).fill(0);
  for (const cell of fleets.flat().flatMap(cellsOf)) {
    const index = indexOfCell(STANDARD_SETUP, cell);
    ships[index] = (ships[index] ?? 0) + 1;
  }
  const percent = (count: number): string => `${((100 * count) / FLEETS).toFixed(1)}%`;
  const shots = fleets
    .slice(0, FLEETS_ATTACKED)
    .map((fleet) => Math.max(...admiralAttack(STANDARD_SETUP, fleet)));
  const mean = shots.reduce((sum, count) => sum + count, 0) / shots.length;
  const error = Math.hypot(...shots.map((count) => count - mean)) / shots.length;
  const spread = [Math.min(...ships), Math.max(...ships)].map(percent);
  return [name, ...spread, `${mean.toFixed(1)} ± ${error.toFixed(1)}`];
}

table(
  ["Fleet", "Emptiest cell", "Fullest cell", "Shots for `admiral` to sink it"],
  [
    row("Uniformly random", () => randomFleet(STANDARD_SETUP, random)),
    row("Placed by `admiral`", admiralFleet),
  ],
);

const LARGEST = "battleship --bot admiral --size 26x26 --games 10 --jobs 1";
const FULLEST = `${LARGEST} --fleet 5,5,5,4,4,4,3,3,3,3,3,3,2,2,2`;
strengthTable([LARGEST, FULLEST, `${FULLEST} --salvo`, `${FULLEST} --no-touch`]);
