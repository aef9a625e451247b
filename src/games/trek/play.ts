import type { Play } from "../../kit/play.ts";
import { trekDealer } from "./dealer.ts";
import { plainTrek } from "./plain.ts";
import { trekRulebook } from "./rulebook.ts";
import type { Trek } from "./rules/types.ts";
import { TrekScreen } from "./screen/screen.ts";
import { BRIDGE_KEYS, GUIDE } from "./wording/help.ts";

export const trekPlay: Play<Trek> = {
  rulebook: trekRulebook,
  help: [...GUIDE, BRIDGE_KEYS],
  dealer: async (settings, services) => trekDealer(settings, services),
  screen: (session) => new TrekScreen(session),
  plain: plainTrek,
  // The bridge scans by itself, and a scan is no step in the story.
  isIncidental: (move) => move === "s" || move === "l",
  replayPaceMs: 700,
};
