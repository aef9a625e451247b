// What the dealer keeps with each mission, so that a win knows whether it is a promotion.

import * as v from "valibot";

const memorySchema = v.object({ highestWon: v.number() });

export type CareerMemory = v.InferOutput<typeof memorySchema>;

/** The highest rank won when the mission was dealt, or 0. Undefined in a replay. */
export function highestWonBefore(memory: unknown): number | undefined {
  return v.is(memorySchema, memory) ? memory.highestWon : undefined;
}
