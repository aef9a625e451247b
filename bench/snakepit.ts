// Viper's strength and speed. The arena can neither give it another budget nor count its positions.

import type { Bot } from "../src/engine/rules.ts";
import { finished } from "../src/engine/thinking.ts";
import { hungryBot } from "../src/games/snakepit/bots/hungry.ts";
import { createViper, WORK_PER_MOVE } from "../src/games/snakepit/bots/viper/viper.ts";
import type { Snakepit } from "../src/games/snakepit/rules/types.ts";
import { grouped } from "../src/ui/text.ts";
import { Contest } from "./snakepit/contest.ts";
import { median, table } from "./support.ts";

const WARM_UP_TURNS = 20;
const TIMED_TURNS = 150;
const TIMED_GAMES = 4;
/** The games take over half an hour, so it says how they are going. */
const GAMES_PER_REPORT = 20;

const weakerViper = createViper(WORK_PER_MOVE / 10);
const weaker: Bot<Snakepit> = (view, random) => finished(weakerViper(view, random));

function strengthRow(against: string, contest: Contest, games: number): string[] {
  while (contest.games < games) {
    contest.playGame();
    if (contest.games % GAMES_PER_REPORT > 0) continue;
    console.error(`${against}: won ${contest.wins} and drew ${contest.draws} of ${contest.games}`);
  }
  const { wins, draws, times } = contest;
  const share = `${((100 * wins) / games).toFixed(1)}%`;
  const p99 = `${times.summary().p99.toFixed(0)} ms`;
  return [against, `${wins} of ${games} (${share})`, wilsonInterval(wins, games), `${draws}`, p99];
}

/** The 95% interval of a share. Unlike a standard error, it is sound close to 100%. */
function wilsonInterval(wins: number, games: number): string {
  const z = 1.96;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const reach = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return `${(100 * (middle - reach)).toFixed(0)}–${(100 * (middle + reach)).toFixed(0)}%`;
}

function speedRow(side: number, wrap: boolean, snakes: number): string[] {
  // A few moves first, so that compiling the code for this board is not timed.
  new Contest(side, wrap, snakes - 1, hungryBot).playGame(WARM_UP_TURNS);
  const contest = new Contest(side, wrap, snakes - 1, hungryBot);
  while (contest.games < TIMED_GAMES) contest.playGame(TIMED_TURNS);
  const { positions, times, depths } = contest;
  return [
    `${side}×${side}${wrap ? ", wrapped" : ""}`,
    `${snakes}`,
    grouped(Math.round(positions / times.data.total) * 1000),
    `${median(depths)}`,
    `${times.summary().p99.toFixed(0)} ms`,
  ];
}

table(
  ["Board", "Snakes", "Positions a second", "Turns ahead, median", "99% of moves"],
  [
    speedRow(11, false, 2),
    speedRow(11, false, 4),
    speedRow(11, true, 2),
    speedRow(19, false, 2),
    speedRow(19, false, 8),
    speedRow(51, false, 2),
  ],
);

table(
  ["`viper` on 11×11, against", "Wins", "95% interval", "Draws", "99% of moves"],
  [
    strengthRow("`hungry`", new Contest(11, false, 1, hungryBot), 400),
    strengthRow("Three of `hungry`", new Contest(11, false, 3, hungryBot), 100),
    strengthRow("Itself with a tenth of the work", new Contest(11, false, 1, weaker), 120),
  ],
);
