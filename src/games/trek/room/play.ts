// The classic game, less the autopilot and its advice, which would race in the captain's place.

import type { RacePlay } from "../../../kit/room-entry.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";
import { classicStaff } from "../classic-staff.ts";
import { HELP_ORDERS, VOICE } from "../classic-voice.ts";
import { plainMode } from "../plain.ts";
import { trekPlay } from "../play.ts";
import type { Trek } from "../rules/types.ts";
import { classicFittings } from "../screen/classic-fittings.ts";
import { reminder } from "../screen/computer-panel.ts";
import type { Fittings } from "../screen/fittings.ts";
import { TrekScreen } from "../screen/screen.ts";
import { playSpoken } from "../spoken.ts";
import type { Staff } from "../staff.ts";
import { POINTS_FOR_A_KLINGON } from "./standing.ts";

const HELP_TERMS = ["a", "auto", "Advice", "Auto"];

const staff: Staff<Trek> = {
  ...classicStaff,
  readOrder(line, view) {
    const order = classicStaff.readOrder(line, view);
    if (order.kind === "unknown") {
      return { ...order, reason: order.reason.replace("advice, autopilot, ", "") };
    }
    if (order.kind !== "advice" && order.kind !== "autopilot") return order;
    return { kind: "refused", reason: "There is no advice and no autopilot in a race." };
  },
  guide: unaided(classicStaff.guide),
};

const fittings: Fittings<Trek> = {
  ...classicFittings,
  reminder: (_view, isTouch) => reminder(isTouch, false),
};

const voice = { ...VOICE, help: VOICE.help.filter((line) => line !== HELP_ORDERS) };

export const racePlay: RacePlay<Trek> = {
  ...trekPlay,
  help: unaided(trekPlay.help),
  screen: (session) => new TrekScreen(session, staff, fittings),
  plain: plainMode(staff, (session, lines) => playSpoken(staff, voice, session, lines)),
  points: `Each Klingon is worth ${POINTS_FOR_A_KLINGON} points, and clearing the galaxy adds the mission's score.`,
  leg: "mission",
  // The scan and the chart, side by side.
  leastWidth: 63,
};

function unaided(sections: readonly HelpSection[]): HelpSection[] {
  return sections.map((section) => ({
    ...section,
    entries: section.entries.filter(
      (entry) => typeof entry === "string" || !HELP_TERMS.includes(entry.term),
    ),
  }));
}
