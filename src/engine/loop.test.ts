import { expect, test } from "vitest";
import { bidding, sticks } from "../../test/support/toy-games.ts";
import { Forfeit } from "./agents.ts";
import { MatchLoop, playOut } from "./loop.ts";
import { Match } from "./match.ts";

const settled = () => new Promise(setImmediate);

function agent(choose) {
  return {
    choose,
    refused({ reason }) {
      throw new Forfeit(reason);
    },
  };
}

/** An agent whose promises the test keeps. */
function slowAgent() {
  const questions = [];
  const choose = (_view, signal) =>
    new Promise((resolve, reject) => questions.push({ signal, resolve, reject }));
  return { ...agent(choose), questions };
}

test("the loop is synchronous while its agents are", () => {
  const match = new Match(sticks(1, 2), 6, "seed");
  playOut(match, [agent(() => 1), agent(() => 2)]);
  expect([match.moves.join(""), match.outcome().winner]).toEqual(["1212", 1]);
});

test.each([0, 1])("an agent that answers by promise can take seat %i", async (seat) => {
  const match = new Match(sticks(1, 2), 4, "seed");
  await playOut(
    match,
    [agent(() => 1), agent(() => 1)].with(
      seat,
      agent(async () => 1),
    ),
  );
  expect(match.moves).toHaveLength(4);
});

test("seats that move at once are all asked before any has answered, and only once", async () => {
  const match = new Match(bidding, 3, "seed");
  const [first, last] = [slowAgent(), slowAgent()];
  const played = playOut(match, [first, agent(() => 1), last]);
  last.questions[0].resolve(1);
  await settled();
  expect([first.questions.length, last.questions.length, match.moves]).toEqual([1, 1, []]);
  first.questions[0].resolve(1);
  await played;
  expect(match.outcome()).toMatchObject({ winner: null, places: [1, 1, 1] });
});

test.each([
  [
    "throws",
    () => {
      throw new Forfeit("gave up");
    },
    "gave up",
  ],
  ["rejects", () => Promise.reject(new Forfeit("gave up")), "gave up"],
  ["plays illegally", () => 9, "Too many."],
  ["promises an illegal move", async () => 9, "Too many."],
])("an agent that %s forfeits", async (_name, choose, reason) => {
  const match = new Match(sticks(1, 2), 6, "seed");
  await playOut(match, [agent(() => 1), agent(choose)]);
  expect(match.ending).toEqual({ winner: 0, reason });
});

test.each([
  [1, { winner: null, places: [1, 3, 1] }],
  [0, { winner: 2 }],
])("a forfeit in a joint move waits for a slow seat, which bids %i", async (bid, outcome) => {
  const match = new Match(bidding, 3, "seed");
  const slow = slowAgent();
  const played = playOut(match, [agent(slow.choose), agent(() => 0), agent(() => 1)]);
  expect(match.outcome()).toBeUndefined();
  slow.questions[0].resolve(bid);
  await played;
  expect([match.moves, match.ending]).toMatchObject([[], outcome]);
});

test.each([
  ["at once", () => null.move],
  ["by promise", async () => null.move],
])("any other error, %s, is no forfeit", async (_name, choose) => {
  const match = new Match(sticks(1, 2), 6, "seed");
  await expect(playOut(match, [agent(async () => 1), agent(choose)])).rejects.toThrow(TypeError);
  expect(match.outcome()).toBeUndefined();
});

test("the answer of an agent that has lost its seat is ignored", async () => {
  const match = new Match(sticks(1, 2), 6, "seed");
  const [slow, other] = [slowAgent(), slowAgent()];
  const loop = new MatchLoop(match, [slow, other], { answered: () => expect.unreachable() });
  loop.run();
  loop.seat(
    0,
    agent(() => 1),
  );
  loop.run();
  slow.questions[0].resolve(2);
  await settled();
  expect([slow, other].map(({ questions }) => questions[0].signal.aborted)).toEqual([true, false]);
  expect(match.moves).toEqual(["1"]);
});
