// The small panels: status, damage and the compass. On a small screen, a line stands in for them.

import { type Canvas, type Line, lineWidth } from "../../../ui/canvas.ts";
import { centred } from "../../../ui/geometry.ts";
import { count } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { FULL_CIRCLE } from "../rules/courses.ts";
import { MISSION_DAYS } from "../rules/score.ts";
import { MAX_ENERGY, MAX_TORPEDOES } from "../rules/turn.ts";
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

export function drawStatus(canvas: Canvas, view: View): void {
  const { ship } = view;
  const color = CONDITION_COLORS[view.condition];
  const inside = panel(canvas, canvas.bounds, { title: "Status", color });
  const supplies = [
    { label: "Energy", amount: Math.max(0, ship.energy), most: MAX_ENERGY },
    { label: "Torpedoes", amount: ship.torpedoes, most: MAX_TORPEDOES },
    { label: "Days left", amount: Math.max(0, view.daysLeft), most: MISSION_DAYS },
  ];
  const pitch = inside.height >= 12 ? 3 : 2;
  const rows = middleRows(inside, 3 * pitch + 3);
  for (const [index, { label, amount, most }] of supplies.entries()) {
    const fraction = amount / most;
    drawRow(rows, pitch * index, label, String(amount));
    rows.text(1, pitch * index + 1, gauge(fraction, rows.width - 2, supplyColor(fraction)));
  }
  drawRow(rows, 3 * pitch, "Klingons", String(view.klingonsLeft));
  drawRow(rows, 3 * pitch + 1, "Bases", String(view.basesLeft));
  drawDevice(rows, 3 * pitch + 2, "Shield", ship.damage.shield);
}

/** The days left are in the title. */
export function drawSupplies(row: Canvas, { ship, klingonsLeft }: View): void {
  const energy = Math.max(0, ship.energy);
  const reading = (label: string, amount: number, color?: Role): Line => [
    [`${label} `, MUTED],
    [String(amount), { color, bold: true }],
  ];
  const first = reading("Energy", energy, supplyColor(energy / MAX_ENERGY));
  const middle = reading("Torpedoes", ship.torpedoes, supplyColor(ship.torpedoes / MAX_TORPEDOES));
  const last = reading("Klingons", klingonsLeft);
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
  inside.right(inside.width - 1, y, `${days}d`, ALARM);
}

function drawRow(inside: Canvas, y: number, label: string, value: Line): void {
  inside.text(1, y, label, MUTED);
  inside.right(inside.width - 1, y, value, { bold: true });
}
