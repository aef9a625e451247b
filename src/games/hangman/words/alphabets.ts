// Chooses the letters that a word is played with.

import { isAscii, LATIN, letterOf, lettersOf } from "../rules/letters.ts";

interface Script {
  readonly first: string;
  readonly last: string;
  /** Its usual alphabets. The first that spells the whole list is used. */
  readonly alphabets: readonly string[];
}

const SCRIPTS: readonly Script[] = [
  { first: "a", last: "z", alphabets: [LATIN] },
  { first: "\u0370", last: "\u03ff", alphabets: ["αβγδεζηθικλμνξοπρστυφχψω"] },
  {
    first: "\u0400",
    last: "\u052f",
    alphabets: [
      "абвгдежзийклмнопрстуфхцчшщъыьэюя", // Russian and Bulgarian
      "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", // Ukrainian
      "абвгдежзійклмнопрстуўфхцчшыьэюя", // Belarusian
      "абвгдђежзијклљмнњопрстћуфхцчџш", // Serbian
      "абвгдѓежзѕијклљмнњопрстќуфхцчџш", // Macedonian
    ],
  },
  { first: "\u0530", last: "\u058f", alphabets: ["աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"] },
  { first: "\u0590", last: "\u05ff", alphabets: ["אבגדהוזחטיכלמנסעפצקרשת"] },
  { first: "\u0600", last: "\u06ff", alphabets: ["ابتثجحخدذرزسشصضطظعغفقكلمنهوي"] },
  { first: "\u0900", last: "\u097f", alphabets: ["अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"] },
  {
    first: "\u0e00",
    last: "\u0e7f",
    alphabets: ["กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮะาเแโใไ"],
  },
  {
    first: "\u3041",
    last: "\u3096",
    alphabets: [
      "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
    ],
  },
  {
    first: "\u30a1",
    last: "\u30fa",
    alphabets: [
      "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
    ],
  },
  { first: "\u10a0", last: "\u10ff", alphabets: ["აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"] },
];

const CODE_POINTS = 0x110000;

/** Every other script, Chinese and Korean among them, is played with the list's own letters. */
const OTHER_SCRIPT: Script = { first: "", last: "", alphabets: [""] };

/** Undefined for a letter such as ß or ø, which a plain keyboard lacks, so that it always shows. */
function scriptOfLetter(letter: string): Script | undefined {
  const script = SCRIPTS.find(({ first, last }) => letter >= first && letter <= last);
  return script ?? (/[\p{sc=Latin}\p{sc=Common}]/u.test(letter) ? undefined : OTHER_SCRIPT);
}

/** The script of most of a word's letters. */
function scriptOf(word: string): Script | undefined {
  const scripts = lettersOf(word).flatMap((letter) => scriptOfLetter(letter) ?? []);
  const share = (script: Script): number => scripts.filter((other) => other === script).length;
  return [...new Set(scripts)].sort((a, b) => share(b) - share(a))[0];
}

export function hasLetterToGuess(word: string): boolean {
  return /[a-zα-ωа-я]/.test(word) || scriptOf(word) !== undefined;
}

/** The alphabets of one list. They depend on all of it, so that they give no word away. */
export class Alphabets {
  readonly #words: readonly string[];
  readonly #byScript = new Map<Script, string>();

  constructor(words: readonly string[]) {
    this.#words = words;
  }

  /** Any letter of the word that is not in this alphabet shows from the start. */
  for(word: string): string {
    const script = isAscii(word) ? undefined : scriptOf(word);
    if (!script || script.alphabets[0] === LATIN) return LATIN;
    const alphabet = this.#byScript.get(script) ?? this.#choose(script);
    this.#byScript.set(script, alphabet);
    return alphabet;
  }

  #choose(script: Script): string {
    const used = charactersIn(this.#words)
      .flatMap((char) => letterOf(char) ?? [])
      .filter((letter) => scriptOfLetter(letter) === script)
      .sort();
    const spellsList = (alphabet: string) => used.every((letter) => alphabet.includes(letter));
    const usual = script.alphabets.find(spellsList) ?? script.alphabets[0] ?? "";
    return [...new Set([...usual, ...used])].join("");
  }
}

/** Works on codes, since making a string of each character takes seconds for a million words. */
function charactersIn(words: readonly string[]): string[] {
  const isSeen = new Uint8Array(CODE_POINTS);
  const characters: string[] = [];
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const code = word.codePointAt(at) ?? 0;
      if (!isSeen[code]) characters.push(String.fromCodePoint(code));
      isSeen[code] = 1;
    }
  }
  return characters;
}
