// Gives each of a topic's words the meaning that it has in that topic.

import type { Topic } from "../../src/games/hangman/rules/limits.ts";
import type { Meaning } from "../../src/games/hangman/words/meanings.ts";
import type { Dictionary } from "./definitions.ts";
import { basesOf } from "./inflections.ts";
import { plainMeaningsIn } from "./plain-meanings.ts";
import { isFitToPlay, isFitToRead } from "./screening.ts";
import { wordsIn } from "./sources.ts";
import { TOPIC_LISTS } from "./topic-lists.ts";
import type { Sense, WordNet } from "./wordnet.ts";

/** A word that is outside the classes, fails the screening or has no hint stops the build. */
export function topicMeanings(
  topic: Topic,
  wordNet: WordNet,
  dictionary: Dictionary,
): Map<string, Meaning> {
  const { classes, words } = TOPIC_LISTS[topic];
  const plain = plainMeaningsIn(topic);
  const roots = wordsIn(classes).flatMap((name) => sensesNamed(name, wordNet));
  const isInTopic = ({ synset }: Sense): boolean =>
    wordNet.classesOf(synset).some((above) => roots.some((root) => root.synset === above));

  const meanings = new Map<string, Meaning>();
  const misfits: string[] = [];
  for (const name of wordsIn(words)) {
    const [word = ""] = name.split(".");
    const sense = sensesNamed(name, wordNet).find(isInTopic);
    const meaning =
      sense &&
      dictionary.meaningIn({ ...sense, definition: plain.get(word) ?? sense.definition }, word);
    if (meaning?.hint && isFitToPlay(word) && isFitToRead(meaning.definition)) {
      meanings.set(word, meaning);
    } else {
      misfits.push(name);
    }
  }
  misfits.push(...[...plain.keys()].filter((word) => !meanings.has(word)));
  if (misfits.length > 0) throw new Error(`No fit sense in ${classes}: ${misfits.join(" ")}`);
  return meanings;
}

/** The noun "bank.9" has one sense, and "bank" has all, commonest first. Plurals have their base's. */
function sensesNamed(name: string, wordNet: WordNet): Sense[] {
  const [word = "", rank] = name.split(".");
  const nouns = (lemma: string): Sense[] =>
    wordNet.senses(lemma).filter(({ partOfSpeech }) => partOfSpeech === "noun");
  const singulars = basesOf(
    word,
    ({ lemma, partOfSpeech }) => partOfSpeech === "noun" && nouns(lemma).length > 0,
  );
  return [word, ...singulars.map(({ lemma }) => lemma)]
    .flatMap((lemma) => nouns(lemma).toSorted((a, b) => a.rank - b.rank))
    .filter((sense) => rank === undefined || sense.rank === Number(rank));
}
