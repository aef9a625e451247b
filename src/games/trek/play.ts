import type { Play } from "../play.ts";
import { trekDealer } from "./dealer.ts";
import { plainTrek } from "./plain.ts";
import { trekRulebook } from "./rulebook.ts";
import type { TrekTypes } from "./rules/types.ts";
import { Bridge } from "./screen/bridge.ts";
import { shareLines } from "./words/debrief.ts";
import { BRIDGE_KEYS, GUIDE } from "./words/help.ts";

export const trekPlay: Play<TrekTypes> = {
  rulebook: trekRulebook,
  help: [...GUIDE, BRIDGE_KEYS],
  dealer: async (settings, context) => trekDealer(settings, context),
  screen: (session) => new Bridge(session),
  plain: plainTrek,
  share: (table) => shareLines(table.view()),
  // The bridge scans by itself, and a scan is no step in the story.
  isIncidental: (move) => move === "s" || move === "l",
  replayPaceMs: 700,
};
