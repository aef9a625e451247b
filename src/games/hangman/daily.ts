import { type Daily, scoreOfBot } from "../../kit/daily.ts";
import { count } from "../../ui/text.ts";
import { solver } from "./bots/solver.ts";
import { MAX_WORD_LENGTH } from "./rules/limits.ts";
import type { Hangman } from "./rules/types.ts";
import { bundledList } from "./words/lexicon.ts";

const TILES = { hit: "good", miss: "bad", hint: "star" } as const;

/** Shows how the guesses went, but no letter, nor how many there were to find. */
export const hangmanDaily: Daily<Hangman> = {
  picture: (played) => played.events.map(({ kind }) => TILES[kind]),
  legend: { good: "hit", bad: "miss", star: "hint" },
  summary(played) {
    const { chancesLeft, chances } = played.view(0);
    return played.outcome()?.winner === 0
      ? `Found the word with ${chancesLeft} of ${count(chances, "chance")} left`
      : "The word got away";
  },
  async par(played) {
    const { words } = await bundledList(undefined);
    const mostMoves = MAX_WORD_LENGTH + played.setup.chances;
    return { score: scoreOfBot(played, solver.create({ words }), mostMoves), by: "solver" };
  },
};
