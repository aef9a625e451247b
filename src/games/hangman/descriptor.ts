import { defineGame } from "../../kit/game.ts";
import { JSON_OUTPUT } from "../../kit/settings.ts";
import type { HangmanArenaOptions } from "./arena.ts";
import type { Hangman } from "./rules/types.ts";
import {
  CHANCES,
  ENCODING,
  EVERY_WORD,
  EVIL,
  LEVEL,
  MIN_LENGTH,
  PATTERN,
  PHRASES,
  TWO_PLAYERS,
  WORDS,
  WRONG,
} from "./settings.ts";

const WOOD = { color: "flame" } as const;
const FOUND = { color: "good", bold: true } as const;

export const hangmanGame = defineGame<Hangman, HangmanArenaOptions>({
  name: "hangman",
  title: "Hangman",
  summary: "Find the word before the gallows is built.",
  example: "parlor hangman -w spelling.txt --chances 8",
  order: 1,
  color: "rose",
  picture: [
    [["  ┏━━━━━┓", WOOD]],
    [["  ┃", WOOD], "     O"],
    [["  ┃", WOOD], "    ╱│╲    ", ["H", FOUND], " _ ", ["L L", FOUND], " _"],
    [["  ┃", WOOD], "    ╱"],
    [
      ["  ┃", WOOD],
      ["           A  T  Z", { color: "danger" }],
    ],
    [["━━┻━━━━", WOOD]],
  ],
  realTime: false,
  daily: { "min-length": "5" },
  settings: [LEVEL, CHANCES, MIN_LENGTH, EVIL, TWO_PLAYERS, WORDS, PHRASES, ENCODING],
  load: async () => (await import("./play.ts")).hangmanPlay,

  extras: [
    {
      name: "solve",
      title: "Solve",
      summary: "Give the best letter, the odds and the words that fit.",
      example: "parlor hangman solve h_ll_ --wrong az",
      needs: "lines",
      settings: [PATTERN, WRONG, CHANCES, WORDS, PHRASES, ENCODING, JSON_OUTPUT],
      run: async (settings, services) =>
        (await import("./solve/command.ts")).solve(settings, services),
    },
    {
      name: "assistant",
      title: "Solver's assistant",
      summary: "Type a puzzle and watch the odds change.",
      example: "parlor hangman assistant -w spelling.txt",
      needs: "screen",
      settings: [CHANCES, WORDS, PHRASES, ENCODING],
      run: async (settings, services) =>
        (await import("./solve/assistant.ts")).assist(settings, services),
    },
  ],

  arena: {
    settings: [EVERY_WORD, LEVEL, CHANCES, MIN_LENGTH, EVIL, WORDS, PHRASES, ENCODING],
    load: async () => (await import("./arena.ts")).hangmanArena,
    async options(settings, reader) {
      const { chosenList } = await import("./chosen-list.ts");
      const { words } = await chosenList(settings, reader);
      return {
        words: settings.has(WORDS) ? words : undefined,
        level: settings.get(LEVEL),
        minLength: settings.get(MIN_LENGTH),
        chances: settings.get(CHANCES),
        evil: settings.get(EVIL),
        everyWord: settings.get(EVERY_WORD),
      };
    },
  },
});
