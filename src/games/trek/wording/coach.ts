// The first mission's lessons. Each follows from how things stand, not from a count of steps,
// so they stay true whatever the player does, and after a resume.

import { aimTorpedo } from "../computer/gunnery.ts";
import { nearestKnownBase } from "../computer/navigation.ts";
import { countsOf } from "../rules/galaxy.ts";
import { allPositions, cellAt, formatPosition } from "../rules/space.ts";
import { refuseTubes } from "../rules/torpedoes.ts";
import type { Event, View } from "../rules/types.ts";
import { formatCode } from "./names.ts";

/** Two lines, with what to type between backticks. */
export type Lesson = readonly [why: string, how: string];

/** Until the player has tried both scans, the bridge does not run them by itself. */
export function isLearningToScan({ level, route, chart, here }: View): boolean {
  if (level !== "first-mission") return false;
  const hasSeenNeighbours = chart.flat().filter((code) => code !== null).length > 1;
  const hasSetOut = route.length > 1;
  return !hasSetOut && !(here.scanned && hasSeenNeighbours);
}

export function lessonFor(view: View, events: readonly Event[]): Lesson | undefined {
  if (view.level !== "first-mission" || view.ending) return undefined;
  if (isLearningToScan(view)) return scanning(view);
  const hasSeen = (type: Event["type"]) => events.some((event) => event.type === type);
  if (view.here.klingons.length > 0) return fighting(view, hasSeen("torpedoFired"));
  const needsBase = view.klingonsLeft < view.klingonsAtStart && !hasSeen("docked");
  return (needsBase ? docking(view) : undefined) ?? moving(view);
}

function scanning({ here }: View): Lesson {
  if (!here.scanned) {
    return [
      "Welcome aboard. Three Klingons are out there. First, look around.",
      "Type `s` and press Enter for a short-range scan. Scans are free.",
    ];
  }
  return [
    "This is our quadrant: E is our ship, and each * is a star.",
    "Type `l` for a long-range scan, which charts the eight next to it.",
  ];
}

function fighting({ ship, here }: View, hasFiredTorpedo: boolean): Lesson {
  const target = here.klingons.find(
    ({ sector }) => aimTorpedo(ship.sector, sector, here) !== undefined,
  );
  const hasPhasers = ship.damage.phasers === 0;
  if (target && !refuseTubes(ship) && !(hasFiredTorpedo && hasPhasers)) {
    return [
      "Red alert! Klingons fire after each thing we do, and hits drain energy.",
      `Type \`t ${formatPosition(target.sector)}\` to fire a torpedo at that row and column.`,
    ];
  }
  if (!hasPhasers) {
    return [
      "We have no weapon to bear.",
      "Each warp repairs for a day. Type `dock` to find a base.",
    ];
  }
  return [
    "Phasers never miss and hit every Klingon here, but they burn energy.",
    "Type `p` and press Enter. The computer offers the energy for a sure kill.",
  ];
}

function docking(view: View): Lesson | undefined {
  if (view.here.base) {
    return [
      "B is a base. Beside it we refuel, rearm and repair, as often as we like.",
      "Type `dock`. The computer finds a course, and logs it for you to learn.",
    ];
  }
  const base = nearestKnownBase(view);
  return (
    base && [
      `The middle digit of a code counts bases: there is one in quadrant ${formatPosition(base)}.`,
      `Type \`j ${formatPosition(base)}\` to jump there. Every warp takes one day, however far.`,
    ]
  );
}

function moving({ chart, ship }: View): Lesson {
  for (const quadrant of allPositions()) {
    const code = cellAt(chart, quadrant) ?? 0;
    if (countsOf(code).klingons === 0) continue;
    const place = formatPosition(quadrant);
    return [
      ship.docked
        ? "Beside a base we are docked: refuelled, rearmed, repaired and sheltered."
        : `Codes count Klingons, bases and stars: ${formatCode(code)} at ${place} means a fight.`,
      `Type \`j ${place}\` to jump to the Klingons there. Scans now run themselves.`,
    ];
  }
  return [
    "No Klingon is on the chart, so go and scan somewhere new.",
    "The last report put them near quadrant 4,5. Type `j 4,5` to go there.",
  ];
}
