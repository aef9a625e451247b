import { defineGame, defineMode } from "../../kit/game.ts";
import { JSON_OUTPUT } from "../../kit/settings.ts";
import type { Line, Span } from "../../ui/canvas.ts";
import { grouped } from "../../ui/text.ts";
import type { HangmanArenaOptions } from "./arena.ts";
import type { Hangman } from "./rules/types.ts";
import type { HangmanRun } from "./run/types.ts";
import {
  CHANCES,
  EVERY_WORD,
  EVIL,
  LEVEL,
  LIST_LAYOUT,
  MIN_LENGTH,
  PATTERN,
  TOPIC,
  TWO_PLAYERS,
  WORDS,
  WORDS_ARGUMENT,
  WRONG,
} from "./settings.ts";

const WOOD = { color: "flame" } as const;
const FOUND = { color: "good", bold: true } as const;
const TILE = { color: "rose" } as const;
const tile = (letter: string): Span[] => [
  ["│", TILE],
  [letter, FOUND],
  ["│", TILE],
];

const PICTURE: readonly Line[] = [
  [["  ┏━━━━━┓", WOOD]],
  [["  ┃", WOOD], "    ╭┴╮   ", ["╭─╮╭─╮╭─╮╭─╮", TILE]],
  [["  ┃", WOOD], "    ╰┬╯   ", ...[..."W_R_"].flatMap(tile)],
  [["  ┃", WOOD], "   ╭─┼─╮  ", ["╰─╯╰─╯╰─╯╰─╯", TILE]],
  [["  ┃", WOOD], "    ╭┴╮    ", ["  A  T  Z", { color: "danger" }]],
  [["━━┻━━━━", WOOD]],
];

const run = defineMode<HangmanRun>({
  name: "hangman-run",
  word: "run",
  title: "Hangman run",
  summary: "Harder and harder words, from one stock of lives.",
  example: "parlor hangman run --topic animals",
  color: "rose",
  picture: PICTURE,
  realTime: false,
  endsOnScore: true,
  settings: [TOPIC],
  load: async () => (await import("./run/play.ts")).runPlay,
  progress(results) {
    const ranked = results.filter(({ unranked }) => !unranked);
    const best = ranked.reduce((most, { score }) => Math.max(most, score ?? 0), 0);
    return ranked.length > 0 ? `${grouped(best)} points to beat` : "No score to beat yet";
  },
});

export const hangmanGame = defineGame<Hangman, HangmanArenaOptions>({
  name: "hangman",
  title: "Hangman",
  summary: "Find the word before you hang.",
  example: "parlor hangman -w spelling.txt --chances 8",
  order: 1,
  color: "rose",
  picture: PICTURE,
  realTime: false,
  daily: { "min-length": "5" },
  loadDaily: async () => (await import("./daily.ts")).hangmanDaily,
  loadRoom: async () => (await import("./room/entry.ts")).hangmanRoom,
  settings: [TOPIC, LEVEL, CHANCES, MIN_LENGTH, EVIL, TWO_PLAYERS, WORDS, ...LIST_LAYOUT],
  load: async () => (await import("./play.ts")).hangmanPlay,
  modes: [run],

  extras: [
    {
      name: "words",
      title: "Words",
      summary: "Show what a word list is read as.",
      example: "parlor hangman words glossary.csv --column 2",
      needs: "lines",
      settings: [WORDS_ARGUMENT, ...LIST_LAYOUT, MIN_LENGTH, JSON_OUTPUT],
      run: async (settings, services) =>
        (await import("./list/command.ts")).showWords(settings, services),
    },
    {
      name: "solve",
      title: "Solve",
      summary: "Give the best letter, the odds and the words that fit.",
      example: "parlor hangman solve h_ll_ --wrong az",
      needs: "lines",
      settings: [PATTERN, WRONG, CHANCES, TOPIC, WORDS, ...LIST_LAYOUT, JSON_OUTPUT],
      run: async (settings, services) =>
        (await import("./solve/command.ts")).solve(settings, services),
    },
    {
      name: "assistant",
      title: "Solver's assistant",
      summary: "Type a puzzle and watch the odds change.",
      example: "parlor hangman assistant -w spelling.txt",
      needs: "screen",
      settings: [CHANCES, TOPIC, WORDS, ...LIST_LAYOUT],
      run: async (settings, services) =>
        (await import("./solve/assistant.ts")).assist(settings, services),
    },
  ],

  arena: {
    settings: [EVERY_WORD, TOPIC, LEVEL, CHANCES, MIN_LENGTH, EVIL, WORDS, ...LIST_LAYOUT],
    load: async () => (await import("./arena.ts")).hangmanArena,
    async options(settings, reader) {
      const { chosenLexicon } = await import("./list/chosen-list.ts");
      const { listed } = await chosenLexicon(settings, reader);
      return {
        words: settings.has(WORDS) ? listed : undefined,
        topic: settings.get(TOPIC),
        level: settings.get(LEVEL),
        minLength: settings.get(MIN_LENGTH),
        chances: settings.get(CHANCES),
        evil: settings.get(EVIL),
        everyWord: settings.get(EVERY_WORD),
      };
    },
  },
});
