import { type Daily, scoreOfBot, TILES_ACROSS, type Tile } from "../../kit/daily.ts";
import { count, grouped } from "../../ui/text.ts";
import { createAutopilot } from "./bots/autopilot.ts";
import type { Snake } from "./rules/types.ts";
import { percentFilled } from "./screen/words.ts";

/** Left to itself the autopilot fills the map, which nobody would take for a par. */
const PAR_STEPS = 1000;
const ROWS = { least: 3, most: 10 };

export const snakeDaily: Daily<Snake> = {
  picture(played) {
    const length = Math.min(played.view(0).eaten + 1, ROWS.most * TILES_ACROSS);
    const rows = Math.max(ROWS.least, Math.ceil(length / TILES_ACROSS));
    const head = played.outcome()?.winner === 0 ? "star" : "bad";
    return Array.from({ length: rows * TILES_ACROSS }, (_, index): Tile => {
      const along = alongCoil(index);
      if (along === length - 1) return head;
      return along < length ? "good" : "blank";
    });
  },
  legend: { good: "food eaten", bad: "crash", star: "map filled" },
  summary(played) {
    const view = played.view(0);
    return `Ate ${view.eaten} in ${count(view.steps, "step")}, and filled ${percentFilled(view)}% of the map`;
  },
  par: async (played) => ({
    score: scoreOfBot(played, createAutopilot(), PAR_STEPS),
    by: `autopilot, ${grouped(PAR_STEPS)} steps`,
  }),
};

/** The snake in the picture turns back at the end of each row. */
function alongCoil(index: number): number {
  const row = Math.floor(index / TILES_ACROSS);
  const column = index % TILES_ACROSS;
  return row * TILES_ACROSS + (row % 2 === 0 ? column : TILES_ACROSS - 1 - column);
}
