// A race through the same galaxy. Each Klingon is worth 100 points, and a win adds its score.

import { checked } from "../../engine/json.ts";
import type { RoomEntry } from "../../kit/room-entry.ts";
import type { RaceStanding } from "../../net/room/game.ts";
import { MAX_SEATS } from "../../net/room/limits.ts";
import { partDestroyed, trekArena, viewSchema } from "./arena.ts";
import { eventSchema } from "./event-schema.ts";
import { describeSetup, trekRulebook } from "./rulebook.ts";
import { daysUsed, scoreOf } from "./rules/score.ts";
import type { Setup, Trek, View } from "./rules/types.ts";
import { DIFFICULT, MOVEMENT } from "./settings.ts";

const POINTS_FOR_A_KLINGON = 100;
const TIME_LIMIT_MS = 30 * 60_000;

export const trekRoom: RoomEntry<Trek> = {
  title: "Trek race",
  summary: "Everyone gets the same galaxy. Clear it best.",
  usualSeats: 8,
  settings: [DIFFICULT, MOVEMENT],
  options: async (settings) => ({
    difficult: settings.get(DIFFICULT),
    movement: settings.get(MOVEMENT),
  }),
  game: {
    kind: "race",
    rulebook: trekRulebook,
    seats: { least: 1, most: MAX_SEATS },
    usualBot: "gunner",
    botPaceMs: 3000,
    viewSchema,
    eventSchema,
    async offer(options = {}) {
      const { difficult, movement } = checked(trekArena.optionsSchema, options, "This Trek race");
      const setup: Setup = { level: difficult ? "difficult" : "normal", movement };
      return { description: `one galaxy, ${describeSetup(setup)}`, deal: async () => [setup] };
    },
    timeLimitMs: () => TIME_LIMIT_MS,
    standing: ([mission]) =>
      mission ? standingIn(mission.view(0)) : { points: 0, progress: 0, detail: "in port" },
  },
};

/** It says nothing of where the ship is, or has been. */
function standingIn(view: View): RaceStanding {
  const { klingonsAtStart, klingonsLeft, ending, daysLeft } = view;
  const destroyed = klingonsAtStart - klingonsLeft;
  const bonus = ending === "won" ? Math.max(0, scoreOf(view).total) : 0;
  const tally = `${destroyed} of ${klingonsAtStart}`;
  const details = {
    flying: `${tally}, day ${daysUsed(daysLeft)}`,
    won: `won on day ${daysUsed(daysLeft)}`,
    outOfTime: `${tally}, too late`,
    destroyed: `${tally}, ship lost`,
  };
  return {
    points: destroyed * POINTS_FOR_A_KLINGON + bonus,
    progress: partDestroyed(view),
    detail: details[ending ?? "flying"],
  };
}
