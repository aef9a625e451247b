import * as v from "valibot";
import { wholeNumber } from "../../../engine/json.ts";
import { DIRECTIONS } from "../../../field/maps/grid.ts";
import { SPEEDS } from "../../../field/maps/limits.ts";
import { nameSchema, rowsSchema } from "../../../field/maps/schemas.ts";
import { faultOf } from "./boards.ts";
import { MOST_ROUNDS_TO_WIN, SIDES, SNAKES } from "./limits.ts";
import type { Event, Setup, View } from "./types.ts";

export const setupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.object({
    name: nameSchema,
    rows: rowsSchema,
    wrap: v.boolean(),
    snakes: wholeNumber(SNAKES.min, SNAKES.max),
    firstTo: wholeNumber(1, MOST_ROUNDS_TO_WIN),
    speed: wholeNumber(SPEEDS.min, SPEEDS.max),
    people: v.optional(wholeNumber(1, SNAKES.max)),
  }),
  v.check(
    (setup) => faultOf(setup) === undefined,
    ({ input }) => faultOf(input) ?? "",
  ),
);

const amount = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const rounds = wholeNumber(0, MOST_ROUNDS_TO_WIN);
const seat = wholeNumber(0, SNAKES.max - 1);
/** The head of a snake that is out may be one step off the board. */
const point = v.object({ x: wholeNumber(-1, SIDES.max), y: wholeNumber(-1, SIDES.max) });

const exitSchema = v.object({
  cause: v.picklist(["starved", "wall", "itself", "body", "head", "forfeit"]),
  by: v.optional(seat),
  reason: v.optional(v.string()),
});

const snakeSchema = v.object({
  body: v.pipe(v.array(point), v.minLength(1)),
  health: amount,
  lastMove: v.nullable(v.picklist(DIRECTIONS)),
  out: v.nullable(exitSchema),
});

const positionSchema = v.object({
  snakes: v.pipe(v.array(snakeSchema), v.maxLength(SNAKES.max)),
  food: v.array(point),
});

export const eventSchema: v.GenericSchema<unknown, Event> = v.variant("type", [
  v.object({ type: v.literal("ate"), seat, at: point, length: amount }),
  v.object({ type: v.literal("out"), seat, exit: exitSchema, turn: amount }),
  v.object({
    type: v.literal("round-ended"),
    round: amount,
    turns: amount,
    winner: v.nullable(seat),
    position: positionSchema,
  }),
]);

export const viewSchema: v.GenericSchema<unknown, View> = v.pipe(
  v.object({
    mapName: nameSchema,
    map: rowsSchema,
    width: wholeNumber(1, SIDES.max),
    height: wholeNumber(1, SIDES.max),
    wrap: v.boolean(),
    hazards: v.optional(v.object({ cells: v.array(point), damage: v.number() })),
    you: seat,
    ...positionSchema.entries,
    turn: amount,
    round: amount,
    firstTo: rounds,
    wins: v.array(rounds),
    speed: amount,
    people: v.optional(amount),
  }),
  v.check(({ you, snakes }) => you < snakes.length, "`you` is not one of the snakes"),
  v.check(
    ({ map, width, height }) => map.length === height && map[0]?.length === width,
    "the map is not of the size given",
  ),
);
