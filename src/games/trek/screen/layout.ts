// Where everything sits on the bridge, which fills 80 by 23 cells.

import type { Role } from "../../../ui/theme.ts";
import type { Condition } from "../rules/types.ts";

export const LAYOUT = {
  scan: { x: 0, y: 1, width: 27, height: 11 },
  chart: { x: 27, y: 1, width: 36, height: 11 },
  status: { x: 63, y: 1, width: 17, height: 11 },
  compass: { x: 0, y: 12, width: 13, height: 8 },
  log: { x: 13, y: 12, width: 50, height: 8 },
  damage: { x: 63, y: 12, width: 17, height: 8 },
  computer: { x: 1, y: 20, width: 79, height: 2 },
  commandLine: { x: 1, y: 22, width: 78, height: 1 },
  debrief: { x: 0, y: 12, width: 80, height: 11 },
} as const;

export const CONDITION_COLORS: Readonly<Record<Condition, Role>> = {
  docked: "info",
  red: "danger",
  yellow: "warning",
  green: "good",
};
