import * as v from "valibot";
import type { TurnRulebook } from "../../engine/rules.ts";
import { autopilot } from "./bots/autopilot.ts";
import { GUNNER_SUMMARY, gunner } from "./bots/gunner.ts";
import { trekRules } from "./rules/rules.ts";
import { scoreOf } from "./rules/score.ts";
import { LEVELS, MOVEMENTS, type Setup, type Trek } from "./rules/types.ts";

export const trekRulebook: TurnRulebook<Trek> = {
  name: "trek",
  version: 1,
  rules: trekRules,
  setupSchema: v.object({ level: v.picklist(LEVELS), movement: v.picklist(MOVEMENTS) }),
  scoring: {
    unit: "points",
    better: "higher",
    score: (state) => (state.ending === "won" ? scoreOf(state).total : null),
    category: describeSetup,
  },
  bots: [
    {
      name: "autopilot",
      summary: "plans a route several stops ahead, and plays each fight out before it fires",
      create: () => autopilot,
    },
    { name: "gunner", summary: GUNNER_SUMMARY, create: () => gunner },
  ],
};

export function describeSetup({ level, movement }: Setup): string {
  const name = level === "first-mission" ? "first mission" : level;
  return movement === "root" ? `${name}, root movement` : name;
}
