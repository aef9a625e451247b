// Turns one entry of a list, or one line that a friend typed, into a word to play.

import { MAX_WORD_LENGTH } from "../rules/limits.ts";
import { hasLetterToGuess } from "./alphabets.ts";
import { changeWords } from "./pieces.ts";

/** Why an entry cannot be played. Each completes "entries with …". */
export const FLAWS = {
  digits: "digits",
  control: "control characters",
  long: `over ${MAX_WORD_LENGTH} characters`,
  symbols: "symbols such as _ or <",
  unguessable: "no letter to guess",
} as const;

export type Flaw = keyof typeof FLAWS;

/** One spelling for what word processors write in several ways, and none for invisible marks. */
export function tidied(text: string): string {
  const lower = text.toLowerCase();
  // Most lists have only ASCII and small letters, which none of what follows would change.
  if (!/[^\s!-~ß-ÿά-ώа-џ]|\ufeff/.test(lower)) return lower;
  return changeWords(lower, respelled);
}

function respelled(lower: string): string {
  // Normalising sorts accents in quadratic time. Cut to this many, an entry is still too long.
  const pileOfAccents = /(?<!\p{M})(\p{M}{128})\p{M}+/gu;
  return lower
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\u00ad\u0640\u200b-\u200f\u2060\ufeff]|\ufe0f/g, "")
    .replaceAll("i\u0307", "i") // Turkish İ, once it is in lower case
    .replace(/[ﬀ-ﬆａ-ｚ]/g, (form) => form.normalize("NFKC"))
    .replace(pileOfAccents, "$1")
    .normalize("NFC");
}

/** Of a tidied entry. Undefined if it can be played. */
export function flawOf(entry: string): Flaw | undefined {
  if (entry.length > 2 * MAX_WORD_LENGTH) return "long";
  if (entry.length > MAX_WORD_LENGTH && [...entry].length > MAX_WORD_LENGTH) return "long";
  if (/^[a-z][a-z' -]*$/.test(entry)) return undefined;
  if (/\p{N}/u.test(entry)) return "digits";
  if (/^\p{M}|[\p{C}\ufffd]/u.test(entry)) return "control";
  if (/[_<>|\\^=@{}]/.test(entry)) return "symbols";
  return hasLetterToGuess(entry) ? undefined : "unguessable";
}
