// chardet judges by the letter patterns of prose, and a short word list has few. So each
// candidate is also decoded, and marked down for whatever no language would write.

import { analyse } from "chardet";
import type { Machine } from "../ports.ts";

const SAMPLE_BYTES = 16_384;
const LIKELIEST = "windows-1252";
const LIKELIEST_HEAD_START = 15;
const ODDITY_COST = 400;

/** Each encoding that we try, with chardet's other name for the same letters. */
const CANDIDATES: readonly (readonly [encoding: string, alias?: string])[] = [
  [LIKELIEST, "iso-8859-1"],
  ["windows-1251"],
  ["windows-1250"],
  ["iso-8859-2"],
  ["windows-1253", "iso-8859-7"],
  ["iso-8859-7"],
  ["windows-1254", "iso-8859-9"],
  ["windows-1255", "iso-8859-8"],
  ["windows-1256"],
  ["koi8-r"],
  ["iso-8859-5"],
  ["iso-8859-15"],
  ["macintosh"],
  ["ibm850"],
  ["ibm866"],
  ["shift_jis"],
  ["euc-jp"],
  ["euc-kr"],
  ["gb18030"],
  ["big5"],
];

const ODDITIES = [
  // A symbol, other than the marks that word processors put in.
  /[^\p{ASCII}\p{L}\p{M}‘’“”„«»–—•…\u00a0]|[ªºµƒˆˇ]/gu,
  // Such a mark in the middle of a word.
  /\p{L}[‘“”„«»•…\u00a0](?=\p{L})/gu,
  // A capital straight after a small letter.
  /(?![a-z][A-Z])\p{Ll}\p{Lu}/gu,
  // Two alphabets in one word.
  /[a-z](?=[^\P{L}\p{sc=Latin}])|[^\P{L}\p{sc=Latin}](?=[a-z])/giu,
  // Three accented letters running.
  /[\u00c0-\u024f](?=[\u00c0-\u024f]{2})/gu,
];
const SHOUTING = /(?<=\p{L})(?![A-Z])\p{Lu}/gu;
const SHOUTING_WEIGHT = 0.1;

export async function guessEncoding(machine: Machine, bytes: Uint8Array): Promise<string> {
  const firstForeign = bytes.findIndex((byte) => byte > 0x7f);
  const start = bytes.lastIndexOf(0x0a, firstForeign) + 1;
  const from = firstForeign - start < SAMPLE_BYTES / 2 ? start : firstForeign;
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  const foreignBytes = sample.filter((byte) => byte > 0x7f).length;
  const opinions = analyse(sample);

  let best = { encoding: LIKELIEST, merit: Number.NEGATIVE_INFINITY };
  for (const [encoding, alias] of CANDIDATES) {
    const text = await machine.decode(sample, encoding);
    if (text === undefined) continue;
    const opinion = opinions.find(({ name }) => [encoding, alias].includes(name.toLowerCase()));
    const merit =
      (opinion?.confidence ?? 0) +
      (encoding === LIKELIEST ? LIKELIEST_HEAD_START : 0) -
      (ODDITY_COST * oddities(text)) / foreignBytes;
    if (merit > best.merit) best = { encoding, merit };
  }
  return best.encoding;
}

function oddities(text: string): number {
  const matches = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return ODDITIES.reduce(
    (sum, pattern) => sum + matches(pattern),
    SHOUTING_WEIGHT * matches(SHOUTING),
  );
}
