import * as v from "valibot";
import type { TurnRulebook } from "../../../engine/rules.ts";
import { GUNNER_SUMMARY } from "../bots/gunner.ts";
import { careerAutopilot } from "./bots/autopilot.ts";
import { careerGunner } from "./bots/gunner.ts";
import { RANKS } from "./rules/ranks.ts";
import { careerRules } from "./rules/rules.ts";
import { careerScoreOf } from "./rules/score.ts";
import { type Career, type CareerSetup, RANK_NUMBERS } from "./rules/types.ts";

export const careerRulebook: TurnRulebook<Career> = {
  name: "trek-career",
  version: 1,
  rules: careerRules,
  setupSchema: v.object({ rank: v.picklist(RANK_NUMBERS) }),
  scoring: {
    unit: "points",
    better: "higher",
    score: (state) => (state.ending === "won" ? careerScoreOf(state).total : null),
    category: describeRank,
  },
  bots: [
    {
      name: "autopilot",
      summary: "plans its sorties and their speed, and weighs every move and shot in a fight",
      create: () => careerAutopilot,
    },
    { name: "gunner", summary: GUNNER_SUMMARY, create: () => careerGunner },
  ],
};

export function describeRank({ rank }: CareerSetup): string {
  return `rank ${rank}, ${RANKS[rank].title}`;
}
