import { defineGame, defineMode } from "../../kit/game.ts";
import type { Line } from "../../ui/canvas.ts";
import { count } from "../../ui/text.ts";
import type { SnakeArenaOptions } from "./arena.ts";
import type { Campaign } from "./campaign/types.ts";
import { ALL_MEDALS, CAMPAIGN, progressOf } from "./progress.ts";
import type { Snake } from "./rules/types.ts";
import { AUTOPILOT, FAIR_FOOD, MAP, SIZE, SPEED, WRAP } from "./settings.ts";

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

const PICTURE: readonly Line[] = [
  [["╭────────────────────────╮", FAINT]],
  framed("        ┏━━━━━┓"),
  framed("  ━━━┓  ┃     ┃"),
  framed("     ┃  ┃  ┏━━┛"),
  framed("     ┗━━┛  ┗━━━━►", "    ●"),
  [["╰────────────────────────╯", FAINT]],
];

const campaign = defineMode<Campaign>({
  name: "snake-campaign",
  word: "campaign",
  title: "Snake campaign",
  summary: "Twelve levels, with three medals to win on each.",
  example: "parlor snake campaign",
  color: "good",
  picture: PICTURE,
  realTime: true,
  isWayIn: true,
  settings: [],
  load: async () => (await import("./campaign/play.ts")).campaignPlay,
  progress(results) {
    const { reached, isComplete, medals } = progressOf(results);
    if (isComplete) return `Complete, ${medals} of ${ALL_MEDALS} medals`;
    const level = `Level ${reached} of ${CAMPAIGN.length}`;
    return medals > 0 ? `${level}, ${count(medals, "medal")}` : level;
  },
});

export const snakeGame = defineGame<Snake, SnakeArenaOptions>({
  name: "snake",
  title: "Snake",
  summary: "Eat, grow, and mind your tail.",
  example: "parlor snake --map pond --speed 7",
  order: 2,
  color: "good",
  picture: PICTURE,
  realTime: true,
  endsOnScore: true,
  settings: [MAP, SIZE, SPEED, WRAP, FAIR_FOOD, AUTOPILOT],
  daily: { map: "orchard", speed: "5" },
  loadDaily: async () => (await import("./daily.ts")).snakeDaily,
  modes: [campaign],
  extras: [
    {
      name: "edit",
      title: "Map editor",
      summary: "Draw a map of your own, try it and keep it.",
      example: "parlor snake edit --map pond",
      needs: "screen",
      settings: [
        {
          ...MAP,
          label: "Start from",
          help: "A level, a saved map or a map file to start from.",
          unset: "a blank map",
        },
        { ...SIZE, help: "The size of a blank map, border included.", unset: "40x22" },
      ],
      run: async (settings, services) =>
        (await import("./editor/editor.ts")).editMap(settings, services),
      loadSetupAid: async (services) => (await import("./editor/setup-aid.ts")).editorAid(services),
    },
  ],
  load: async () => (await import("./play.ts")).snakePlay,
  arena: {
    settings: [MAP, { ...SIZE, placeholder: "WxH" }, WRAP, FAIR_FOOD],
    load: async () => (await import("./arena.ts")).snakeArena,
    options: async (settings, reader) =>
      (await import("./choose-map.ts")).arenaOptions(settings, reader),
  },
});
