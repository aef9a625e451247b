// Makes each game of a sitting: from a list, or from what the other player types.

import { YOU } from "../../engine/record.ts";
import type { Deal, Dealer } from "../../kit/play.ts";
import type { Services } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import { chosenList } from "./chosen-list.ts";
import { DEFAULT_MIN_LENGTH } from "./rules/limits.ts";
import type { Hangman, Setup } from "./rules/types.ts";
import { CHANCES, EVIL, MIN_LENGTH, TWO_PLAYERS } from "./settings.ts";
import { Deck } from "./words/deck.ts";
import { Lexicon } from "./words/lexicon.ts";
import { meaningOf } from "./words/meanings.ts";

export async function dealer(
  settings: Settings,
  services: Services<Hangman>,
): Promise<Dealer<Hangman>> {
  const chances = settings.get(CHANCES);
  if (settings.get(TWO_PLAYERS)) return friendDealer(chances, services);
  const list = await chosenList(settings, services);
  const lexicon = new Lexicon(list, settings.get(MIN_LENGTH) ?? DEFAULT_MIN_LENGTH);
  return settings.get(EVIL) ? evilDealer(lexicon, chances) : fairDealer(lexicon, chances);
}

function fairDealer(lexicon: Lexicon, chances: number): Dealer<Hangman> {
  const deck = new Deck(lexicon.words);
  return { deal: (random) => withHint(lexicon.fairSetup(deck.draw(random), chances)) };
}

/** The word that it draws only sets the length. A word is used up once a game has ended on it. */
function evilDealer(lexicon: Lexicon, chances: number): Dealer<Hangman> {
  const deck = new Deck(lexicon.words);
  return {
    async deal(random) {
      const setup = lexicon.evilSetup(random.pick(deck.unused), deck.unused, chances, random);
      return { setup, players: [YOU] };
    },
    finished: (table) => deck.discard(table.view().word ?? ""),
  };
}

function friendDealer(chances: number, { terminal }: Services<Hangman>): Dealer<Hangman> {
  return {
    async deal() {
      const { askForSecret } = await import("./secret-word.ts");
      const word = await askForSecret(terminal);
      if (word === undefined) return undefined;
      const lexicon = new Lexicon({ name: "two players", words: [word] }, 1);
      return withHint({ ...lexicon.fairSetup(word, chances), source: "two players" });
    },
  };
}

/** The hint travels in the setup, so that a record needs no dictionary. */
async function withHint(setup: Setup): Promise<Deal<Hangman>> {
  const meaning = await meaningOf(setup.candidates[0] ?? "");
  const hint = meaning?.hint && `(${meaning.kind}) ${meaning.hint}`;
  return { setup: hint ? { ...setup, hint } : setup, players: [YOU] };
}
