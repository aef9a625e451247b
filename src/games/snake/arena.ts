import * as v from "valibot";
import type { Arena } from "../../engine/arena/contest.ts";
import { checked, wholeNumber } from "../../engine/json.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { SnakeMap } from "../../field/maps/grid.ts";
import { Grid } from "../../field/maps/grid.ts";
import { CLASSIC_SIZE, MAX_SIDE, SMALLEST_SIZE, SPEEDS } from "../../field/maps/limits.ts";
import { builtInMap, openMap, rowsInPlay } from "../../field/maps/maps.ts";
import { nameSchema, rowsSchema } from "../../field/maps/schemas.ts";
import { findStart, START_LENGTH } from "../../field/maps/start.ts";
import { snakeRulebook } from "./rulebook.ts";
import { setupSchema, viewSchema } from "./rules/schemas.ts";
import { variantLabel } from "./rules/scoring.ts";
import type { Snake } from "./rules/types.ts";

/** A record holds two bytes a step, and must stay within the size that can be read back. */
const MOST_STEPS = 30_000_000;

export interface SnakeArenaOptions {
  /** `classic` or a level's name, the size of an open map, or a map of your own. */
  readonly map: string | { readonly width: number; readonly height: number } | SnakeMap;
  readonly wrap: boolean;
  readonly fairFood: boolean;
}

const mapSchema = v.union([
  v.string(),
  v.object({ name: nameSchema, rows: rowsSchema }),
  v.object({
    width: wholeNumber(SMALLEST_SIZE.width, MAX_SIDE),
    height: wholeNumber(SMALLEST_SIZE.height, MAX_SIDE),
  }),
]);

export const snakeArena: Arena<Snake, SnakeArenaOptions> = {
  rulebook: snakeRulebook,
  measure: "steps",
  progress: "of the food eaten",
  defaultGames: 10,
  exampleMove: "up",
  optionsSchema: v.object({
    map: v.optional(mapSchema, CLASSIC_SIZE),
    wrap: v.optional(v.boolean(), false),
    fairFood: v.optional(v.boolean(), false),
  }),
  briefingSchema: v.null(),
  viewSchema,
  async contest({ map, wrap, fairFood }) {
    const chosen = { ...mapOf(map), wrap, speed: SPEEDS.fallback, ...(fairFood && { fairFood }) };
    const setup = checked(setupSchema, chosen, "the map");
    const cells = findStart(new Grid(rowsInPlay(setup)))?.room.length ?? 0;
    // Enough to go round the whole map for every piece of food.
    const maxMoves = Math.min(MOST_STEPS, cells * cells);
    return {
      description: `${setup.name}${variantLabel(setup)}, ${cells} cells to fill`,
      briefing: null,
      seats: 1,
      maxMoves,
      setup: () => setup,
      measure: (match) => (match.outcome()?.winner === 0 ? match.moves.length : undefined),
      penalty: maxMoves + 1,
      progress: (match) => match.view(0).eaten / (cells - START_LENGTH),
    };
  },
};

function mapOf(choice: SnakeArenaOptions["map"]): SnakeMap {
  if (typeof choice !== "string") return "rows" in choice ? choice : openMap(choice);
  const map = builtInMap(choice);
  if (!map) throw new UsageProblem(`Snake has no level called "${choice.slice(0, 40)}".`);
  return map;
}
