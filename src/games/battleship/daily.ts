import type { Match } from "../../engine/match.ts";
import { botSeed, randomsByMove } from "../../engine/random.ts";
import { Refused } from "../../engine/rules.ts";
import type { Daily } from "../../kit/daily.ts";
import { count } from "../../ui/text.ts";
import { admiralBot } from "./bots/admiral.ts";
import { battleshipRules, newBattle, sideOf, viewOf } from "./rules/rules.ts";
import type { Battleship } from "./rules/types.ts";

const TILES = { miss: "calm", hit: "bad", sunk: "star" } as const;

export const battleshipDaily: Daily<Battleship> = {
  // The answers in the order that they came, which gives away no cell.
  picture: (played) => played.view(0).enemy.shots.map(({ result }) => TILES[result]),
  legend: { calm: "miss", bad: "hit", star: "sunk" },
  summary(played) {
    const { rules, enemy } = played.view(0);
    const shots = count(enemy.shots.length, "shot");
    const sunk = rules.fleet.length - enemy.afloat.length;
    return enemy.afloat.length === 0
      ? `Sank the fleet in ${shots}`
      : `Went down after sinking ${sunk} of ${count(rules.fleet.length, "ship")} in ${shots}`;
  },
  par: async (played) => ({ score: shotsOfAdmiral(played), by: "admiral" }),
};

/** At the fleet that the player faced, with nobody firing back. */
function shotsOfAdmiral(played: Match<Battleship>): number {
  const state = newBattle({ ...played.setup, solo: true });
  const target = sideOf(state, 1);
  target.ships = played.view(0).enemy.ships;
  state.phase = "firing";
  const admiral = admiralBot();
  const randomFor = randomsByMove(botSeed(played.seed, 0));
  while (target.afloat.length > 0) {
    const random = randomFor(target.chart.shots.length);
    const fired = battleshipRules.play(state, admiral(viewOf(state, 0), random), random);
    if (fired instanceof Refused) throw new Error(`The admiral's shot failed: ${fired.reason}`);
  }
  return target.chart.shots.length;
}
