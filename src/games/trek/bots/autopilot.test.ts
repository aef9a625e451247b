import fc from "fast-check";
import { expect, test } from "vitest";
import { at, play, randomMove, scene, viewOf } from "../../../../test/support/trek.ts";
import { checked } from "../../../engine/json.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { trekArena } from "../arena.ts";
import { trekRulebook } from "../rulebook.ts";
import { allPositions, blockAround, cellAt, squaredDistance } from "../rules/space.ts";
import { MOVEMENTS } from "../rules/types.ts";
import { advise, autopilot } from "./autopilot.ts";
import { QuadrantSet } from "./quadrant-set.ts";

function flyToEnd(match) {
  while (!match.outcome()) {
    const { move, reason } = advise(match.view(0));
    expect(reason).toMatch(/\.$/);
    expect(match.play(move)).not.toBeInstanceOf(Refused);
    expect(match.moves.length).toBeLessThan(400);
  }
  return match.outcome().winner === 0;
}

function adviceAfterScans(state) {
  play(state, "l");
  return advise(viewOf(state));
}

test.each([
  ["normal", "exact", 9],
  ["normal", "root", 9],
  ["difficult", "exact", 6],
])("it wins most %s games with %s movement", (level, movement, least) => {
  const games = Array.from({ length: 10 }, (_, n) =>
    flyToEnd(new Match(trekRulebook, { level, movement }, `test ${n}`)),
  );
  expect(games.filter(Boolean).length).toBeGreaterThanOrEqual(least);
});

test("it can take over from the rashest captain", () => {
  for (let game = 0; game < 12; game++) {
    const random = seededRandom(`rash ${game}`);
    const setup = { level: "difficult", movement: random.pick(MOVEMENTS) };
    const match = new Match(trekRulebook, setup, `rash ${game}`);
    for (let turn = random.below(120); turn > 0; turn--) match.playText(randomMove(random));
    flyToEnd(match);
  }
});

test("a view that has been through a pipe gives the same move", () => {
  const match = new Match(trekRulebook, { level: "difficult", movement: "exact" }, "pipe");
  while (!match.outcome()) {
    const view = match.view(0);
    const received = checked(trekArena.viewSchema, JSON.parse(JSON.stringify(view)), "the view");
    expect(received).toEqual(view);
    match.play(autopilot(received));
  }
});

test("it uses a torpedo on a fresh Klingon, and the least phaser energy on a crippled one", () => {
  const state = scene({ klingons: [at(4, 8)], torpedoes: 2 });
  expect(adviceAfterScans(state).move).toEqual({ type: "torpedo", course: 90 });
  Object.assign(state.here.klingons[0], { torpedoHits: 1, strength: 3 });
  expect(advise(viewOf(state)).move).toEqual({ type: "phasers", energy: 28 });
});

test("it docks before a fight that it cannot afford", () => {
  const state = scene({ klingons: [at(1, 1), at(1, 8), at(8, 1)], base: at(7, 7), energy: 500 });
  const { move } = adviceAfterScans(state);
  play(state, `w ${move.course} ${move.distance}`);
  expect(state.ship.docked).toBe(true);
});

test("it does not go from base to base to put off a hard fight", () => {
  const state = scene({ base: at(4, 5), docked: true });
  for (const quadrant of state.galaxy.flat()) quadrant.charted = true;
  cellAt(state.galaxy, at(2, 2)).bases = 1;
  cellAt(state.galaxy, at(8, 8)).klingons = 6;
  expect(advise(viewOf(state)).reason).toBe("Quadrant 8,8 holds 6 Klingons.");
});

test("a set of quadrants agrees with a plain list", () => {
  const property = fc.property(fc.subarray(allPositions()), (members) => {
    const set = QuadrantSet.of(members);
    const pairs = members.flatMap((a) => members.filter((b) => squaredDistance(a, b) === 1));
    expect([set.size, set.joins]).toEqual([members.length, pairs.length / 2]);
    const few = members.filter((_, index) => index % 9 === 0);
    const widened = QuadrantSet.of(few).widened();
    expect(widened.equals(QuadrantSet.of(few.flatMap(blockAround)))).toBe(true);
    expect(set.without(QuadrantSet.of(few)).size).toBe(members.length - few.length);
  });
  fc.assert(property, { seed: 1 });
});
