import { expect, test } from "vitest";
import { Allowance } from "./allowance.ts";

const state = (timeout, latency, id = "game") => ({
  game: { id, timeout },
  you: { id: "you", latency },
});

test.each([
  [500, 370],
  [100, 50],
  [20, 0],
  [1e9, 10_000],
])("of a timeout of %d ms, %d are for thought", (timeout, ms) => {
  expect(new Allowance().msFor(state(timeout, "0"))).toBe(ms);
});

test("the time that the network took last turn is kept back too, game by game", () => {
  const allowance = new Allowance();
  allowance.spend(state(500), 370);
  expect(allowance.msFor(state(500, "470"))).toBe(270);
  expect(allowance.msFor(state(500, "470", "another"))).toBe(370);
  expect(allowance.msFor(state(500, "soon"))).toBe(370);
});
