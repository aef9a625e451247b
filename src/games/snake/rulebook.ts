import type { TurnRulebook } from "../../engine/rules.ts";
import { createAutopilot } from "./bots/autopilot.ts";
import { createCycleBot } from "./bots/cycle.ts";
import { snakeRules } from "./rules/rules.ts";
import { setupSchema } from "./rules/schemas.ts";
import { snakeScoring } from "./rules/scoring.ts";
import type { Snake } from "./rules/types.ts";

export const snakeRulebook: TurnRulebook<Snake> = {
  name: "snake",
  version: 1,
  rules: snakeRules,
  setupSchema,
  scoring: snakeScoring,
  bots: [
    {
      name: "cycle",
      summary: "goes round one circuit of the whole map",
      create: createCycleBot,
    },
    {
      name: "autopilot",
      summary: "keeps to one-way lanes, on which it cannot lose, and plans a meal ahead",
      create: createAutopilot,
    },
  ],
};
