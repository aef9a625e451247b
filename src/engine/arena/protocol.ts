// What a referee and an outside bot say to each other: one JSON object a line. See docs/bots.md.

import * as v from "valibot";

export const BOT_PROTOCOL = 1;

const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

export const refereeMessageSchema = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    protocol: v.number(),
    game: v.string(),
    briefing: v.unknown(),
  }),
  v.object({ type: v.literal("start"), seed: v.string() }),
  v.object({ type: v.literal("turn"), movesPlayed: wholeNumber, view: v.unknown() }),
  v.object({ type: v.literal("end"), won: v.boolean(), reason: v.string() }),
]);

export type RefereeMessage = v.InferOutput<typeof refereeMessageSchema>;

export const replySchema = v.object({ move: v.string() });
