import type { HelpSection, HelpTerm } from "../../../ui/widgets/help.ts";

export const term = (name: string, means: string): HelpTerm => ({ term: name, means });
export const key = (name: string, means: string): HelpTerm => ({ term: name, means, for: "keys" });
export const tap = (name: string, means: string): HelpTerm => ({ term: name, means, for: "touch" });

/** For the bridge and for plain mode. */
export const GUIDE: readonly HelpSection[] = [
  {
    heading: "The mission",
    entries: [
      "Destroy every Klingon in 30 days. The galaxy is 8 by 8 quadrants, each of 8 by 8 sectors, and a place is written row,column. Only a warp takes time: one day, however far. Klingons fire after every warp or shot, and the ship is lost if they drain its energy. Stop beside a base to refuel, rearm and repair.",
    ],
  },
  {
    heading: "Orders that the computer works out",
    for: "keys",
    entries: [
      term("t 3,5", "Fire a torpedo at a sector."),
      term("p kill", "Fire the least phaser energy that surely kills the most."),
      term("m 3,5", "Move to a sector."),
      term("j 2,7", "Jump to a quadrant. j 2,7 4,4 names the sector too."),
      term("d", "Dock at the base here, or head for the nearest known one."),
      term("a", "Advice: one move, and why. The game then sets no records."),
      term("auto", "Let the autopilot fly. The game then sets no records."),
    ],
  },
  {
    heading: "Orders by hand (the letter or the word; values left out are asked for)",
    for: "keys",
    entries: [
      term(
        "warp 90 8",
        "Course and distance. 0 is north and 90 east; 8 sectors is one quadrant. It costs half the distance squared. Anything in this quadrant can cut it short.",
      ),
      term(
        "torpedo 45",
        "Course. It destroys a fresh Klingon 4 times in 5, and cripples it otherwise. It stops at the first thing in its way.",
      ),
      term(
        "phasers 500",
        "Energy, shared among the Klingons here and fading with distance. More than 1090 for each overloads them.",
      ),
      term("scan, long", "Short-range and long-range scans. They are free."),
      term("galaxy", "The chart of what has been scanned."),
      term("report", "The state of the ship."),
      term("quit", "Leave the game."),
    ],
  },
  {
    heading: "Legend",
    entries: [
      term("E K B *", "The Enterprise, a Klingon, a base, a star."),
      term("215", "A quadrant with 2 Klingons, 1 base and 5 stars."),
      term("Dots", "An uncharted quadrant, or an empty sector."),
    ],
  },
  {
    heading: "Damage and score",
    entries: [
      "A heavy hit, a storm or a nova knocks out the shield. While that is down, the next one damages a device and costs lives. Each warp repairs for a day. A win scores 1000 for each Klingon a day, with 100 more for no casualties, or 5 less for each.",
    ],
  },
];

export const BRIDGE_KEYS: HelpSection = {
  heading: "On the bridge",
  entries: [
    key(
      "Tab",
      "Pick a target with the arrows: on the scan, then on the chart. On the scan, t aims a torpedo and m moves.",
    ),
    key("Click", "Pick a sector or a quadrant. A second click gives the order."),
    key("Left, Right", "Swap the scan and the chart, where only one fits."),
    key("Up, Down", "Earlier orders."),
    key("PgUp, PgDn", "Scroll the log. So does the wheel."),
    key("Esc", "Clear the order, or pause."),
    tap("Tap", "Aim at a sector or a quadrant. A second tap, or Fire or Go, gives the order."),
    tap("Drag", "Scroll the log."),
    tap(
      "Phasers",
      "Offers the energy for a sure kill, or give your own. It is shared among the Klingons here and fades with distance. More than 1090 for each overloads them.",
    ),
    tap(
      "Torpedo",
      "Aim at a sector, or by Course. It destroys a fresh Klingon 4 times in 5, and stops at the first thing in its way.",
    ),
    tap("Move", "Go to a sector."),
    tap("Jump", "Go to a quadrant."),
    tap("Dock", "Dock at the base here, or head for the nearest known one."),
    tap(
      "Warp",
      "By course and distance. 0 is north and 90 east; 8 sectors is one quadrant. It costs half the distance squared.",
    ),
    tap("Chart", "Show the chart, where only it or the scan fits. Scan goes back."),
    tap("Report", "The state of the ship."),
    tap("Advice", "One move, and why. The game then sets no records."),
    tap("Auto", "Let the autopilot fly. The game then sets no records."),
  ],
};
