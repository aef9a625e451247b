// Chooses each word's meaning, and makes a hint of it.

import type { Meaning } from "../../src/games/hangman/words/meanings.ts";
import { CORRECTED_WORDS, hasNoMeaning, isPreferred } from "./corrections.ts";
import { giveawayTest, isFiller } from "./giveaways.ts";
import { basesOf } from "./inflections.ts";
import { isFitToRead } from "./screening.ts";
import type { Sense, WordNet } from "./wordnet.ts";

/** What fits on two lines of the screen, beside its label. */
const MAX_LENGTH = 116;
/** A definition is cut mid-sentence sooner than down to less than this. */
const SHORTEST_CUT = 30;
/** A base's uses are shared among its forms, so "building" is a noun, but "said" is a verb. */
const SHARE_OF_A_FORM = 0.2;
const GAP = "___";
/** WordNet's remarks on how a word is used, which define nothing. */
const USAGE_NOTE =
  /;? ?\([^()]*`[^()]*\)|(?:primarily )?\w+ sense; |; [^;]*(?:intensifier|combining form|in combination)[^;]*/g;

export class Dictionary {
  readonly #wordNet: WordNet;

  constructor(wordNet: WordNet) {
    this.#wordNet = wordNet;
    const unmatched = CORRECTED_WORDS.filter(
      (word) => !isPreferred(word, this.#mostUsedSense(word)?.definition ?? ""),
    );
    if (unmatched.length > 0) throw new Error(`No fit definition matches: ${unmatched.join(" ")}`);
  }

  meaningOf(word: string): Meaning | undefined {
    const sense = this.#mostUsedSense(word);
    return sense && this.meaningIn(sense, word);
  }

  meaningIn(sense: Sense, word: string): Meaning {
    const { lemma, partOfSpeech } = sense;
    const formKind = partOfSpeech === "noun" ? "plural noun" : `${partOfSpeech} form`;
    const definition = shortened(sense.definition);
    return {
      kind: lemma === word ? partOfSpeech : formKind,
      base: lemma,
      definition,
      hint: this.#hint(definition, sense, giveawayTest(word, lemma)),
    };
  }

  /** An animal wins a tie: a tiger is a big cat before it is a fierce person. */
  #mostUsedSense(word: string): Sense | undefined {
    if (hasNoMeaning(word)) return undefined;
    const sensesOf = ({ lemma, partOfSpeech }: Pick<Sense, "lemma" | "partOfSpeech">): Sense[] =>
      this.#wordNet.senses(lemma).filter((sense) => sense.partOfSpeech === partOfSpeech);
    const inherited = basesOf(word, (base) => sensesOf(base).length > 0).flatMap(sensesOf);
    const favour = ({ lemma, definition }: Sense) =>
      2 * Number(isPreferred(word, definition)) + Number(isPreferred(lemma, definition));
    const uses = (sense: Sense) => sense.uses * (sense.lemma === word ? 1 : SHARE_OF_A_FORM);
    const isAnimal = (sense: Sense) => Number(sense.isAnimal && sense.uses > 0);
    return [...this.#wordNet.senses(word), ...inherited]
      .filter(({ lemma }) => !hasNoMeaning(lemma))
      .sort(
        (a, b) =>
          favour(b) - favour(a) ||
          uses(b) - uses(a) ||
          isAnimal(b) - isAnimal(a) ||
          a.rank - b.rank,
      )
      .find((sense) => isFitToRead(shortened(sense.definition)));
  }

  /** Where gaps leave little, as in "in a ___ manner", it adds synonyms or the gap's meaning. */
  #hint(definition: string, sense: Sense, givesAway: (word: string) => boolean): string {
    const withGaps = (text: string) =>
      text.replace(/[a-z]+/gi, (word) => (givesAway(word) ? GAP : word));
    const hint = withGaps(definition);
    if (hint === definition || tellingWords(hint) >= 2) return hint;

    const synonyms = sense.synonyms.filter(
      (other) => withGaps(other) === other && isFitToRead(other),
    );
    if (synonyms.length > 0) return shortened(`${hint}; ${synonyms.slice(0, 3).join(", ")}`);

    const missing = definition.match(/[a-z]+/g)?.find(givesAway) ?? "";
    const explained = withGaps(shortened(this.#mostUsedSense(missing)?.definition ?? ""));
    if (explained !== hint && tellingWords(explained) >= 2)
      return shortened(`${hint}, where ${GAP} means: ${explained}`);
    return "";
  }
}

function tellingWords(hint: string): number {
  return (hint.match(/[a-z]+/gi) ?? []).filter((word) => !isFiller(word) && word !== "act").length;
}

/** Drops asides, then later clauses, and only then cuts a sentence short. */
function shortened(definition: string): string {
  const fits = (text: string) => text.length <= MAX_LENGTH;
  const text = definition.replace(USAGE_NOTE, "").replaceAll("`", "'").replace(/\s+/g, " ").trim();
  if (fits(text)) return text;
  const bare = text.replace(/ ?\([^()]*\)/g, "").trim();
  if (fits(bare)) return bare;
  const clauseEnd = bare.lastIndexOf(";", MAX_LENGTH);
  if (clauseEnd >= SHORTEST_CUT) return bare.slice(0, clauseEnd);
  return `${bare.slice(0, MAX_LENGTH - 2).replace(/\W+\w*$/, "")}...`;
}
