import {
  fileSetting,
  numberSetting,
  type Setting,
  switchSetting,
  textSetting,
} from "../../kit/settings.ts";
import type { ColumnName } from "./list/options.ts";
import {
  DEFAULT_CHANCES,
  DEFAULT_MIN_LENGTH,
  LEVELS,
  MAX_CHANCES,
  TOPICS,
} from "./rules/limits.ts";

export const WORDS = fileSetting({
  flag: "words",
  short: "w",
  label: "Word list",
  help: "Play the words in a text, CSV or JSON file, in any alphabet.",
  placeholder: "FILE",
  unset: "common words",
  needsFiles: true,
});

export const TOPIC = textSetting({
  flag: "topic",
  label: "Topic",
  help: `Play words of one kind: ${TOPICS.join(", ")}.`,
  placeholder: "NAME",
  unset: "any",
  choices: TOPICS,
  takesOnlyChoices: true,
  takes: `one of ${TOPICS.join(", ")}`,
  parse: (text) => TOPICS.find((topic) => topic === text.toLowerCase()),
  conflicts: ["words"],
});

export const LEVEL = textSetting({
  flag: "level",
  label: "Level",
  help: "Play only the easy, normal or hard third of the common words, or of a topic.",
  placeholder: LEVELS.join("|"),
  unset: "any",
  choices: LEVELS,
  takes: `one of ${LEVELS.join(", ")}`,
  parse: (text) => LEVELS.find((level) => level === text.toLowerCase()),
  conflicts: ["words"],
});

/** It has no upper limit of its own: the list answers with the length of its longest word. */
export const MIN_LENGTH = textSetting({
  flag: "min-length",
  short: "s",
  label: "Shortest word",
  help: "Play only words with at least this many letters.",
  placeholder: "N",
  unset: String(DEFAULT_MIN_LENGTH),
  choices: Array.from({ length: 12 }, (_, index) => String(index + 1)),
  takes: "a whole number from 1 up",
  parse: (text) => (/^\d{1,15}$/.test(text) && Number(text) > 0 ? Number(text) : undefined),
});

export const CHANCES = numberSetting({
  flag: "chances",
  label: "Chances",
  help: "The number of wrong letters that loses the game.",
  min: 1,
  max: MAX_CHANCES,
  fallback: DEFAULT_CHANCES,
});

export const EVIL = switchSetting({
  flag: "evil",
  label: "Evil host",
  help: "The host picks no word, and dodges your guesses without ever lying.",
});

export const TWO_PLAYERS = switchSetting({
  flag: "two-players",
  label: "Two players",
  help: "One of you types a hidden word or phrase, and the other guesses.",
  conflicts: [
    "words",
    "topic",
    "level",
    "min-length",
    "evil",
    "phrases",
    "encoding",
    "column",
    "clues",
    "no-header",
  ],
});

export const PHRASES = switchSetting({
  flag: "phrases",
  label: "Phrases",
  help: "Read each line of the word list as one entry, spaces and all.",
  goesWith: WORDS.flag,
});

export const ENCODING = textSetting({
  flag: "encoding",
  label: "Encoding",
  help: "The word list's encoding, such as windows-1251, if it is guessed wrong.",
  placeholder: "NAME",
  unset: "detected",
  goesWith: WORDS.flag,
  takes: "an encoding's name",
  parse: (text) => text || undefined,
});

export const COLUMN = columnSetting({
  flag: "column",
  label: "Word column",
  help: "The list's column of words, by its number or its name in the header.",
});

export const CLUES = columnSetting({
  flag: "clues",
  label: "Clue column",
  help: "The list's column of clues, which become the hints.",
});

export const NO_HEADER = switchSetting({
  flag: "no-header",
  label: "No header",
  help: "The list's first row is words, even if it looks like a header.",
  goesWith: WORDS.flag,
});

/** How to read the list that `WORDS` names. */
export const LIST_LAYOUT: readonly Setting[] = [PHRASES, COLUMN, CLUES, NO_HEADER, ENCODING];

/** All that decides which words of such a list are played. */
export const LIST_SETTINGS: readonly Setting[] = [WORDS, ...LIST_LAYOUT, MIN_LENGTH];

/** The same value as `WORDS`, given as an argument. */
export const WORDS_ARGUMENT = fileSetting({
  flag: WORDS.flag,
  label: "A word list",
  help: "Name a text, CSV or JSON file.",
  positional: true,
  placeholder: "FILE",
  unset: "",
});

export const EVERY_WORD = switchSetting({
  flag: "every-word",
  label: "Every word",
  help: "Play each word of the list once.",
  conflicts: ["evil"],
});

export const PATTERN = textSetting({
  flag: "pattern",
  label: "A pattern",
  help: "Write the word with _ for each unknown letter, as in h_ll_.",
  positional: true,
  placeholder: "PATTERN",
  unset: "",
  takes: "letters, with _ for each unknown one",
  parse: (text) => text.trim() || undefined,
});

export const WRONG = textSetting({
  flag: "wrong",
  label: "Wrong letters",
  help: "The letters that are not in the word.",
  placeholder: "LETTERS",
  unset: "none",
  takes: "letters",
  parse: (text) => text,
});

function columnSetting(
  about: Pick<Setting, "flag" | "label" | "help">,
): Setting<ColumnName | undefined> {
  return textSetting({
    ...about,
    goesWith: WORDS.flag,
    placeholder: "N|NAME",
    unset: "detected",
    takes: "a column's number, from 1 up, or its name",
    parse: (text) => (/^\d+$/.test(text) ? Number(text) : text.trim()) || undefined,
  });
}
