import { defineGame } from "../../src/kit/game.ts";
import { choiceSetting } from "../../src/kit/settings.ts";
import type { ConnectFour } from "./rules.ts";

const VS = choiceSetting({
  flag: "vs",
  label: "Opponent",
  help: "A bot, or a friend at this keyboard.",
  choices: ["blocker", "human"],
  fallback: "blocker",
});

export const connectFourGame = defineGame<ConnectFour, object>({
  name: "connect-four",
  title: "Connect Four",
  summary: "Drop discs, and be the first to line up four.",
  example: "parlor connect-four --vs human",
  order: 9,
  color: "warning",
  picture: ["· · · ● ·", "· · ● ■ ·", "· ● ■ ■ ·", "● ■ ● ■ ●"],
  realTime: false,
  settings: [VS],
  extras: [],
  load: async () => (await import("./play.ts")).play,
  daily: {},
  loadDaily: async () => ({
    picture: ({ moves }) => moves.map((_, turn) => (turn % 2 === 0 ? "bad" : "star")),
    legend: { bad: "you", star: "blocker" },
    summary: (played) => `It ended with ${played.outcome()?.reason}`,
  }),
  arena: {
    settings: [],
    load: async () => (await import("./arena.ts")).arena,
    options: async () => ({}),
  },
});
