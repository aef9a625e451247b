import * as v from "valibot";
import { wholeNumber } from "../../../engine/json.ts";
import { DIRECTIONS, Grid, type Rows, START } from "./grid.ts";
import { MAX_NAME_LENGTH, MAX_SIDE, SPEEDS } from "./limits.ts";
import { NO_ROOM, rowsInPlay } from "./maps.ts";
import { findStart } from "./start.ts";
import type { Setup, View } from "./types.ts";

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const rowsSchema = v.pipe(
  v.array(
    v.pipe(v.string(), v.maxLength(MAX_SIDE), v.regex(/^[#.@]+$/, "only # . and @ may be used")),
  ),
  v.minLength(1),
  v.maxLength(MAX_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "rows differ in length"),
  v.check((rows) => rows.join("").split(START).length <= 2, "there are two heads"),
);

export const setupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.object({
    name: nameSchema,
    rows: rowsSchema,
    wrap: v.boolean(),
    speed: wholeNumber(SPEEDS.min, SPEEDS.max),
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
