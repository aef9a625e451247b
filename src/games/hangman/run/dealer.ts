// Chooses a run's words, from a ladder that has the easiest at its foot.

import type { Random } from "../../../engine/random.ts";
import { YOU } from "../../../engine/record.ts";
import type { Dealer } from "../../../kit/play.ts";
import type { Settings } from "../../../kit/settings.ts";
import type { Topic } from "../rules/limits.ts";
import { TOPIC } from "../settings.ts";
import { bundledList, type NamedList } from "../words/lexicon.ts";
import { explain, hintFrom, meaningOf } from "../words/meanings.ts";
import { RUN_WORDS } from "./rules.ts";
import type { Entry, HangmanRun } from "./types.ts";

/** From this word on, all come from the top of the ladder. */
const TOP_AT_WORD = 15;
/** Each word is drawn from this share of the ladder, and in a topic from at least so many rungs. */
const REACH = { share: 0.1, least: 25 };

export async function runDealer(settings: Settings): Promise<Dealer<HangmanRun>> {
  const topic = settings.get(TOPIC);
  const { name, words: ladder } = await ladderOf(topic);
  let justSeen = new Set<string | null>();
  return {
    async deal(random) {
      const fresh = ladder.filter((word) => !justSeen.has(word));
      const words = await Promise.all(climb(fresh, random).map((word) => entryOf(word, topic)));
      return { setup: { words, source: name, ...(topic && { topic }) }, players: [YOU] };
    },
    finished(table) {
      const { awards, word } = table.view();
      justSeen = new Set([word, ...awards.map((award) => award.word)]);
    },
  };
}

export async function ladderOf(topic: Topic | undefined): Promise<NamedList> {
  if (topic) return bundledList(undefined, topic);
  const { LADDER } = await import("../words/data/run-ladder.generated.ts");
  return { name: "common words", words: LADDER.split(" ") };
}

/** No word comes twice, and each is from higher up than the last. */
export function climb(ladder: readonly string[], random: Random): string[] {
  const reach = Math.max(REACH.least, Math.floor(ladder.length * REACH.share));
  const left = [...ladder];
  const chosen = new Set<string>();
  for (let n = 0; n < RUN_WORDS; n++) {
    const height = Math.min(1, n / (TOP_AT_WORD - 1));
    const rung = Math.floor(height * (left.length - reach)) + random.below(reach);
    for (const word of left.splice(rung, 1)) chosen.add(word);
  }
  return ladder.filter((word) => chosen.has(word));
}

/** The hint and the meaning travel in the setup, so that a record needs no dictionary. */
async function entryOf(word: string, topic: Topic | undefined): Promise<Entry> {
  const meaning = await meaningOf(word, topic);
  return meaning ? { word, hint: hintFrom(meaning), meaning: explain(meaning, word) } : { word };
}
