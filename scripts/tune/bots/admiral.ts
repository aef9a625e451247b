// The admiral's weights, fitted to the shots that it needs to sink a uniformly random fleet.

import { seededRandom } from "../../../src/engine/random.ts";
import { admiralAttack } from "../../../src/games/battleship/bots/coach.ts";
import { WEIGHTS } from "../../../src/games/battleship/bots/weights.ts";
import { randomFleet } from "../../../src/games/battleship/rules/random-fleet.ts";
import { type Setup, STANDARD_SETUP } from "../../../src/games/battleship/rules/setup.ts";
import { shipsAt } from "../../../src/games/battleship/rules/ships.ts";
import { tune } from "../tune.ts";

const SALVO: Setup = { ...STANDARD_SETUP, salvo: true };
/** Its salvoes leave so many wounds that the survey must sometimes be rough. */
const CROWDED_SALVO: Setup = { ...SALVO, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2] };
/** Nine games in ten are standard. The rest are there for the weights that only a salvo uses. */
const SETUPS = [...Array<Setup>(36).fill(STANDARD_SETUP), SALVO, SALVO, SALVO, CROWDED_SALVO];

await tune({
  file: "src/games/battleship/bots/weights.ts",
  measure: "shots",
  better: "lower",
  effort: { rounds: 1000, games: 200, check: 50_000 },
  weights: WEIGHTS,
  ranges: {
    longShipLength: { nudge: 0.6, least: 2, most: 6, isWhole: true },
    longShip: { nudge: 0.15, least: 0.05 },
    contrast: { nudge: 0.15, least: 0 },
    widestNarrowPattern: { nudge: 0.6, least: 1, most: 5, isWhole: true },
    narrowPattern: { nudge: 0.1, least: 0 },
    widePattern: { nudge: 0.05, least: 0 },
    patternWithoutLead: { nudge: 0.15, least: 0, most: 1 },
    clearLead: { nudge: 2, least: 1, isWhole: true },
    doubtfulShips: { nudge: 0.1, least: 0, most: 1 },
    triedCorner: { nudge: 0.03, least: -0.1 },
    edgeWhileHunting: { nudge: 0.05, least: -0.5 },
    edgeWhileFollowing: { nudge: 0.1, least: -0.5 },
    luckyFind: { nudge: 0.5, least: 0 },
    usefulMiss: { nudge: 0.2, least: 0 },
    typicalLength: { nudge: 1, least: 1 },
    shortShipPower: { nudge: 0.25, least: 0 },
    longShot: { nudge: 0.15, least: 0, most: 1 },
    oddsPerHit: { nudge: 10, least: 1 },
  },
  play(weights, seed) {
    const random = seededRandom(seed);
    const setup = random.pick(SETUPS);
    const ships = shipsAt(setup, randomFleet(setup, random));
    return Math.max(...admiralAttack(setup, ships, weights));
  },
});
