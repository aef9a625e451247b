import type { TurnRulebook } from "../../engine/rules.ts";
import { greedy } from "./bots/greedy.ts";
import { solver } from "./bots/solver.ts";
import { baseOf, letteringOf } from "./rules/letters.ts";
import { chancesLeft, hangmanRules } from "./rules/rules.ts";
import { setupSchema } from "./rules/schemas.ts";
import type { Hangman } from "./rules/types.ts";

/** Turkish ı is a letter apart from i, so it shows from the start of a word in a to z. */
const version1: TurnRulebook<Hangman> = {
  name: "hangman",
  version: 1,
  rules: hangmanRules(() => baseOf),
  setupSchema: setupSchema(() => baseOf),
  scoring: {
    unit: "chances left",
    better: "higher",
    score: chancesLeft,
    category: ({ source, chances, evil }) =>
      `${source}, ${chances} ${chances === 1 ? "chance" : "chances"}${evil ? ", evil" : ""}`,
  },
  bots: [greedy, solver],
};

export const hangmanRulebook: TurnRulebook<Hangman> = {
  ...version1,
  version: 2,
  previous: version1,
  rules: hangmanRules(letteringOf),
  setupSchema: setupSchema(letteringOf),
};
