import type { Play } from "../../kit/play.ts";
import { classicStaff } from "./classic-staff.ts";
import { trekDealer } from "./dealer.ts";
import { plainMode } from "./plain.ts";
import { trekRulebook } from "./rulebook.ts";
import type { Trek } from "./rules/types.ts";
import { classicFittings } from "./screen/classic-fittings.ts";
import { REPLAYING, TrekScreen } from "./screen/screen.ts";
import { BRIDGE_KEYS, GUIDE } from "./wording/help.ts";

export const trekPlay: Play<Trek> = {
  rulebook: trekRulebook,
  help: [...GUIDE, BRIDGE_KEYS],
  dealer: async (settings, services) => trekDealer(settings, services),
  screen: (session) => new TrekScreen(session, classicStaff, classicFittings),
  plain: plainMode(classicStaff, async (session, lines) =>
    (await import("./classic-voice.ts")).playClassicSpoken(session, lines),
  ),
  ...REPLAYING,
};
