import type { RacePlay } from "../../../kit/room-entry.ts";
import { hangmanPlay } from "../play.ts";
import type { Hangman } from "../rules/types.ts";
import { controlsHelp, GUESSING } from "../screen/help.ts";
import { POINTS_FOR_A_WORD } from "./race.ts";

export const racePlay: RacePlay<Hangman> = {
  ...hangmanPlay,
  help: [
    { heading: "Rules", entries: [GUESSING] },
    ...controlsHelp("one chance (never your last)", "A chance"),
  ],
  points: `Each word found is worth ${POINTS_FOR_A_WORD} points, and 1 more for each chance left.`,
  leg: "word",
  leastWidth: 52,
};
