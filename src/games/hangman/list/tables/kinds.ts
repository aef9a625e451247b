// What a column holds, judged by its cells.

import { hasLetter, isShort, mostly } from "../shapes.ts";

/** `labels` are such as topics or parts of speech, and `other` such as numbers or links. */
export type Kind = "empty" | "words" | "prose" | "labels" | "other";

const PART_OF_SPEECH =
  /^\(?(?:[a-z]|noun|verb|adj(?:ective)?|adv(?:erb)?|prep(?:osition)?|pron(?:oun)?|conj(?:unction)?)\.?\)?$/i;
/** A code, a link, a file or a pronunciation. */
const NOT_LANGUAGE =
  /^\S*\d\S*$|^https?:|^\S+\.(?:png|jpe?g|gif|svg|mp3|wav|ogg)$|^\/.*\/$|^\[.*\]$/i;
const FEWEST_TO_SHOW_REPEATS = 6;
const USES_OF_A_LABEL = 3;
/** A dictionary repeats its words too, once for each sense, but has more of them. */
const MOST_LABELS = 20;

export function kindOf(cells: readonly string[]): Kind {
  if (cells.length === 0) return "empty";
  const texts = cells.filter((cell) => hasLetter(cell) && !NOT_LANGUAGE.test(cell));
  if (texts.length < cells.length / 2) return "other";
  if (mostly(texts, (text) => PART_OF_SPEECH.test(text), 0.7)) return "labels";
  if (!mostly(texts, isShort)) return "prose";
  const repeats =
    texts.length >= FEWEST_TO_SHOW_REPEATS &&
    new Set(texts).size <= Math.min(MOST_LABELS, texts.length / USES_OF_A_LABEL);
  return repeats ? "labels" : "words";
}
