import type { PlainSession } from "../../kit/play.ts";
import type { Lines } from "../../kit/terminal.ts";
import { classicStaff } from "./classic-staff.ts";
import type { Trek } from "./rules/types.ts";
import { playSpoken, type Voice } from "./spoken.ts";
import { contacts, readoutSentences, shipFacts } from "./spoken-readouts.ts";

export const HELP_ORDERS =
  "Type advice for one move, or auto for the autopilot. The game then sets no records.";

const HELP = [
  "Destroy every Klingon in 30 days. The galaxy is 8 by 8 quadrants, each of 8 by 8 sectors. A place is its row, then its column.",
  "Each move or jump takes a day, however far. Klingons fire after each move or shot, and the ship is lost if they drain its energy.",
  "To listen, which is free: s for this quadrant, l for its neighbours, g for all known Klingons and bases, and r for the ship.",
  "To fight: t 3,5 fires a torpedo at a sector, and p kill fires phasers for a sure kill.",
  "To travel: j 2,7 jumps to a quadrant, m 3,5 moves to a sector, and dock heads for a base, to refuel and repair.",
  "By hand: warp takes a course and a distance, torpedo a course, and phasers an energy. Course 0 is north, and 90 is east.",
  HELP_ORDERS,
  "Type grid, grid long or grid galaxy to print a picture, or quit to leave.",
];

export const VOICE: Voice<Trek> = {
  name: "Trek",
  help: HELP,
  facts: shipFacts,
  contacts,
  readoutSentences,
};

export function playClassicSpoken(session: PlainSession<Trek>, lines: Lines): Promise<void> {
  return playSpoken(classicStaff, VOICE, session, lines);
}
