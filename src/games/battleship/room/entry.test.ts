import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { Match } from "../../../engine/match.ts";
import { Problem } from "../../../engine/problem.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Settings } from "../../../kit/settings.ts";
import { completeFleet } from "../rules/random-fleet.ts";
import { checkFleet } from "../rules/ships.ts";
import { RULE_SETTINGS } from "../settings.ts";
import { battleshipRoom } from "./entry.ts";

const { game } = battleshipRoom;
const offerFor = async (given) => game.offer(await battleshipRoom.options(new Settings(given)), 2);
const viaJson = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

test("the form's choices make a setup that a record can hold", async () => {
  const fleets = RULE_SETTINGS.find(({ flag }) => flag === "fleet").choices;
  for (const fleet of fleets) {
    const [setup] = await (await offerFor({ fleet, size: "12x12", "no-touch": "on" })).deal();
    expect(v.is(game.rulebook.setupSchema, setup)).toBe(true);
  }
  const russian = { fleet: "1,1,1,1,2,2,2,3,3,4", "no-touch": "on" };
  expect((await offerFor(russian)).description).toBe("10×10, fleet 4,3,3,2,2,2,1,1,1,1, no-touch");
  expect((await game.offer(undefined, 2)).description).toBe("10×10");
});

test.each([
  [{ width: 27 }, "width"],
  [{ fleet: Array(16).fill(1) }, "fleet"],
  [{ fleet: [] }, "fleet"],
  [{ solo: true }, "solo"],
  ["salvo", "not valid"],
  [{ fleet: [11] }, "too crowded"],
  [{ width: 26, height: 26, noTouch: true, fleet: Array(15).fill(25) }, "too crowded"],
])("%j is refused", async (options, why) => {
  const error = await game.offer(options, 2).catch((thrown) => thrown);
  expect([error instanceof Problem, error.message]).toEqual([true, expect.stringContaining(why)]);
});

test("all through a game, views and events read back, and a watcher has no ship", async () => {
  const [setup] = await (await offerFor({ salvo: "on" })).deal();
  const match = new Match(game.rulebook, setup, "test");
  const [bot, random] = [game.rulebook.bots[0].create(), seededRandom("bot")];
  while (!match.outcome()) {
    const view = match.view(match.toMove());
    expect(viaJson(game.viewSchema, view)).toEqual(view);
    expect(game.mayMoveEarly(match.view(1))).toBe(match.moves.length < 2);
    expect(JSON.stringify(game.watcherView(match))).not.toContain("direction");
    match.play(bot(view, random));
  }
  expect(viaJson(v.array(game.eventSchema), match.events)).toEqual(match.events);
  expect(game.watcherView(match).own.ships).toHaveLength(5);
});

test("a fleet that a room takes can be placed in a hurry, and a hurried search gives up early", async () => {
  const crowded = { width: 15, height: 15, noTouch: true, fleet: Array(13).fill(7) };
  const [setup] = await (await game.offer(crowded, 2)).deal();
  for (let seed = 0; seed < 20; seed++)
    expect(
      checkFleet(setup, completeFleet(setup, [], seededRandom(`${seed}`), true)),
    ).toBeUndefined();

  const { below } = seededRandom("draws");
  const draws = vi.fn(below);
  const hopeless = { ...setup, fleet: Array(15).fill(15) };
  expect(completeFleet(hopeless, [], { below: draws }, true)).toBeUndefined();
  expect(draws.mock.calls.length).toBeLessThan(5000);
});
