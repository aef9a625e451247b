import { checksum } from "../../../engine/checksum.ts";
import type { Scoring } from "../../../engine/rules.ts";
import { WALL } from "../../../field/maps/grid.ts";
import { builtInMap, rowsInPlay } from "../../../field/maps/maps.ts";
import type { Ground } from "./boards.ts";
import type { Snakepit } from "./types.ts";

export const snakepitScoring: Scoring<Snakepit> = {
  unit: "cells long",
  better: "higher",
  score: (state, seat) => state.longest[seat] ?? null,
  category: (setup) => `${groundLabel(setup)}, speed ${setup.speed}`,
};

/** Anyone's own map gets a fingerprint, since its name may outlive its walls. */
export function groundLabel({ name, rows, wrap }: Ground): string {
  const walls = wallsOf(rows);
  const wrapping = wrap ? ", wrap" : "";
  if (!walls.includes(WALL)) return `${rows[0]?.length}x${rows.length}${wrapping}`;
  const level = builtInMap(name);
  if (level && wallsOf(level.rows) === walls) return name;
  if (level && wallsOf(rowsInPlay({ ...level, wrap })) === walls) return name + wrapping;
  return `${name} #${checksum(walls).toString(36)}${wrapping}`;
}

function wallsOf(rows: readonly string[]): string {
  return rows.map((row) => row.replace(/[^#]/g, " ")).join("\n");
}
