import type { HelpSection } from "../../../../ui/widgets/help.ts";
import { BRIDGE_KEYS, key, tap, term } from "../../wording/help.ts";
import { CRUISING_FACTOR, MAX_FACTOR, QUICK_DISTANCE } from "../rules/engines.ts";
import {
  CASUALTY_PENALTY,
  LOST_BASE_PENALTY,
  POINTS_PER_KLINGON,
  POINTS_PER_SPARE_DAY,
  UNHARMED_BONUS,
} from "../rules/score.ts";
import { CHARGING_FEE, MAX_SHIELDS, STOPPED_PER_UNIT } from "../rules/shields.ts";
import { REST_ENERGY_PER_DAY, REST_REPAIR_RATE } from "../rules/time.ts";
import { RANK_NUMBERS } from "../rules/types.ts";
import { MAX_VOLLEY, POINT_BLANK } from "../rules/weapons.ts";
import { BRIEFINGS, PRICE_OF_HELP } from "./briefings.ts";

const MISSION =
  "Destroy every Klingon before the days run out. The galaxy is 8 by 8 quadrants, each of 8 by 8 sectors, and a place is written row,column.";
const TURNS = `After each order the Klingons fire, and then move. Once a turn, a quick order draws no fire: a move of up to ${QUICK_DISTANCE} sectors, or a change of shields.`;
const TORPEDO = `It hits hard at any range, but beyond ${POINT_BLANK} sectors it may be dodged.`;
const PHASERS = `Up to ${MAX_VOLLEY} energy, shared among the Klingons in sight and fading with distance.`;
const SHIELDS = `From rank 2. Klingons fire first as you arrive, so raise shields before you jump. They hold up to ${MAX_SHIELDS} energy, and each unit stops ${STOPPED_PER_UNIT} damage. Charging them costs ${CHARGING_FEE} more.`;
const REST = `Repairs go ${REST_REPAIR_RATE} times as fast, and the reactor makes ${REST_ENERGY_PER_DAY} energy a day. In a fight it passes one turn.`;
const DOCK =
  "Dock at the base here, or head for the nearest. No base opens while a Klingon is in its quadrant.";
const SCORE = `A win scores ${POINTS_PER_KLINGON} for each Klingon and ${POINTS_PER_SPARE_DAY} for each day to spare, with ${UNHARMED_BONUS} more for no casualties, or ${CASUALTY_PENALTY} less for each. A base lost costs ${LOST_BASE_PENALTY}. The score earns up to three stars.`;
const PROMOTION = `A win promotes you. ${PRICE_OF_HELP} The coach's hints and the computer's previews are free.`;

/** For the bridge and for plain mode. */
export const CAREER_GUIDE: readonly HelpSection[] = [
  {
    heading: "The mission",
    entries: [`${MISSION} ${TURNS} The ship is lost if they drain its energy.`],
  },
  {
    heading: "Orders (the letter or the word)",
    for: "keys",
    entries: [
      term("t 3,5", `Fire a torpedo at a sector. ${TORPEDO}`),
      term("p kill", `Fire phasers for the most sure kills, or p 500 for 500. ${PHASERS}`),
      term("m 3,5", "Move to a sector, on impulse."),
      term("j 2,7", "Jump to a quadrant. The farther, the more days it takes."),
      term(
        "j 2,7 at 8",
        `From rank 3, at a warp factor from 1 to ${MAX_FACTOR} instead of ${CRUISING_FACTOR}.`,
      ),
      term("d", `${DOCK} From rank 3, d at 8 hurries there.`),
      term("shields up", `Or down, or an amount; sh for short. ${SHIELDS}`),
      term("rest 1.5", `Rest so many days, or with no number until all is mended. ${REST}`),
      term(
        "w 90 8 7",
        "By hand: a warp's course, distance and any factor. 0 is north and 90 east. Also i 90 2 for impulse, and t 45.",
      ),
      term(
        "preview",
        "Before any order, as in preview j 2,7, to learn its cost without giving it.",
      ),
      term("s l g r", "Short scan, long scan, galaxy chart and report. They are free."),
      term("a, auto", "Advice for one move, or the autopilot."),
      term("quit", "Leave the game."),
    ],
  },
  {
    heading: "What each rank brings",
    entries: RANK_NUMBERS.map((rank) => term(`Rank ${rank}`, BRIEFINGS[rank].teaches)),
  },
  { heading: "Score and promotion", entries: [SCORE, PROMOTION] },
];

const LEGEND: HelpSection = {
  heading: "Legend",
  entries: [
    term("E B *", "The Enterprise, a base, a star."),
    term("K C R", "A Klingon cruiser, a commander, a raider. A small letter is wounded."),
    term("«k»", "Crippled and fleeing. It holds its fire, and cannot dodge."),
    term("(?)", "An echo: where a cloaked raider was last seen."),
    term("215", "A quadrant with 2 Klingons, 1 base and 5 stars."),
    term("10C 11!", "A quadrant with a commander, and a base under siege."),
  ],
};

const CONTROLS: HelpSection = {
  heading: BRIDGE_KEYS.heading,
  entries: [
    ...BRIDGE_KEYS.entries.filter((entry) => typeof entry !== "string" && entry.for === "keys"),
    key("- +", "Change the order's warp factor, shield energy or days of rest."),
    key("Click", "On an order that the computer names, to put it on the command line."),
    tap("Tap", "Aim at a sector or a quadrant. A second tap, or Fire or Go, gives the order."),
    tap("Phasers", PHASERS),
    tap("Torpedo", TORPEDO),
    tap("Move", "Go to a sector, on impulse."),
    tap("Jump", "Go to a quadrant. From rank 3, Slower and Faster set the warp factor."),
    tap("Dock", DOCK),
    tap("Shields", `Raise or lower them, with Less and More for the amount. ${SHIELDS}`),
    tap("Rest", REST),
    tap("Warp", "By course and distance. 0 is north and 90 east; 8 sectors is one quadrant."),
    tap("Report", "The state of the ship, and of each Klingon here."),
    tap("Advice", "One move, and why. Auto lets the autopilot fly."),
  ],
};

export const CAREER_HELP: readonly HelpSection[] = [...CAREER_GUIDE, LEGEND, CONTROLS];

export const SPOKEN_HELP = [
  "Destroy every Klingon before the days run out. The galaxy is 8 by 8 quadrants, each of 8 by 8 sectors. A place is its row, then its column.",
  TURNS,
  "To listen, which is free: s for this quadrant, l for its neighbours, g for all known Klingons and bases, and r for the ship.",
  "To fight: t 3,5 fires a torpedo at a sector, and p kill fires phasers. From rank 2, type shields up or shields down.",
  "To travel: m 3,5 moves to a sector, j 2,7 jumps to a quadrant, and dock heads for a base. From rank 3, j 2,7 at 8 or dock at 8 goes at warp 8.",
  "To hear what an order would cost without giving it, put preview first, as in preview j 2,7.",
  "Type rest to repair the ship, or to wait a turn in a fight.",
  `Type advice for one move, or auto for the autopilot. ${PRICE_OF_HELP}`,
  "Type grid, grid long or grid galaxy to print a picture, or quit to leave.",
];
