import { hangmanGame } from "../../src/games/hangman/descriptor.ts";
import { playOnStage } from "./stage.ts";

export const [hangmanRun] = hangmanGame.modes;

/** Twelve letters that are in none of the tests' words, and so end a run. */
export const MISSES = "zxqjkvbfpmyu";

/** Opens a ranked run of these entries, or words, in place of a deal. */
export function playRun(words, { topic, ...options } = {}) {
  const entries = words.map((word) =>
    word.word ? word : { word, hint: "a small beast", meaning: `all about the ${word}` },
  );
  const setup = { words: entries, source: "test", topic };
  const deal = async () => ({ setup, players: [{ kind: "human", name: "You" }] });
  const load = async () => ({ ...(await hangmanRun.load()), dealer: async () => ({ deal }) });
  return playOnStage({ ...hangmanRun, load }, {}, { seed: null, ...options });
}
