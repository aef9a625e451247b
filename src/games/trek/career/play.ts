import { Problem } from "../../../engine/problem.ts";
import type { Play } from "../../../kit/play.ts";
import { careerRulebook } from "./rulebook.ts";
import type { Career } from "./rules/types.ts";

function notYet(): never {
  throw new Problem("So far, only bots can fly the career. Try: parlor arena trek --rank 1");
}

export const careerPlay: Play<Career> = {
  rulebook: careerRulebook,
  help: [],
  dealer: notYet,
  screen: notYet,
  replayPaceMs: 700,
};
