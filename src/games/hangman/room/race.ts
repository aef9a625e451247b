// A race through the same words. Each word found is worth ten points, and one for each chance left.

import * as v from "valibot";
import { RACE_COUNTDOWN_MS, type RaceGame } from "../../../net/room/game.ts";
import { MAX_SEATS } from "../../../net/room/limits.ts";
import { viewSchema } from "../arena.ts";
import { hangmanRulebook } from "../rulebook.ts";
import type { Hangman } from "../rules/types.ts";
import { bundledLexicon, offerRace } from "./offer.ts";

export const POINTS_FOR_A_WORD = 10;
const MINUTE_MS = 60_000;

export const hangmanRace: RaceGame<Hangman> = {
  kind: "race",
  rulebook: hangmanRulebook,
  seats: { least: 1, most: MAX_SEATS },
  usualBot: "greedy",
  botPaceMs: 3000,
  // A bot knows the common words, as a person does, and never the opener's list.
  briefing: async () => ({ words: (await bundledLexicon({})).words }),
  viewSchema: v.object({ ...viewSchema.entries, clue: v.optional(v.string()) }),
  eventSchema: v.variant("kind", [
    v.object({ kind: v.literal("hit"), letter: v.string(), times: v.number() }),
    v.object({ kind: v.literal("miss"), letter: v.string() }),
    v.object({ kind: v.literal("hint") }),
  ]),
  offer: offerRace,
  countdownMs: RACE_COUNTDOWN_MS,
  timeLimitMs: (legs) => (1 + 2 * legs) * MINUTE_MS,

  // Only whole words count. The share of letters found would tell the length of a word to come.
  standing(played, legs) {
    const views = played.map((match) => match.view(0));
    const ended = views.filter(({ word }) => word !== null);
    const found = ended.filter(({ chancesLeft }) => chancesLeft > 0);
    return {
      points: found.reduce((sum, { chancesLeft }) => sum + POINTS_FOR_A_WORD + chancesLeft, 0),
      progress: ended.length / legs,
      detail:
        ended.length === legs
          ? `found ${found.length} of ${legs}`
          : `word ${ended.length + 1} of ${legs}`,
    };
  },
};
