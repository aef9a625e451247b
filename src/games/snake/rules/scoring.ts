import { checksum } from "../../../engine/checksum.ts";
import type { Scoring } from "../../../engine/rules.ts";
import type { SnakeMap } from "../../../field/maps/grid.ts";
import { SMALLEST_SIZE } from "../../../field/maps/limits.ts";
import { builtInMap, openMap } from "../../../field/maps/maps.ts";
import { START_LENGTH } from "../../../field/maps/start.ts";
import type { Setup, Snake } from "./types.ts";

export const snakeScoring: Scoring<Snake> = {
  unit: "food eaten",
  better: "higher",
  score: (state) => state.length - START_LENGTH,
  category: (setup) => `${mapLabel(setup)}${variantLabel(setup)}, speed ${setup.speed}`,
};

/** What follows a map's name, such as ", wrap". */
export function variantLabel({ wrap, fairFood }: Setup): string {
  return `${wrap ? ", wrap" : ""}${fairFood ? ", fair food" : ""}`;
}

/** Anyone's own map gets a fingerprint, since its name may outlive its walls. */
function mapLabel({ name, rows }: SnakeMap): string {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const canBeOpen = size.width >= SMALLEST_SIZE.width && size.height >= SMALLEST_SIZE.height;
  const picture = rows.join("\n");
  const known = [canBeOpen ? openMap(size) : undefined, builtInMap(name)].find(
    (map) => map?.rows.join("\n") === picture,
  );
  return known?.name ?? `${name} #${checksum(picture).toString(36)}`;
}
