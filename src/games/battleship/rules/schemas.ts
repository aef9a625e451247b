// The shapes of what arrives as JSON: in records, from a peer, or down a pipe.

import * as v from "valibot";
import { wholeNumber } from "../../../engine/json.ts";
import { fleetFits } from "./random-fleet.ts";
import { longestFirst, MAX_SHIPS, MAX_SIDE, MIN_SIDE, type Setup } from "./setup.ts";
import type { Event, View } from "./types.ts";

export const sideSchema = wholeNumber(MIN_SIDE, MAX_SIDE);

export const fleetSchema = v.pipe(
  v.array(v.unknown()),
  v.minLength(1),
  v.maxLength(MAX_SHIPS),
  v.array(wholeNumber(1, MAX_SIDE)),
  v.readonly(),
);

/** A setup within the limits, whose fleet may still be too crowded. */
export const setupShape = v.object({
  width: sideSchema,
  height: sideSchema,
  fleet: fleetSchema,
  salvo: v.boolean(),
  noTouch: v.boolean(),
  solo: v.boolean(),
});

export const setupSchema: v.GenericSchema<unknown, Setup> = v.config(
  v.pipe(
    setupShape,
    v.check(({ fleet }) => fleet.join() === longestFirst(fleet).join(), "list longest ships first"),
    v.check((setup) => fleetFits(setup), "the fleet is too crowded for its sea"),
  ),
  // The search for room must not run on numbers that are out of range.
  { abortPipeEarly: true },
);

const coordinate = wholeNumber(0, MAX_SIDE - 1);

export const cellSchema = v.object({ row: coordinate, column: coordinate });

export const placementSchema = v.object({
  ...cellSchema.entries,
  direction: v.picklist(["across", "down"]),
});

const shotSchema = v.object({
  ...cellSchema.entries,
  result: v.picklist(["miss", "hit", "sunk"]),
  ship: v.optional(v.string()),
});

const shipType = { name: v.string(), length: wholeNumber(1, MAX_SIDE), letter: v.string() };

const seaSchema = v.object({
  grid: v.array(v.string()),
  shots: v.array(shotSchema),
  afloat: v.array(v.object(shipType)),
  ships: v.nullable(v.array(v.object({ ...shipType, ...placementSchema.entries }))),
});

export const viewSchema: v.GenericSchema<unknown, View> = v.object({
  rules: setupShape,
  phase: v.picklist(["placing", "firing", "over"]),
  shotsDue: wholeNumber(0, MAX_SHIPS),
  enemy: seaSchema,
  own: seaSchema,
});

const seat = wholeNumber(0, 1);

export const eventSchema: v.GenericSchema<unknown, Event> = v.variant("type", [
  v.object({ type: v.literal("placed"), seat }),
  v.object({ type: v.literal("rolled"), rolls: v.tuple([v.number(), v.number()]) }),
  v.object({ type: v.literal("fired"), seat, shots: v.array(shotSchema) }),
]);
