import * as v from "valibot";
import { expect, test } from "vitest";
import { systemClock } from "../../machine.ts";
import { BotPool } from "./bot-pool.ts";

/** `ponder` thinks until it is hurried, and keeps its view where a second question would spoil it. */
function openPool() {
  const made = [];
  const ponder = () => {
    const memory = {};
    made.push(memory);
    return function* (view) {
      memory.view = view;
      let isHurried = false;
      while (!isHurried) isHurried = yield;
      return memory.view;
    };
  };
  const bots = [
    { name: "ponder", createSliced: ponder },
    { name: "parrot", create: (briefing) => () => briefing },
  ];
  const game = {
    viewSchema: v.string(),
    briefing: async () => "briefed",
    rulebook: { name: "toy", bots, rules: { formatMove: (move) => move.toUpperCase() } },
  };
  const pool = new BotPool(new Map([["toy", game]]), systemClock);
  const ask = (bot, view, withinMs, signal = new AbortController().signal) => {
    const dueAt = systemClock.now() + withinMs;
    return pool.answer({ game: "toy", bot, view: JSON.stringify(view), seed: "s", dueAt }, signal);
  };
  return { ask, made };
}

test("bots that think at once are apart, answer when they are due, and are used again", async () => {
  const { ask, made } = openPool();
  expect(await Promise.all([ask("ponder", "a", 5), ask("ponder", "b", -5)])).toEqual(["A", "B"]);
  expect(await ask("ponder", "c", 0)).toBe("C");
  expect(made).toHaveLength(2);
});

test("a long thought holds up no other, and ends when it is withdrawn", async () => {
  const { ask } = openPool();
  const stop = new AbortController();
  const long = ask("ponder", "a", 1e9, stop.signal);
  expect(await ask("parrot", "b", 1e9)).toBe("BRIEFED");
  stop.abort();
  expect(await long).toBe("A");
});
