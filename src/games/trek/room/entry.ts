// A race through the same galaxy. Each Klingon is worth 100 points, and a win adds its score.

import * as v from "valibot";
import { checked } from "../../../engine/json.ts";
import type { RoomEntry } from "../../../kit/room-entry.ts";
import { RACE_COUNTDOWN_MS } from "../../../net/room/game.ts";
import { MAX_SEATS } from "../../../net/room/limits.ts";
import { optionEntries, viewSchema } from "../arena.ts";
import { describeSetup, trekRulebook } from "../rulebook.ts";
import type { Setup, Trek } from "../rules/types.ts";
import { DIFFICULT, MOVEMENT } from "../settings.ts";
import { eventSchema } from "./event-schema.ts";
import { standingIn } from "./standing.ts";

const TIME_LIMIT_MS = 30 * 60_000;

const optionsSchema = v.strictObject(optionEntries);

export const trekRoom: RoomEntry<Trek> = {
  title: "Trek race",
  summary: "Everyone gets the same galaxy. Clear it best.",
  // A full table starts by itself, so there are seats for a whole class.
  usualSeats: 40,
  settings: [DIFFICULT, MOVEMENT],
  options: async (settings) => ({
    difficult: settings.get(DIFFICULT),
    movement: settings.get(MOVEMENT),
  }),
  loadRacePlay: async () => (await import("./play.ts")).racePlay,
  game: {
    kind: "race",
    rulebook: trekRulebook,
    seats: { least: 1, most: MAX_SEATS },
    usualBot: "gunner",
    botPaceMs: 6000,
    viewSchema,
    eventSchema,
    async offer(options = {}) {
      const { difficult, movement } = checked(optionsSchema, options, "This Trek race");
      const setup: Setup = { level: difficult ? "difficult" : "normal", movement };
      return { description: `one galaxy, ${describeSetup(setup)}`, deal: async () => [setup] };
    },
    countdownMs: RACE_COUNTDOWN_MS,
    timeLimitMs: () => TIME_LIMIT_MS,
    standing: ([mission]) =>
      mission ? standingIn(mission.view(0)) : { points: 0, progress: 0, detail: "in port" },
  },
};
