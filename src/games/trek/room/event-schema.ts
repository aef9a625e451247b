// Reads an event back from JSON, as it comes from a room.

import * as v from "valibot";
import { position, whole } from "../arena.ts";
import { DEVICES, ENDINGS, type Event, READOUTS, TORPEDO_RESULTS } from "../rules/types.ts";

const device = v.picklist(DEVICES);

export const eventSchema: v.GenericSchema<unknown, Event> = v.variant("type", [
  v.object({ type: v.literal("briefed"), klingons: whole, bases: whole }),
  v.object({ type: v.literal("readOut"), readout: v.picklist(READOUTS) }),
  v.object({
    type: v.literal("warped"),
    course: v.number(),
    distance: v.number(),
    path: v.array(position),
    stoppedAt: v.nullable(position),
    blocked: v.boolean(),
  }),
  v.object({ type: v.literal("storm") }),
  v.object({ type: v.literal("leftGalaxy") }),
  v.object({ type: v.literal("arrived"), quadrant: position, sector: position }),
  v.object({ type: v.literal("docked") }),
  v.object({
    type: v.literal("phasersFired"),
    energy: whole,
    overloaded: v.boolean(),
    hits: v.array(v.object({ sector: position, damage: whole, destroyed: v.boolean() })),
  }),
  v.object({
    type: v.literal("torpedoFired"),
    course: v.number(),
    track: v.array(position),
    result: v.picklist(TORPEDO_RESULTS),
  }),
  v.object({ type: v.literal("klingonFired"), sector: position, damage: whole }),
  v.object({ type: v.literal("mishap"), device, daysToRepair: whole, casualties: whole }),
  v.object({ type: v.literal("repaired"), device }),
  v.object({ type: v.literal("ended"), ending: v.picklist(ENDINGS) }),
]);
