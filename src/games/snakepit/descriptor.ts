import { defineGame } from "../../kit/game.ts";
import type { Line, Span } from "../../ui/canvas.ts";
import type { SnakepitArenaOptions } from "./arena.ts";
import type { Snakepit } from "./rules/types.ts";
import { BOARD, MAP, PLAYERS, SPEED, TIMEOUT, VS, WRAP } from "./settings.ts";

const FAINT = { color: "faint" } as const;

function framed(left: string, food: string, right: string): Line {
  const spans: Span[] = [
    [left, { color: "good" }],
    [food, { color: "danger" }],
    [right, { color: "accent" }],
  ];
  return [["│", FAINT], ...spans, ["│", FAINT]];
}

export const snakepitGame = defineGame<Snakepit, SnakepitArenaOptions>({
  name: "snakepit",
  title: "Snakepit",
  summary: "Outlast up to seven rival snakes.",
  example: "parlor snakepit --vs viper --vs hungry",
  order: 5,
  color: "flame",
  picture: [
    [["╭────────────────────────╮", FAINT]],
    framed(" ━━━┓       ", "", "    ╔════╗  "),
    framed("    ┃  ┏━━► ", "●", " ◄═╝    ║  "),
    framed("    ┃  ┃    ", "", "    ╔════╝  "),
    framed("    ┗━━┛    ", "", "    ╚══════ "),
    [["╰────────────────────────╯", FAINT]],
  ],
  realTime: true,
  usesFolderOf: "snake",
  settings: [VS, PLAYERS, BOARD, MAP, WRAP, SPEED, TIMEOUT],
  botTimeout: TIMEOUT,
  daily: { vs: "2 hungry", board: "11x11", speed: "2" },
  extras: [],
  load: async () => (await import("./play.ts")).snakepitPlay,
  loadDaily: async () => (await import("./daily.ts")).snakepitDaily,
  loadRoom: async () => (await import("./room/entry.ts")).snakepitRoom,
  arena: {
    settings: [{ ...BOARD, unset: "11x11" }, MAP, WRAP],
    load: async () => (await import("./arena.ts")).snakepitArena,
    options: async (settings, reader) =>
      (await import("./dealer.ts")).arenaOptions(settings, reader),
  },
});
