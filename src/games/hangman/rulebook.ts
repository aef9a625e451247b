import type { TurnRulebook } from "../../engine/rules.ts";
import { greedy } from "./bots/greedy.ts";
import { solver } from "./bots/solver.ts";
import { chancesLeft, hangmanRules } from "./rules/rules.ts";
import { setupSchema } from "./rules/schemas.ts";
import type { Hangman } from "./rules/types.ts";

export const hangmanRulebook: TurnRulebook<Hangman> = {
  name: "hangman",
  version: 1,
  rules: hangmanRules,
  setupSchema,
  scoring: {
    unit: "chances left",
    better: "higher",
    score: chancesLeft,
    category: ({ source, chances, evil }) =>
      `${source}, ${chances} ${chances === 1 ? "chance" : "chances"}${evil ? ", evil" : ""}`,
  },
  bots: [greedy, solver],
};
