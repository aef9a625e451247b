import { defineGame } from "../../kit/game.ts";
import type { BattleshipArenaOptions } from "./arena.ts";
import type { Battleship } from "./rules/types.ts";
import {
  BIND,
  CODE,
  HOST_ADDRESS,
  NAME,
  PORT,
  RULE_SETTINGS,
  TIMEOUT,
  VS,
  wantedSetup,
} from "./settings.ts";

const WATER = { color: "faint" } as const;
const SPLASH = { color: "info" } as const;
const HULL = { color: "calm", inverse: true, bold: true } as const;
const FIRE = { color: "danger", inverse: true, bold: true } as const;
const SIGHT = { color: "accent", bold: true } as const;

export const battleshipGame = defineGame<Battleship, BattleshipArenaOptions>({
  name: "battleship",
  title: "Battleship",
  summary: "Hunt down a hidden fleet.",
  example: "parlor battleship --vs thoughtful --salvo",
  order: 3,
  color: "info",
  picture: [
    [["   1  2  3  4  5  6  7  8", { color: "muted" }]],
    [
      ["A  ·  ·  ·  ·  ·  ·", WATER],
      ["  ○", SPLASH],
      ["  ·", WATER],
    ],
    [
      ["B  · ", WATER],
      [" B  B ", HULL],
      [" × ", FIRE],
      [" B ", HULL],
      [" ·  ·  ·", WATER],
    ],
    [
      ["C  ·  ·  ·  ·  ·  · ", WATER],
      [" × ", FIRE],
      [" ·", WATER],
    ],
    [
      ["D  ·", WATER],
      ["  ○", SPLASH],
      ["  ·  ·  ·  · ", WATER],
      ["[·]", SIGHT],
      [" ·", WATER],
    ],
    [
      ["E  ·  ·  ·", WATER],
      ["  ○", SPLASH],
      ["  ·  ·  ·  ·", WATER],
    ],
  ],
  realTime: false,
  daily: { vs: "admiral" },
  loadDaily: async () => (await import("./daily.ts")).battleshipDaily,
  loadRoom: async () => (await import("./room/entry.ts")).battleshipRoom,
  settings: [VS, ...RULE_SETTINGS, TIMEOUT],
  botTimeout: TIMEOUT,
  load: async () => (await import("./play.ts")).battleshipPlay,

  extras: [
    {
      name: "host",
      title: "Host a game",
      summary: "Wait for a friend to join you over the network.",
      example: "parlor battleship host --name Ada --code kraken",
      needs: "either",
      usesNetwork: true,
      settings: [NAME, CODE, ...RULE_SETTINGS, PORT, BIND],
      run: async (settings, services) =>
        (await import("./online/commands.ts")).host(settings, services),
    },
    {
      name: "join",
      title: "Join a game",
      summary: "Play a friend who is hosting.",
      example: "parlor battleship join 192.168.1.5 --name Grace --code kraken",
      needs: "either",
      usesNetwork: true,
      settings: [HOST_ADDRESS, NAME, CODE],
      run: async (settings, services) =>
        (await import("./online/commands.ts")).join(settings, services),
    },
  ],

  arena: {
    settings: RULE_SETTINGS,
    load: async () => (await import("./arena.ts")).battleshipArena,
    async options(settings) {
      const { solo: _, ...rules } = wantedSetup(settings);
      return rules;
    },
  },
});
