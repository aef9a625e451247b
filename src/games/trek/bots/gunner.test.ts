import { expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { Refused } from "../../../engine/rules.ts";
import { sureKills } from "../computer/prediction.ts";
import { trekRulebook } from "../rulebook.ts";
import { MOVEMENTS } from "../rules/types.ts";
import { gunner } from "./gunner.ts";

test.each(MOVEMENTS)(
  "it wins by scans, warps and sure kills alone, with %s movement",
  (movement) => {
    let wins = 0;
    for (let game = 0; game < 8; game++) {
      const match = new Match(trekRulebook, { level: "normal", movement }, `test ${game}`);
      while (!match.outcome()) {
        const view = match.view(0);
        const move = gunner(view);
        if (move.type !== "phasers") expect(["scan", "long", "warp"]).toContain(move.type);
        else expect(sureKills(view).map(({ energy }) => energy)).toContain(move.energy);
        expect(match.play(move)).not.toBeInstanceOf(Refused);
      }
      if (match.outcome().winner === 0) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(4);
  },
);
