import * as v from "valibot";
import { expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { trekRoom } from "./entry.ts";

const { game } = trekRoom;
const overWire = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

async function fly(options, seed, botName, each = () => {}) {
  const random = seededRandom(seed);
  const [setup] = await (await game.offer(options, 2)).deal(random);
  const match = new Match(game.rulebook, setup, seed);
  const bot = game.rulebook.bots.find(({ name }) => name === botName).create();
  while (!match.outcome()) {
    match.play(bot(match.view(0), random));
    each(match);
  }
  return match;
}

test("every view and event reaches a client whole", async () => {
  const types = new Set();
  for (const seed of "abcdef") {
    const options = { difficult: seed > "c", movement: seed === "a" ? "root" : "exact" };
    const match = await fly(options, seed, seed > "b" ? "gunner" : "autopilot", (now) => {
      expect(overWire(game.viewSchema, now.view(0))).toEqual(now.view(0));
    });
    expect(overWire(v.array(game.eventSchema), match.events)).toEqual(match.events);
    for (const { type } of match.events) types.add(type);
  }
  expect(types.size).toBeGreaterThanOrEqual(10);
});

test("a win is worth its Klingons and its score", async () => {
  const match = await fly(undefined, "a", "autopilot");
  const { klingonsAtStart, daysLeft } = match.view(0);
  expect(game.standing([match], 1)).toEqual({
    points: 100 * klingonsAtStart + match.score(0),
    progress: 1,
    detail: `won on day ${30 - daysLeft}`,
  });
});

test("options that are not the game's are refused", async () => {
  await expect(game.offer({ movement: "sideways" }, 2)).rejects.toThrow("movement");
});
