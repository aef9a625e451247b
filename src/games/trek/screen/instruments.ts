// The small panels: status, damage and the compass.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import { count } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { FULL_CIRCLE } from "../rules/courses.ts";
import { MISSION_DAYS } from "../rules/score.ts";
import { MAX_ENERGY, MAX_TORPEDOES } from "../rules/turn.ts";
import type { Device, View } from "../rules/types.ts";
import { drawFooter } from "./grid-panel.ts";
import { CONDITION_COLORS } from "./layout.ts";

const MUTED: Style = { color: "muted" };

const DEVICE_LABELS: readonly (readonly [Device, string])[] = [
  ["shortRangeSensor", "Short scan"],
  ["longRangeSensor", "Long scan"],
  ["chartDisplay", "Chart"],
  ["warpEngine", "Engine"],
  ["phasers", "Phasers"],
  ["torpedoTubes", "Tubes"],
];

/** Clockwise from north: where each point's arrow and number go. */
const COMPASS_POINTS = [
  { arrow: "↑", x: 5, y: 1, labelX: 5, labelY: 0 },
  { arrow: "↗", x: 7, y: 1, labelX: 9, labelY: 0 },
  { arrow: "→", x: 7, y: 2, labelX: 9, labelY: 2 },
  { arrow: "↘", x: 7, y: 3, labelX: 8, labelY: 4 },
  { arrow: "↓", x: 5, y: 3, labelX: 4, labelY: 4 },
  { arrow: "↙", x: 3, y: 3, labelX: 0, labelY: 4 },
  { arrow: "←", x: 3, y: 2, labelX: 0, labelY: 2 },
  { arrow: "↖", x: 3, y: 1, labelX: 0, labelY: 0 },
];

export function drawStatus(canvas: Canvas, view: View): void {
  const { ship } = view;
  const color = CONDITION_COLORS[view.condition];
  const inside = panel(canvas, canvas.bounds, { title: "Status", color });
  const supplies = [
    { label: "Energy", amount: Math.max(0, ship.energy), most: MAX_ENERGY },
    { label: "Torpedoes", amount: ship.torpedoes, most: MAX_TORPEDOES },
    { label: "Days left", amount: Math.max(0, view.daysLeft), most: MISSION_DAYS },
  ];
  for (const [index, { label, amount, most }] of supplies.entries()) {
    const fraction = amount / most;
    drawRow(inside, 2 * index, label, String(amount));
    inside.text(1, 2 * index + 1, gauge(fraction, inside.width - 2, supplyColor(fraction)));
  }
  drawRow(inside, 6, "Klingons", String(view.klingonsLeft));
  drawRow(inside, 7, "Bases", String(view.basesLeft));
  drawDevice(inside, 8, "Shield", ship.damage.shield);
}

export function drawDamage(canvas: Canvas, { ship }: View): void {
  const isHurt = DEVICE_LABELS.some(([device]) => ship.damage[device] > 0);
  const inside = panel(canvas, canvas.bounds, {
    title: "Damage",
    color: isHurt ? "warning" : undefined,
  });
  for (const [y, [device, label]] of DEVICE_LABELS.entries()) {
    drawDevice(inside, y, label, ship.damage[device]);
  }
  if (ship.casualties > 0) {
    drawFooter(canvas, ` ${count(ship.casualties, "casualty", "casualties")} `);
  }
}

/** The point nearest to the course being typed lights up. */
export function drawCompass(canvas: Canvas, course: number | undefined): void {
  const inside = panel(canvas, canvas.bounds, { title: "Course" });
  const apart = FULL_CIRCLE / COMPASS_POINTS.length;
  const lit = course === undefined ? -1 : Math.round(course / apart) % COMPASS_POINTS.length;
  for (const [index, { arrow, x, y, labelX, labelY }] of COMPASS_POINTS.entries()) {
    const style: Style = index === lit ? { color: "flame", bold: true } : MUTED;
    inside.text(x, y, arrow, style);
    inside.text(labelX, labelY, String(index * apart), style);
  }
  inside.text(5, 2, "E", { color: "calm", bold: true });
  if (course !== undefined) inside.centre(5, `${course} deg`, { color: "flame", bold: true });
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
  const alarm: Style = { color: "danger", bold: true, inverse: true };
  inside.fill({ x: 0, y, width: inside.width, height: 1 }, " ", alarm);
  inside.text(1, y, label, alarm);
  inside.right(inside.width - 1, y, `${days}d`, alarm);
}

function drawRow(inside: Canvas, y: number, label: string, value: Line): void {
  inside.text(1, y, label, MUTED);
  inside.right(inside.width - 1, y, value, { bold: true });
}
