// The first mission's lessons. Each follows from how things stand, not from a count of steps,
// so they stay true whatever the player does, and after a resume. The coach tries each order on
// the computer before it teaches it, and turns to the autopilot when none will do.

import { Refused } from "../../../engine/rules.ts";
import { advise } from "../bots/autopilot.ts";
import { safeKills } from "../computer/danger.ts";
import { nearestKnownBase } from "../computer/navigation.ts";
import { predict, sensed } from "../computer/prediction.ts";
import { jumpTo } from "../orders/coordinates.ts";
import { readOrder } from "../orders/read-order.ts";
import { countsOf } from "../rules/galaxy.ts";
import { formatMove } from "../rules/moves.ts";
import {
  allPositions,
  cellAt,
  formatPosition,
  type Position,
  squaredDistance,
} from "../rules/space.ts";
import type { Event, View } from "../rules/types.ts";
import { formatCode } from "./names.ts";
import { tapsFor } from "./touch.ts";
import { warningsFor } from "./warnings.ts";

/** A long-range scan from here shows every Klingon of the mission. */
const LOOKOUT: Position = { row: 4, column: 5 };

export interface Lesson {
  readonly why: string;
  /** What to type. */
  readonly order: string;
  /** The rest of the sentence that says to type it. */
  readonly purpose: string;
  /** The taps that give the order, as the start of a sentence, if `tapsFor` does not know them. */
  readonly taps?: string;
}

const GIVING_UP: Lesson = {
  why: "Every warp takes a day, and none is left. Nor have we a shot to fire.",
  order: "w 0 1",
  purpose: "and answer y to end this mission. Then try another.",
};

/** Until the player has tried both scans, the bridge does not run them by itself. */
export function isLearningToScan({ level, route, chart, here }: View): boolean {
  if (level !== "first-mission") return false;
  const hasSeenNeighbours = chart.flat().filter((code) => code !== null).length > 1;
  const hasSetOut = route.length > 1;
  return !hasSetOut && !(here.scanned && hasSeenNeighbours);
}

export function lessonFor(view: View, events: readonly Event[]): Lesson | undefined {
  if (view.level !== "first-mission" || view.ending) return undefined;
  const hasSeen = (type: Event["type"]) => events.some((event) => event.type === type);
  const needsBase = view.klingonsLeft < view.klingonsAtStart && !hasSeen("docked");
  const lesson =
    view.here.klingons.length > 0
      ? fighting(view, hasSeen("torpedoFired"))
      : (scanning(view) ?? (needsBase ? docking(view) : undefined) ?? hunting(view));
  return lesson ?? improvising(view);
}

/** Two lines, with what to type or tap between backticks. */
export function lessonLines({ why, order, purpose, taps }: Lesson, isTouch = false): string[] {
  return [why, `${isTouch ? (taps ?? tapsFor(order)) : `Type \`${order}\``} ${purpose}`];
}

function scanning(view: View): Lesson | undefined {
  if (!isLearningToScan(view)) return undefined;
  const { damage } = view.ship;
  if (!view.here.scanned) {
    if (damage.shortRangeSensor > 0) return undefined;
    return {
      why: "Welcome aboard. Three Klingons are out there. First, look around.",
      order: "s",
      purpose: "and press Enter for a short-range scan. Scans are free.",
    };
  }
  if (damage.longRangeSensor > 0) return undefined;
  return {
    why: "This is our quadrant: E is our ship, and each * is a star.",
    order: "l",
    purpose: "for a long-range scan, which charts the eight next to it.",
  };
}

function fighting(view: View, hasFiredTorpedo: boolean): Lesson | undefined {
  const torpedo = view.here.klingons
    .map(({ sector }) => ({
      why: "Red alert! Klingons fire after each thing we do, and hits drain energy.",
      order: `t ${formatPosition(sector)}`,
      purpose: "to fire a torpedo at that row and column.",
    }))
    .find(({ order }) => isSound(order, view));
  if ((torpedo && !hasFiredTorpedo) || safeKills(view).length === 0) return torpedo;
  return {
    why: "Phasers never miss and hit every Klingon here, but they burn energy.",
    order: "p",
    purpose: "and press Enter. The computer offers the energy for a sure kill.",
  };
}

function docking(view: View): Lesson | undefined {
  if (view.here.base) {
    if (!isSound("dock", view)) return undefined;
    return {
      why: "B is a base. Beside it we refuel, rearm and repair, as often as we like.",
      order: "dock",
      purpose: "now. The computer finds a course, and logs it for you to learn.",
    };
  }
  const base = nearestKnownBase(view);
  if (!base) return undefined;
  return jumping(view, base, {
    why: `The middle digit of a code counts bases: there is one in quadrant ${formatPosition(base)}.`,
    purpose: "to jump there. Every warp takes one day, however far.",
  });
}

function hunting(view: View): Lesson | undefined {
  const codeAt = (quadrant: Position): number => cellAt(view.chart, quadrant) ?? 0;
  const target = allPositions().find((quadrant) => countsOf(codeAt(quadrant)).klingons > 0);
  if (!target) {
    return jumping(view, LOOKOUT, {
      why: "No Klingon is on the chart, so go and scan somewhere new.",
      purpose: "to go where the last report put them.",
    });
  }
  const code = formatCode(codeAt(target));
  return jumping(view, target, {
    why: view.ship.docked
      ? "Beside a base we are docked: refuelled, rearmed, repaired and sheltered."
      : `Codes count Klingons, bases and stars: ${code} at ${formatPosition(target)} means a fight.`,
    purpose: "to jump to the Klingons there. Scans now run themselves.",
  });
}

/** The jump, or else a move to the nearest sector from which it can be made. */
function jumping(view: View, quadrant: Position, words: Omit<Lesson, "order">): Lesson | undefined {
  const { ship } = view;
  const order = `j ${formatPosition(quadrant)}`;
  if (isSound(order, view)) return { ...words, order };

  const canJumpFrom = (sector: Position): boolean =>
    !(jumpTo(sensed({ ...view, ship: { ...ship, sector } }), quadrant) instanceof Refused);
  if (canJumpFrom(ship.sector)) return undefined;
  const sidestep = allPositions()
    .sort((a, b) => squaredDistance(a, ship.sector) - squaredDistance(b, ship.sector))
    .find((sector) => canJumpFrom(sector) && isSound(`m ${formatPosition(sector)}`, view));
  if (!sidestep) return undefined;
  return {
    why: `We are bound for quadrant ${formatPosition(quadrant)}, but no warp from this sector gets there.`,
    order: `m ${formatPosition(sidestep)}`,
    purpose: "to move to a sector from which one does.",
  };
}

function improvising(view: View): Lesson {
  const { move, reason, givesUp } = advise(view);
  if (givesUp) return GIVING_UP;
  return { why: reason, order: formatMove(move), purpose: "and press Enter." };
}

/** Whether the computer would carry out this order with neither a refusal nor a question. */
function isSound(line: string, view: View): boolean {
  const order = readOrder(line, view);
  const prediction = order.kind === "move" ? predict(view, order.move) : undefined;
  if (!prediction || prediction instanceof Refused) return false;
  return warningsFor(prediction, view).length === 0;
}
