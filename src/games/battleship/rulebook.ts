import type { TurnRulebook } from "../../engine/rules.ts";
import { admiralBot } from "./bots/admiral.ts";
import { randomBot, thoughtfulBot } from "./bots/simple.ts";
import { battleshipRules, opponentOf, sideOf } from "./rules/rules.ts";
import { setupSchema } from "./rules/schemas.ts";
import { describeSetup } from "./rules/setup.ts";
import type { Battleship } from "./rules/types.ts";

export const battleshipRulebook: TurnRulebook<Battleship> = {
  name: "battleship",
  version: 1,
  rules: battleshipRules,
  setupSchema,
  scoring: {
    unit: "shots",
    better: "lower",
    score(state, seat) {
      const { afloat, chart } = sideOf(state, opponentOf(seat));
      return afloat.length === 0 ? chart.shots.length : null;
    },
    category: describeSetup,
  },
  bots: [
    { name: "random", summary: "fires at any untried cell", create: randomBot },
    {
      name: "thoughtful",
      summary: "hunts on a checkerboard and follows up its hits",
      create: thoughtfulBot,
    },
    {
      name: "admiral",
      summary: "weighs every way that the fleet could lie",
      create: () => admiralBot(),
    },
  ],
};
