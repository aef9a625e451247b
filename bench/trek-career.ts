// How deep the career is: the gunner and the autopilot at each rank, and the autopilot without its
// torpedoes, its shields or its impulse engines.

import { adviseCareer } from "../src/games/trek/career/bots/autopilot.ts";
import type { Gear } from "../src/games/trek/career/bots/weights.ts";
import { isInBattle } from "../src/games/trek/career/computer/prediction.ts";
import { klingonsAt, RANKS } from "../src/games/trek/career/rules/ranks.ts";
import { isReadout } from "../src/games/trek/career/rules/rules.ts";
import { type CareerView, RANK_NUMBERS, type Rank } from "../src/games/trek/career/rules/types.ts";
import { type Bot, findBot, runArena, type TrekCareer, trekCareer } from "../src/library/index.ts";
import { table } from "./support.ts";
import { DENIAL_RANK, WEIGHTS_WITHOUT } from "./trek-denied.ts";

const MISSIONS = 1000;

/** The same missions as `parlor arena trek --rank N --seed report`. */
async function fly(rank: Rank, bot: Bot<TrekCareer>) {
  let orders = 0;
  const counted: Bot<TrekCareer> = (view, random) => {
    const move = bot(view, random);
    if (!isReadout(move)) orders++;
    return move;
  };
  const run = { games: MISSIONS, seed: "report", rules: { rank } };
  const { wins, mean, score, forfeits } = await runArena("trek-career", counted, run);
  if (forfeits > 0) throw new Error(`A bot forfeited ${forfeits} missions at rank ${rank}.`);
  return {
    percent: (100 * wins) / MISSIONS,
    days: mean,
    score: score?.mean ?? 0,
    orders: orders / MISSIONS,
  };
}

const figure = (value: number | null): string => value?.toFixed(1) ?? "";

const ranks: string[][] = [];
let withEverything = 0;
for (const rank of RANK_NUMBERS) {
  const gunner = await fly(rank, findBot(trekCareer, "gunner").create());
  const { percent, days, score, orders } = await fly(
    rank,
    findBot(trekCareer, "autopilot").create(),
  );
  if (rank === DENIAL_RANK) withEverything = percent;
  const mission = [rank, klingonsAt(rank), RANKS[rank].days].map(String);
  const wins = [gunner.percent, percent].map((each) => `${figure(each)}%`);
  ranks.push([...mission, ...wins, figure(days), score.toFixed(0), orders.toFixed(0)]);
}
table(
  [
    "Rank",
    "Klingons",
    "Days",
    "`gunner` wins",
    "`autopilot` wins",
    "Its days",
    "Its score",
    "Its orders",
  ],
  ranks,
);

function without(denied: Gear, isDenied = (_view: CareerView) => true): Bot<TrekCareer> {
  const weights = WEIGHTS_WITHOUT[denied];
  return (view) => adviseCareer(view, isDenied(view) ? { weights, denied } : { weights }).move;
}

const denials: string[][] = [];
for (const [lack, bot] of Object.entries({
  torpedoes: without("torpedoes"),
  shields: without("shields"),
  impulse: without("impulse"),
  "impulse, in fights only": without("impulse", isInBattle),
})) {
  const { percent } = await fly(DENIAL_RANK, bot);
  denials.push([lack, `${figure(percent)}%`, figure(withEverything - percent)]);
}
table([`\`autopilot\` at rank ${DENIAL_RANK}, without`, "Wins", "Points lost"], denials);
