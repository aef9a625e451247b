import type { Daily } from "../../kit/daily.ts";
import { count } from "../../ui/text.ts";
import { admiralAttack } from "./bots/coach.ts";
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
  // The same game as the debrief tells of: at the fleet that the player faced, with nobody firing back.
  async par(played) {
    const { rules, enemy } = played.view(0);
    const score = enemy.ships && Math.max(...admiralAttack(rules, enemy.ships));
    return { score, by: "admiral" };
  },
};
