import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../engine/random.ts";
import { finished } from "../../../engine/thinking.ts";
import { DIRECTIONS } from "../../../field/maps/grid.ts";
import { hungryBot } from "../bots/hungry.ts";
import { randomBot } from "../bots/random.ts";
import { createViper } from "../bots/viper/viper.ts";
import { readState, viewOf } from "./read-state.ts";

const sides = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 12 }));

/** Any that the schema allows, though no game could lead to most of them. */
const states = sides.chain(([width, height]) => {
  const point = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
  const points = fc.array(point, { maxLength: 30 });
  const body = fc.array(point, { minLength: 1, maxLength: 40 });
  const snake = fc.record({ id: fc.string(), health: fc.integer(), body });
  const settings = fc.record({ hazardDamagePerTurn: fc.integer() });
  const ruleset = fc.record({ name: fc.constantFrom("standard", "wrapped"), settings });
  const snakes = fc.array(snake, { maxLength: 64, size: "max" });
  const size = { width: fc.constant(width), height: fc.constant(height) };
  const board = fc.record({ ...size, food: points, hazards: points, snakes });
  return fc.record({ game: fc.record({ ruleset }), board, you: snake });
});

test("every bot has a move for every request that is let in", () => {
  const viper = createViper(50_000);
  const bots = [randomBot, hungryBot, (view, random) => finished(viper(view, random))];
  const check = (state) => {
    const view = viewOf(readState(JSON.stringify(state)));
    for (const bot of bots) expect(DIRECTIONS).toContain(bot(view, seededRandom("x")));
  };
  fc.assert(fc.property(states, check), { seed: 1, numRuns: 150 });
});
