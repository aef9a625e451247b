import type { Line } from "../../ui/canvas.ts";
import type { Game } from "../game.ts";
import type { SnakeTypes } from "./rules/types.ts";
import { AUTOPILOT, MAP, SIZE, SPEED, WRAP } from "./settings.ts";

const FAINT = { color: "faint" } as const;
const GREEN = { color: "good" } as const;

function framed(snake: string, food = ""): Line {
  const rest = food.padEnd(24 - snake.length);
  return [
    ["│", FAINT],
    [snake, GREEN],
    [rest, { color: "danger" }],
    ["│", FAINT],
  ];
}

export const snakeGame: Game<SnakeTypes> = {
  name: "snake",
  title: "Snake",
  summary: "Eat, grow, and never bite your own tail.",
  example: "parlor snake --map pond --speed 7",
  order: 2,
  color: "good",
  picture: [
    [["╭────────────────────────╮", FAINT]],
    framed("        ┏━━━━━┓"),
    framed("  ━━━┓  ┃     ┃"),
    framed("     ┃  ┃  ┏━━┛"),
    framed("     ┗━━┛  ┗━━━━▶", "    ●"),
    [["╰────────────────────────╯", FAINT]],
  ],
  realTime: true,
  settings: [MAP, SIZE, SPEED, WRAP, AUTOPILOT],
  daily: { map: "orchard", speed: "5" },
  extras: [],
  load: async () => (await import("./play.ts")).snakePlay,
  arena: {
    settings: [MAP, { ...SIZE, placeholder: "WxH" }, WRAP],
    load: async () => (await import("./arena.ts")).snakeArena,
    options: async (settings, services) =>
      (await import("./choose-map.ts")).arenaOptions(settings, services),
  },
};
