// The simple bots, and how the arena gains from a second core.

import { runArena, strengthTable } from "./arena.ts";
import { medians, table } from "./support.ts";

const SCALING_RUN = "battleship --bot thoughtful --games 40000";

strengthTable([
  "battleship --bot random --games 20000",
  "battleship --bot thoughtful --games 20000",
  "hangman --bot greedy --every-word",
  "snake --bot cycle --size 32x32 --games 20",
  "trek --bot gunner --games 1000",
]);

const [one = 0, two = 0] = await medians(
  3,
  [1, 2].map((jobs) => () => runArena(`${SCALING_RUN} --jobs ${jobs}`).ms),
);
table(
  ["`parlor arena …`", "One job", "Two jobs", "Gain"],
  [
    [
      `\`${SCALING_RUN}\``,
      ...[one, two].map((ms) => `${(ms / 1000).toFixed(1)} s`),
      `${(one / two).toFixed(2)} times`,
    ],
  ],
);
