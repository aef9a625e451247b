import * as v from "valibot";
import { wholeNumber } from "../../../engine/json.ts";
import type { TurnRulebook } from "../../../engine/rules.ts";
import { CAMPAIGN, categoryOf, levelAt } from "../progress.ts";
import { campaignRules, scoreOf } from "./rules.ts";
import type { Campaign } from "./types.ts";

export const campaignRulebook: TurnRulebook<Campaign> = {
  name: "snake-campaign",
  version: 1,
  rules: campaignRules,
  setupSchema: v.object({ level: wholeNumber(1, CAMPAIGN.length) }),
  scoring: {
    unit: "points",
    better: "higher",
    score: (state) => (campaignRules.outcome(state)?.winner === 0 ? scoreOf(state) : null),
    category: ({ level }) => categoryOf(levelAt(level)),
  },
  bots: [],
};
