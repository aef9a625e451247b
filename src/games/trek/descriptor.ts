import { defineGame } from "../../kit/game.ts";
import type { Span } from "../../ui/canvas.ts";
import type { TrekArenaOptions } from "./arena.ts";
import type { Trek } from "./rules/types.ts";
import { AUTOPILOT, DIFFICULT, FIRST_MISSION, MOVEMENT } from "./settings.ts";

const space = (sectors: number): Span => [" · ".repeat(sectors), { color: "faint" }];
const STAR: Span = [" * ", { color: "warning" }];
const TRACK: Span = [" • ", { color: "flame" }];

export const trekGame = defineGame<Trek, TrekArenaOptions>({
  name: "trek",
  title: "Trek",
  summary: "Command a starship, and clear the galaxy in 30 days.",
  example: "parlor trek --difficult",
  order: 4,
  color: "accent",
  picture: [
    [space(1), STAR, space(5), STAR],
    [space(6), ["»K«", { color: "danger", bold: true }], space(1)],
    [space(3), STAR, space(1), TRACK, space(2)],
    [space(4), TRACK, space(3)],
    [STAR, space(2), TRACK, space(3), STAR],
    [space(2), ["‹E›", { color: "calm", bold: true }], space(5)],
    [space(5), ["[B]", { color: "info", bold: true }], space(2)],
  ],
  realTime: false,
  settings: [DIFFICULT, MOVEMENT, AUTOPILOT, FIRST_MISSION],
  daily: { [FIRST_MISSION.flag]: "off" },
  loadDaily: async () => (await import("./daily.ts")).trekDaily,
  extras: [],
  load: async () => (await import("./play.ts")).trekPlay,
  arena: {
    settings: [DIFFICULT, MOVEMENT],
    load: async () => (await import("./arena.ts")).trekArena,
    options: async (settings) => ({
      difficult: settings.get(DIFFICULT),
      movement: settings.get(MOVEMENT),
    }),
  },
});
