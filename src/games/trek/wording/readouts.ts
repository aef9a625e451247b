// The scans, the chart and the report as lines of text.

import { count } from "../../../ui/text.ts";
import { sum } from "../rules/arithmetic.ts";
import { DEVICE_NAMES, damagedDevices } from "../rules/damage.ts";
import { countsOf } from "../rules/galaxy.ts";
import { thingAt } from "../rules/quadrant.ts";
import { stardate } from "../rules/score.ts";
import {
  allPositions,
  blockAround,
  cellAt,
  formatLocation,
  gridOf,
  isOnGrid,
  isSame,
  type Position,
  shifted,
} from "../rules/space.ts";
import type { Readout, View } from "../rules/types.ts";
import { formatCode, THING_MARKS } from "./names.ts";

const UNCHARTED = "...";
const OUTSIDE = "###";
const CODE_LEGEND = "Digits: Klingons, bases, stars.";

export function readoutLines(readout: Readout["type"], view: View): string[] {
  const place = formatLocation(view.ship);
  switch (readout) {
    case "scan":
      return [
        `Short-range scan from ${place}:`,
        ...numbered(gridOf((sector) => markAt(view, sector))),
        "E is the Enterprise, K a Klingon, B a base and * a star.",
      ];
    case "long":
      return [
        `Long-range scan from ${place}:`,
        ...longRangeRows(view),
        `${CODE_LEGEND} ${OUTSIDE} is outside the galaxy.`,
      ];
    case "galaxy":
      return [
        `Galaxy chart. We are in ${place}:`,
        ...numbered(gridOf((quadrant) => codeAt(view, quadrant))),
        `${CODE_LEGEND} ${UNCHARTED} is uncharted.`,
      ];
    case "report":
      return statusLines(view);
  }
}

/** A sentence or two in place of the picture. */
export function readoutSummary(readout: Exclude<Readout["type"], "report">, view: View): string {
  const { ship, chart } = view;
  const areas = { scan: [ship.quadrant], long: blockAround(ship.quadrant), galaxy: allPositions() };
  const where = { scan: "in this quadrant", long: "in range", galaxy: "on the chart" };
  const counts = areas[readout].map((quadrant) => countsOf(cellAt(chart, quadrant) ?? 0));
  const klingons = count(sum(counts.map((each) => each.klingons)), "Klingon");
  const bases = count(sum(counts.map((each) => each.bases)), "base");
  return `${klingons} and ${bases} ${where[readout]}.`;
}

export function statusLines(view: View): string[] {
  const { daysLeft } = view;
  return [
    `Stardate ${stardate(daysLeft)}, ${count(daysLeft, "day")} left. Condition ${view.condition}.`,
    ...shipLines(view),
  ];
}

export function shipLines(view: View): string[] {
  const { ship } = view;
  const repairs = damagedDevices(ship).map(
    (device) => `${DEVICE_NAMES[device]} (${count(ship.damage[device], "day")})`,
  );
  return [
    `We are in ${formatLocation(ship)}.`,
    `Energy ${ship.energy}, torpedoes ${ship.torpedoes}, casualties ${ship.casualties}.`,
    `${count(view.klingonsLeft, "Klingon")} and ${count(view.basesLeft, "base")} left.`,
    repairs.length > 0 ? `Damaged: ${repairs.join(", ")}.` : "No damage.",
  ];
}

export function markAt({ ship, here }: View, sector: Position): string {
  const thing = isSame(sector, ship.sector) ? "ship" : thingAt(here, sector);
  return thing ? THING_MARKS[thing] : ".";
}

function codeAt({ chart }: View, quadrant: Position): string {
  if (!isOnGrid(quadrant)) return OUTSIDE;
  const code = cellAt(chart, quadrant);
  return code === null ? UNCHARTED : formatCode(code);
}

function longRangeRows(view: View): string[] {
  const steps = [-1, 0, 1];
  const { quadrant } = view.ship;
  const rows = steps.map((south) =>
    steps.map((east) => codeAt(view, shifted(quadrant, { east, south }))),
  );
  return numbered(rows, shifted(quadrant, { east: -1, south: -1 }));
}

/** Adds the numbers of the rows and columns, where they are on the grid. */
export function numbered(
  rows: readonly string[][],
  first: Position = { row: 1, column: 1 },
): string[] {
  const label = (number: number) => (isOnGrid({ row: number, column: 1 }) ? String(number) : " ");
  const header = (rows[0] ?? []).map((cell, index) => {
    const number = label(first.column + index);
    return cell.length > 1 ? ` ${number} ` : number;
  });
  return [
    `   ${header.join(" ")}`.trimEnd(),
    ...rows.map((cells, index) => `${label(first.row + index)}  ${cells.join(" ")}`),
  ];
}
