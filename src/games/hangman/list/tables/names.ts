// What people call the columns of a word list, and the keys of a JSON one.

const names = (text: string): string[] => text.trim().split(/\s+/);

const WORD_NAMES = names(`word term headword answer solution vocabulary vocab phrase lemma spelling
  expression idiom keyword palabra término palavra mot terme wort begriff parola woord ord sana słowo
  slovo kelime sözcük kata từ слово λέξη 单词 單字 単語 단어`);
/** These name the words only if nothing better does. */
const LOOSE_WORD_NAMES = names("front name entry text title item");
/** The best clue first. */
const CLUE_NAMES = names(`clue hint definition def meaning description desc explanation gloss
  pista dica indice hinweis tipp indizio ipucu подсказка definición definição définition definizione
  significado bedeutung anlam значение определение 释义 意味 뜻 translation traducción tradução
  traduction übersetzung перевод back question riddle sentence example`);
/** Columns that say something about a word, but are neither words nor clues. */
const LABEL_NAMES =
  names(`id no number index rank count frequency freq length score level difficulty
  grade week unit lesson chapter category topic theme group type tag pos speech class gender article
  pronunciation phonetic ipa image audio url source note date categoria categoría`);
const LANGUAGE_NAMES = names(`english spanish french german italian portuguese dutch russian polish
  turkish greek latin chinese japanese korean arabic hindi español inglés français anglais deutsch
  englisch italiano português en es fr de`);
/** These show that a row is a header, and no more. */
const OTHER_NAMES = names("country capital singular plural synonym antonym");
const LIST_NAMES = names(
  "words wordlist list entries terms cards flashcards items vocabulary data",
);

export type Role = "word" | "loose word" | "clue" | "label" | "language" | "other";

const ROLES: readonly (readonly [Role, readonly string[]])[] = [
  ["word", WORD_NAMES],
  ["clue", CLUE_NAMES],
  ["label", LABEL_NAMES],
  ["loose word", LOOSE_WORD_NAMES],
  ["language", LANGUAGE_NAMES],
  ["other", OTHER_NAMES],
];
const LONGEST_NAME = 40;
const MOST_PARTS = 3;

/** "Word", "spelling_words" and "English word" name the words, but "word type" does not. */
export function roleOf(name: string): Role | undefined {
  const parts = partsOf(name);
  const roles = parts.map((part) => ROLES.find(([, known]) => placeIn(known, part) >= 0)?.[0]);
  if (roles.at(-1) !== "label" && roles.includes("clue")) return "clue";
  return roles.at(-1) ?? (roles[0] === "word" ? "loose word" : undefined);
}

/** Lower is better. Only for a name whose role is "clue" or "language". */
export function rankAsClue(name: string): number {
  if (roleOf(name) === "language") return CLUE_NAMES.indexOf("translation");
  const places = partsOf(name).map((part) => placeIn(CLUE_NAMES, part));
  return Math.min(...places.filter((place) => place >= 0));
}

export function namesList(key: string): boolean {
  return LIST_NAMES.includes(partsOf(key).at(-1) ?? "");
}

/** None for what is too long to be a name. */
function partsOf(name: string): string[] {
  if (name.length > LONGEST_NAME) return [];
  const spaced = name.replace(/\(.*\)/, "").replace(/([a-z])([A-Z])/g, "$1 $2");
  const parts =
    spaced
      .toLowerCase()
      .normalize("NFC")
      .match(/\p{L}+/gu) ?? [];
  return parts.length > MOST_PARTS ? [] : parts;
}

function placeIn(known: readonly string[], part: string): number {
  return known.findIndex((name) => part === name || part === `${name}s`);
}
