// The small panels: status, damage and the compass. On a small screen, a line stands in for them.

import { type Canvas, type Line, lineWidth } from "../../../ui/canvas.ts";
import { centred } from "../../../ui/geometry.ts";
import { count } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { FULL_CIRCLE } from "../rules/courses.ts";
import type { Device, View } from "../rules/types.ts";
import { drawFooter } from "./grid-panel.ts";
import { CONDITION_COLORS } from "./looks.ts";

const MUTED: Style = { color: "muted" };
const ALARM: Style = { color: "danger", bold: true, inverse: true };

const DEVICE_LABELS: readonly (readonly [Device, string])[] = [
  ["shortRangeSensor", "Short scan"],
  ["longRangeSensor", "Long scan"],
  ["chartDisplay", "Chart"],
  ["warpEngine", "Engine"],
  ["phasers", "Phasers"],
  ["torpedoTubes", "Tubes"],
];

/** Clockwise from north: each point's arrow, and which way it lies from the middle. */
const COMPASS_POINTS = [
  { arrow: "↑", east: 0, south: -1 },
  { arrow: "↗", east: 1, south: -1 },
  { arrow: "→", east: 1, south: 0 },
  { arrow: "↘", east: 1, south: 1 },
  { arrow: "↓", east: 0, south: 1 },
  { arrow: "↙", east: -1, south: 1 },
  { arrow: "←", east: -1, south: 0 },
  { arrow: "↖", east: -1, south: -1 },
];
const SMALL_ROSE = { width: 11, height: 6, reach: 1 };
const LARGE_ROSE = { width: 19, height: 9, reach: 2 };

/** It has a gauge if it has a `most`. */
interface Amount {
  readonly label: string;
  readonly amount: number;
  readonly most?: number;
  /** In place of the bare amount. */
  readonly shown?: string;
}

export type Reading = Amount | { readonly label: string; readonly daysDown: number };
export type Supplies = readonly [Amount, Amount, Amount];

export function drawStatus(canvas: Canvas, view: View, readings: readonly Reading[]): void {
  const color = CONDITION_COLORS[view.condition];
  const inside = panel(canvas, canvas.bounds, { title: "Status", color });
  const gauges = readings.filter((reading) => "most" in reading).length;
  const heightAt = (pitch: number): number => readings.length + gauges * (pitch - 1);
  const pitch = heightAt(3) <= inside.height ? 3 : 2;
  const rows = middleRows(inside, heightAt(pitch));
  let y = 0;
  for (const reading of readings) {
    if ("daysDown" in reading) drawDevice(rows, y, reading.label, reading.daysDown);
    else drawAmount(rows, y, reading);
    y += "most" in reading ? pitch : 1;
  }
}

function drawAmount(rows: Canvas, y: number, { label, amount, most, shown }: Amount): void {
  drawRow(rows, y, label, shown ?? String(amount));
  if (most) rows.text(1, y + 1, gauge(amount / most, rows.width - 2, supplyColor(amount / most)));
}

/** The days left are in the title. */
export function drawSupplies(row: Canvas, supplies: Supplies): void {
  const [first = "", middle = "", last = ""] = supplies.map(
    ({ label, amount, most, shown }): Line => [
      [`${label} `, MUTED],
      [
        shown ?? String(amount),
        { color: most ? supplyColor(amount / most) : undefined, bold: true },
      ],
    ],
  );
  const gaps = row.width - lineWidth(first) - lineWidth(middle) - lineWidth(last);
  row.text(row.text(0, 0, first) + Math.floor(gaps / 2), 0, middle);
  row.right(row.width, 0, last);
}

/** Says as much as fits. A report has it all. */
export function drawDamageLine(row: Canvas, { ship }: View): void {
  const down = [...DEVICE_LABELS, ["shield", "Shield"] as const].filter(
    ([device]) => ship.damage[device] > 0,
  );
  const wordings = [
    down.map(([device, label]) => `${label} ${ship.damage[device]}d`).join(", "),
    down.map(([, label]) => label).join(", "),
    `${down.length} devices`,
  ].map(
    (words): Line => [
      [" DOWN ", ALARM],
      [` ${words}`, { color: "danger", bold: true }],
    ],
  );
  row.text(0, 0, wordings.find((line) => lineWidth(line) <= row.width) ?? "");
}

export function drawDamage(canvas: Canvas, { ship }: View): void {
  const isHurt = DEVICE_LABELS.some(([device]) => ship.damage[device] > 0);
  const inside = panel(canvas, canvas.bounds, {
    title: "Damage",
    color: isHurt ? "warning" : undefined,
  });
  const pitch = inside.height >= 2 * DEVICE_LABELS.length ? 2 : 1;
  const rows = middleRows(inside, pitch * (DEVICE_LABELS.length - 1) + 1);
  for (const [index, [device, label]] of DEVICE_LABELS.entries()) {
    drawDevice(rows, pitch * index, label, ship.damage[device]);
  }
  if (ship.casualties > 0) {
    drawFooter(canvas, ` ${count(ship.casualties, "casualty", "casualties")} `);
  }
}

/** The point nearest to the course being typed lights up. */
export function drawCompass(canvas: Canvas, course: number | undefined): void {
  const inside = panel(canvas, canvas.bounds, { title: "Course" });
  const isRoomy = inside.width >= LARGE_ROSE.width && inside.height >= LARGE_ROSE.height;
  const size = isRoomy ? LARGE_ROSE : SMALL_ROSE;
  const rose = inside.region(centred(size, inside));
  const { reach } = size;
  const [x, y] = [Math.floor(rose.width / 2), reach + 1];
  const apart = FULL_CIRCLE / COMPASS_POINTS.length;
  const lit = course === undefined ? -1 : Math.round(course / apart) % COMPASS_POINTS.length;
  for (const [index, { arrow, east, south }] of COMPASS_POINTS.entries()) {
    const style: Style = index === lit ? { color: "flame", bold: true } : MUTED;
    const label = String(index * apart);
    const labelX = Math.round(((east + 1) * (rose.width - label.length)) / 2);
    if (isRoomy) rose.text(x + 2 * east, y + south, "·", style);
    rose.text(x + 2 * reach * east, y + reach * south, arrow, style);
    rose.text(labelX, y + y * south, label, style);
  }
  rose.text(x, y, "E", { color: "calm", bold: true });
  if (course === undefined) return;
  rose.centre(rose.height - 1, `${course} deg`, { color: "flame", bold: true });
}

function middleRows(inside: Canvas, height: number): Canvas {
  return inside.region(centred({ width: inside.width, height }, inside));
}

function supplyColor(fraction: number): Role {
  if (fraction < 0.25) return "danger";
  return fraction < 0.5 ? "warning" : "good";
}

function drawDevice(inside: Canvas, y: number, label: string, days: number): void {
  if (days === 0) {
    drawRow(inside, y, label, [["ok", { color: "good", bold: false }]]);
    return;
  }
  inside.fill({ x: 0, y, width: inside.width, height: 1 }, " ", ALARM);
  inside.text(1, y, label, ALARM);
  inside.right(inside.width - 1, y, `${Math.ceil(days)}d`, ALARM);
}

function drawRow(inside: Canvas, y: number, label: string, value: Line): void {
  inside.text(1, y, label, MUTED);
  inside.right(inside.width - 1, y, value, { bold: true });
}
