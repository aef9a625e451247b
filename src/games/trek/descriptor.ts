import { defineGame, defineMode } from "../../kit/game.ts";
import type { Line, Span } from "../../ui/canvas.ts";
import type { TrekArenaOptions } from "./arena.ts";
import type { CareerArenaOptions } from "./career/arena.ts";
import type { Career } from "./career/rules/types.ts";
import type { Trek } from "./rules/types.ts";
import { AUTOPILOT, DIFFICULT, FIRST_MISSION, MOVEMENT, RANK } from "./settings.ts";
import { describeStanding } from "./standing.ts";

const space = (sectors: number): Span => [" · ".repeat(sectors), { color: "faint" }];
const STAR: Span = [" * ", { color: "warning" }];
const TRACK: Span = [" • ", { color: "flame" }];

const PICTURE: readonly Line[] = [
  [space(1), STAR, space(5), STAR],
  [space(6), ["»K«", { color: "danger", bold: true }], space(1)],
  [space(3), STAR, space(1), TRACK, space(2)],
  [space(4), TRACK, space(3)],
  [STAR, space(2), TRACK, space(3), STAR],
  [space(2), ["‹E›", { color: "calm", bold: true }], space(5)],
  [space(5), ["[B]", { color: "info", bold: true }], space(2)],
];

const career = defineMode<Career, CareerArenaOptions>({
  name: "trek-career",
  word: "career",
  title: "Trek career",
  summary: "Rise from Ensign to Admiral, under deeper rules.",
  example: "parlor trek career --rank 2",
  color: "accent",
  picture: PICTURE,
  realTime: false,
  settings: [RANK, AUTOPILOT],
  chosenBy: RANK,
  load: async () => (await import("./career/play.ts")).careerPlay,
  progress: describeStanding,
  arena: {
    settings: [RANK],
    load: async () => (await import("./career/arena.ts")).careerArena,
    options: async (settings) => ({ rank: settings.get(RANK) }),
  },
});

export const trekGame = defineGame<Trek, TrekArenaOptions>({
  name: "trek",
  title: "Trek",
  summary: "Clear the galaxy in 30 days.",
  example: "parlor trek --difficult",
  order: 4,
  color: "accent",
  picture: PICTURE,
  realTime: false,
  settings: [DIFFICULT, MOVEMENT, AUTOPILOT, FIRST_MISSION, RANK],
  daily: { [FIRST_MISSION.flag]: "off" },
  loadDaily: async () => (await import("./daily.ts")).trekDaily,
  loadRoom: async () => (await import("./room/entry.ts")).trekRoom,
  extras: [],
  modes: [career],
  load: async () => (await import("./play.ts")).trekPlay,
  arena: {
    settings: [DIFFICULT, MOVEMENT, RANK],
    load: async () => (await import("./arena.ts")).trekArena,
    options: async (settings) => ({
      difficult: settings.get(DIFFICULT),
      movement: settings.get(MOVEMENT),
    }),
  },
});
