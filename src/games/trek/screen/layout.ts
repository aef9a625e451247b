// Where everything sits on the bridge.

import type { Rect } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import type { Role } from "../../../ui/theme.ts";
import type { Condition } from "../rules/types.ts";

const INSTRUMENT_WIDTH = 17;

type Panel =
  "scan" | "chart" | "status" | "compass" | "log" | "damage" | "computer" | "commandLine";

/** The debrief covers all that is under the first row of panels. */
export function layOut(screen: Rect): Record<Panel | "debrief", Rect> {
  const [, upper, debrief] = splitRows(screen, [1, 11, "fill"]);
  const [lower, advice, prompt] = splitRows(debrief, ["fill", 2, 1]);
  const [scan, chart, status] = splitColumns(upper, [27, "fill", INSTRUMENT_WIDTH]);
  const [compass, log, damage] = splitColumns(lower, [13, "fill", INSTRUMENT_WIDTH]);
  const [, computer] = splitColumns(advice, [1, "fill"]);
  const [, commandLine] = splitColumns(prompt, [1, "fill", 1]);
  return { scan, chart, status, compass, log, damage, computer, commandLine, debrief };
}

export const CONDITION_COLORS: Readonly<Record<Condition, Role>> = {
  docked: "info",
  red: "danger",
  yellow: "warning",
  green: "good",
};
