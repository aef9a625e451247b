// What a referee and an outside bot say to each other: one JSON object a line. See docs/bots.md.

import * as v from "valibot";
import type { MatchInSight } from "../match.ts";
import { botSeed } from "../random.ts";
import type { GameTypes, Seat } from "../rules.ts";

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

export const replySchema = v.object({ move: v.string(), note: v.optional(v.unknown()) });

export type Reply = v.InferOutput<typeof replySchema>;

export function helloMessage(game: string, briefing: unknown): RefereeMessage {
  return { type: "hello", protocol: BOT_PROTOCOL, game, briefing };
}

export function startMessage<T extends GameTypes>(
  match: MatchInSight<T>,
  seat: Seat,
): RefereeMessage {
  return { type: "start", seed: botSeed(match.seed, seat) };
}

export function turnMessage<T extends GameTypes>(
  match: MatchInSight<T>,
  view: T["view"],
): RefereeMessage {
  return { type: "turn", movesPlayed: match.moves.length, view };
}

export function endMessage<T extends GameTypes>(
  match: MatchInSight<T>,
  seat: Seat,
): RefereeMessage {
  const outcome = match.outcome();
  return { type: "end", won: outcome?.winner === seat, reason: outcome?.reason ?? "" };
}
