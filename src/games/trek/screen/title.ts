// The bridge's title bar: the date, the mission and the alert.

import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import type { Condition } from "../rules/types.ts";
import type { AnyTrek } from "../staff.ts";
import type { Fittings } from "./fittings.ts";
import { CONDITION_COLORS } from "./looks.ts";

const TITLE_WIDTH = 10;

const ALERTS: Readonly<Record<Condition, string>> = {
  docked: "DOCKED",
  red: "RED ALERT",
  yellow: "YELLOW ALERT",
  green: "CONDITION GREEN",
};

/** Without a status panel, the days left take the date's place. */
export function drawTitle<T extends AnyTrek>(
  canvas: Canvas,
  view: T["view"],
  fittings: Fittings<T>,
  hasStatus: boolean,
): void {
  const color = CONDITION_COLORS[view.condition];
  const status: Line = [[` ${ALERTS[view.condition]} `, { color, bold: true, inverse: true }]];
  const time: Span[] = hasStatus
    ? [fittings.date(view)]
    : ["Days left ", [String(Math.max(0, view.daysLeft)), { color: undefined, bold: true }]];
  const full = [...time, ` · ${fittings.mission(view)}`];
  const fits = TITLE_WIDTH + lineWidth(full) + lineWidth(status) < canvas.width;
  titleBar(canvas, { title: "Trek", color: "accent", detail: fits ? full : time, status });
}
