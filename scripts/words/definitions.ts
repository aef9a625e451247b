// Chooses each word's meaning, and makes a hint of it.

import type { Meaning } from "../../src/games/hangman/words/meanings.ts";
import { basesOf, irregularFormsOf } from "./inflections.ts";
import { isFitToRead, isMisread } from "./screening.ts";
import { type Sense, WordNet } from "./wordnet.ts";

/** What fits on two lines of the screen, beside its label. */
const MAX_DEFINITION_LENGTH = 110;
/** A base's uses are shared among its forms, so "building" is a noun, but "said" is a verb. */
const SHARE_OF_A_FORM = 0.2;
const GAP = "___";
/** A hint needs a word that is none of these. */
const EMPTY_WORDS = new Set(
  `a act action an and as at be become being by cause degree extent for from having in into is make
  manner more not of on one or person process property quality relating respect so someone something
  state that the thing to way which who with without`.split(/\s+/),
);

export class Dictionary {
  readonly #wordNet = new WordNet();

  meaningOf(word: string): Meaning | undefined {
    const sense = this.#mostUsedSense(word);
    if (!sense) return undefined;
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

  #mostUsedSense(word: string): Sense | undefined {
    if (isMisread(word)) return undefined;
    const sensesOf = (lemma: string, part: string): Sense[] =>
      this.#wordNet.senses(lemma).filter(({ partOfSpeech }) => partOfSpeech === part);
    const inherited = basesOf(
      word,
      (base) => sensesOf(base.lemma, base.partOfSpeech).length > 0,
    ).flatMap((base) => sensesOf(base.lemma, base.partOfSpeech));
    const weight = ({ lemma, uses }: Sense) => (lemma === word ? uses : uses * SHARE_OF_A_FORM);
    const isAnimal = ({ topic, uses }: Sense) => Number(topic === "animal" && uses > 0);
    return [...this.#wordNet.senses(word), ...inherited]
      .sort((a, b) => weight(b) - weight(a) || isAnimal(b) - isAnimal(a) || a.rank - b.rank)
      .find((sense) => isFitToRead(shortened(sense.definition)));
  }

  /** Where gaps leave nothing, as in "in a ___ manner", it adds synonyms or the gap's meaning. */
  #hint(definition: string, sense: Sense, givesAway: (word: string) => boolean): string {
    const withGaps = (text: string) =>
      text.replace(/[a-z]+/gi, (word) => (givesAway(word) ? GAP : word));
    const hint = withGaps(definition);
    if (saysSomething(hint)) return hint;

    const synonyms = sense.synonyms.filter(
      (other) => withGaps(other) === other && isFitToRead(other),
    );
    if (synonyms.length > 0) return shortened(`${hint}; ${synonyms.slice(0, 3).join(", ")}`);

    const missing = definition.match(/[a-z]+/g)?.find(givesAway) ?? "";
    const explained = withGaps(this.#mostUsedSense(missing)?.definition ?? "");
    return saysSomething(explained) ? shortened(`${hint}, that is: ${shortened(explained)}`) : "";
  }
}

function saysSomething(hint: string): boolean {
  return (hint.match(/[a-z]+/g) ?? []).some((word) => !EMPTY_WORDS.has(word));
}

const PREFIX = /^(?:un|in|im|il|ir|dis|mis|non|re|over|under)(?=.{4})/;
const SUFFIX =
  /(?<=.{3})(?:ation|ment|ness|less|able|ible|ance|ence|ical|ing|ion|ity|ous|ful|ive|ize|ist|ism|est|ant|ent|ly|al|ic|er|or|ed|[eisy])$/;

function stemOf(word: string): string {
  const shorter = word.replace(SUFFIX, "");
  return shorter === word ? word.replace(/(?<=..)(.)\1$/, "$1") : stemOf(shorter);
}

/** A word gives the answer away if it holds it, shares its stem, or is a large part of it. */
function giveawayTest(answer: string, base: string): (word: string) => boolean {
  const forms = [answer, base, ...irregularFormsOf(base)];
  const stems = [...forms, base.replace(PREFIX, "")].map(stemOf);
  return (text) => {
    const word = text.toLowerCase();
    const stem = stemOf(word);
    return (
      word.includes(answer) ||
      (base.length > 2 && word.includes(base)) ||
      stems.some((own) => own === stem || (own.length > 3 && word.includes(own))) ||
      (stem.length > 3 && answer.includes(stem)) ||
      (word.length > 2 &&
        !EMPTY_WORDS.has(word) &&
        (base.startsWith(word) || base.endsWith(word))) ||
      (word.length > 4 && word.slice(0, 5) === base.slice(0, 5))
    );
  };
}

/** Drops asides, then later clauses, and only then cuts a sentence short. */
function shortened(definition: string): string {
  const fits = (text: string) => text.length <= MAX_DEFINITION_LENGTH;
  const text = definition.replaceAll("`", "'").replace(/\s+/g, " ");
  if (fits(text)) return text;
  const clauses = text
    .replace(/ ?\([^()]*\)/g, "")
    .trim()
    .split("; ");
  while (clauses.length > 1 && !fits(clauses.join("; "))) clauses.pop();
  const kept = clauses.join("; ");
  return fits(kept)
    ? kept
    : `${kept.slice(0, MAX_DEFINITION_LENGTH - 2).replace(/\W+\w*$/, "")}...`;
}
