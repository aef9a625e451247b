import * as v from "valibot";
import { wholeNumber } from "../../../engine/json.ts";
import { DIRECTIONS, Grid, type Rows } from "../../../field/maps/grid.ts";
import { MAX_SIDE, SPEEDS } from "../../../field/maps/limits.ts";
import { NO_ROOM, rowsInPlay } from "../../../field/maps/maps.ts";
import { nameSchema, rowsSchema } from "../../../field/maps/schemas.ts";
import { findStart } from "../../../field/maps/start.ts";
import type { Setup, View } from "./types.ts";

export const setupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.object({
    name: nameSchema,
    rows: rowsSchema,
    wrap: v.boolean(),
    speed: wholeNumber(SPEEDS.min, SPEEDS.max),
    fairFood: v.exactOptional(v.boolean()),
  }),
  v.check((setup) => hasRoom(rowsInPlay(setup)), NO_ROOM),
);

function hasRoom(rows: Rows): boolean {
  return findStart(new Grid(rows)) !== undefined;
}

const amount = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const point = v.object({ x: wholeNumber(0, MAX_SIDE - 1), y: wholeNumber(0, MAX_SIDE - 1) });

export const viewSchema: v.GenericSchema<unknown, View> = v.object({
  mapName: nameSchema,
  map: rowsSchema,
  width: amount,
  height: amount,
  speed: amount,
  fairFood: v.exactOptional(v.boolean()),
  head: point,
  heading: v.picklist(DIRECTIONS),
  body: v.pipe(v.array(point), v.minLength(1)),
  length: amount,
  capacity: amount,
  food: v.nullable(point),
  eaten: amount,
  steps: amount,
  hunger: amount,
  trail: v.array(point),
});
