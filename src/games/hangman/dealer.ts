// Makes each game of a sitting: from a list, or from what the other player types.

import { YOU } from "../../engine/record.ts";
import type { Dealer } from "../../kit/play.ts";
import type { Services } from "../../kit/services.ts";
import { inFormWords, type Settings } from "../../kit/settings.ts";
import { chosenLexicon } from "./list/chosen-list.ts";
import type { Hangman } from "./rules/types.ts";
import { CHANCES, EVIL, LIST_SETTINGS, TWO_PLAYERS } from "./settings.ts";
import { Deck } from "./words/deck.ts";
import { Lexicon } from "./words/lexicon.ts";
import { withHint } from "./words/with-hint.ts";

export async function dealer(
  settings: Settings,
  services: Services<Hangman>,
  memory: unknown,
): Promise<Dealer<Hangman>> {
  const chances = settings.get(CHANCES);
  if (settings.get(TWO_PLAYERS)) return friendDealer(chances, services);
  const lexicon = await chosenLexicon(settings, {
    readText: services.readText,
    notify: (note) =>
      services.notify(services.fromLauncher ? inFormWords(note, LIST_SETTINGS) : note),
  });
  const deck = new Deck(lexicon.words, memory);
  return {
    deal: (settings.get(EVIL) ? evilDeal : fairDeal)(lexicon, deck, chances),
    // An evil host has no word until then, and a game may be resumed from a save with no memory.
    finished: (table) => deck.discard(table.view().word ?? ""),
    memory: () => deck.memory(),
  };
}

function fairDeal(lexicon: Lexicon, deck: Deck, chances: number): Dealer<Hangman>["deal"] {
  return async (random) => {
    const word = deck.draw(random);
    const setup = await withHint(lexicon.fairSetup(word, chances), lexicon.clueOf(word));
    return { setup, players: [YOU] };
  };
}

/** The word that it picks only sets the length. */
function evilDeal(lexicon: Lexicon, deck: Deck, chances: number): Dealer<Hangman>["deal"] {
  return async (random) => {
    const setup = lexicon.evilSetup(random.pick(deck.unused), deck.unused, chances, random);
    return { setup, players: [YOU] };
  };
}

function friendDealer(chances: number, { terminal }: Services<Hangman>): Dealer<Hangman> {
  return {
    async deal() {
      const { askForSecret } = await import("./secret-word.ts");
      const word = await askForSecret(terminal);
      if (word === undefined) return undefined;
      const lexicon = new Lexicon({ name: "two players", words: [word] }, 1);
      const setup = await withHint({ ...lexicon.fairSetup(word, chances), source: "two players" });
      return { setup, players: [YOU] };
    },
  };
}
