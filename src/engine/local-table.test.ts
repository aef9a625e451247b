import { expect, test } from "vitest";
import { FakeClock } from "../../test/support/stage.ts";
import { bidding, sticks } from "../../test/support/toy-games.ts";
import { battleshipArena } from "../games/battleship/arena.ts";
import { builtInAgents, Forfeit, findBot } from "./agents.ts";
import { functionEntrant } from "./arena/entrant.ts";
import { MoveTimes } from "./arena/move-times.ts";
import { refereeGame } from "./arena/referee.ts";
import { LocalTable } from "./local-table.ts";
import { Match } from "./match.ts";
import { YOU } from "./record.ts";

const bot = (name) => ({ kind: "bot", name });

function open(match, players, options = {}) {
  const clock = new FakeClock();
  const told = [];
  const keeper = {
    moved: (own) => told.push(own),
    assisted: () => told.push("assisted"),
    handedOver() {},
    paused() {},
  };
  const agents = options.agents ?? builtInAgents(match, players);
  return {
    clock,
    told,
    table: new LocalTable(match, { players, agents, clock, keeper, ...options }),
  };
}

test.each([0, 1])(
  "two bots at a person's table play the arena's game, measured from seat %i",
  async (seat) => {
    const { rulebook } = battleshipArena;
    const contest = await battleshipArena.contest({ against: "thoughtful" });
    const entrant = functionEntrant(
      findBot(rulebook, "admiral").create(),
      new MoveTimes(),
      () => 0,
    );
    const played = await refereeGame({ rulebook, contest, seed: "test" }, 0, entrant, seat);
    const { players, setup, seed } = played.record("admiral");
    expect(players[seat].name).toBe("admiral");

    const match = new Match(rulebook, setup, seed);
    const { table } = open(match, players);
    expect(table.outcome().reason).toBe("sank the whole fleet");
    expect(match.moves).toEqual(played.match.moves);
    expect(played.won).toBe(table.outcome().winner === seat);
  },
);

test("a person in the second seat finds the bot's moves made, and each turn is saved once", () => {
  const { table, told } = open(new Match(sticks(1, 2), 9, "seed"), [bot("one"), YOU]);
  expect([table.seat, table.view()]).toEqual([1, 8]);
  expect(table.play(3).reason).toBe("Too many.");
  expect([table.play(2), table.view()]).toEqual([undefined, 5]);
  table.play(1, { unasked: true });
  expect(told).toEqual([0, 1, 0]);
});

test("a person waits for an agent that answers by promise", async () => {
  const agents = [undefined, { choose: async () => 2 }];
  const { table, clock } = open(new Match(sticks(1, 2), 9, "seed"), [YOU, bot("far")], { agents });
  table.play(1);
  expect([table.isMyTurn(), table.play(1).reason]).toEqual([false, "It is not your turn."]);
  await clock.advance(0);
  expect([table.isMyTurn(), table.view()]).toEqual([true, 6]);
});

test("a seat is handed to a bot at a pace, and taken back", async () => {
  const { table, clock, told } = open(new Match(sticks(1, 2), 20, "seed"), [YOU, bot("one")]);
  table.handOver(
    () => 2,
    () => 100,
  );
  expect([table.isOnAutopilot, table.isMyTurn(), told]).toEqual([true, false, []]);
  await clock.advance(300);
  expect([table.view(), told[0]]).toEqual([15, "assisted"]);
  table.takeBack();
  expect([table.view(), table.isMyTurn(), clock.timers.size]).toEqual([14, true, 0]);
  table.handOver(() => 1);
  expect([table.view(), table.isOnAutopilot]).toEqual([0, false]);
});

/** A real-time table at which each person bids what they last steered to. */
function ticking(agents, seats) {
  let people = 0;
  const steering = () => {
    let bid = 9 - people++;
    return {
      add: (move) => {
        bid = move;
      },
      next: () => bid,
      clear() {},
    };
  };
  const match = new Match(bidding, seats, "seed");
  const players = Array(seats).fill(YOU);
  const opened = open(match, players, { agents, realTime: { pace: () => 100, steering } });
  opened.table.startTicking();
  return { ...opened, match };
}

test("two people at one keyboard steer their own seats", async () => {
  const { table, clock, match } = ticking([], 2);
  table.play(1);
  table.play(2, { seat: 1 });
  await clock.advance(100);
  expect(match.moves).toEqual(["1|2"]);
});

test("a listener can stop the ticking", async () => {
  const { table, clock, match } = ticking([], 5);
  table.listen(() => table.stopTicking());
  await clock.advance(1000);
  expect([match.moves.length, clock.timers.size]).toEqual([1, 0]);
});

test("nothing moves after a pause, though an answer was on its way", async () => {
  const answers = [];
  const slow = { choose: () => new Promise((resolve) => answers.push(resolve)) };
  const { table, clock, match } = ticking([undefined, slow], 3);
  await clock.advance(100);
  table.stopTicking();
  answers[0](1);
  await clock.advance(1000);
  expect(match.moves).toEqual([]);
});

/** An agent whose promises the test keeps. */
function slowAgent() {
  const questions = [];
  const choose = (_view, signal) =>
    new Promise((resolve, reject) => questions.push({ signal, resolve, reject }));
  return { choose, questions };
}

test("a bot thinks during the wait, and its answer is held for the tick", async () => {
  const slow = slowAgent();
  const { clock, match } = ticking([undefined, slow, { choose: () => 1 }], 3);
  slow.questions[0].resolve(3);
  await clock.advance(99);
  expect(match.moves).toEqual([]);
  await clock.advance(1);
  expect([match.moves, slow.questions.length]).toEqual([["9|3|1"], 2]);
});

test("a tick waits for a slow bot while keys are heard, and the next has its whole wait", async () => {
  const slow = slowAgent();
  const { table, clock, match } = ticking([undefined, slow, { choose: () => 1 }], 3);
  await clock.advance(390);
  expect([table.play(5), table.isTicking, match.moves]).toEqual([undefined, true, []]);
  slow.questions[0].resolve(3);
  await clock.advance(0);
  expect(match.moves).toEqual(["5|3|1"]);
  slow.questions[1].resolve(3);
  await clock.advance(99);
  expect(match.moves).toHaveLength(1);
  await clock.advance(1);
  expect([table.outcome().winner, clock.timers.size]).toEqual([0, 0]);
});

test("a pause does not ask a bot twice, and closing withdraws the question", async () => {
  const slow = slowAgent();
  const { table } = ticking([undefined, slow], 3);
  table.stopTicking();
  table.startTicking();
  expect(slow.questions.map(({ signal }) => signal.aborted)).toEqual([false]);
  table.close();
  expect(slow.questions[0].signal.aborted).toBe(true);
});

test("a bot that forfeits between ticks does so at the next", async () => {
  const slow = slowAgent();
  const { clock, match } = ticking([undefined, slow], 2);
  slow.questions[0].reject(new Forfeit("gave up"));
  await clock.advance(99);
  expect(match.outcome()).toBeUndefined();
  await clock.advance(1);
  expect(match.outcome()).toEqual({ winner: 0, reason: "gave up" });
});

test("bots alone keep the pace, unless the table is run fast forward", async () => {
  const bids = [1, 2, 3, 4].map((bid) => ({ choose: async () => bid }));
  const { table, clock, match } = ticking(bids, 4);
  await clock.advance(199);
  expect(match.moves).toHaveLength(1);
  table.fastForward();
  await clock.advance(0);
  expect(table.outcome().winner).toBe(3);
});

/** Three bots that each take `slices` milliseconds to bid 9, and bid 2 if they are hurried. */
function pondering(slices) {
  const clock = new FakeClock();
  const stints = [];
  let spent = 0;
  const slowClock = {
    now: () => clock.now() + spent,
    after: (ms, action) =>
      clock.after(ms, () => {
        const before = spent;
        action();
        stints.push(spent - before);
      }),
  };
  function* ponder() {
    for (let slice = 0; slice < slices; slice++) {
      spent++;
      if (yield) return 2;
    }
    return 9;
  }
  const match = new Match(
    { ...bidding, bots: [{ name: "deep", createSliced: () => ponder }] },
    3,
    "s",
  );
  const players = Array(3).fill(bot("deep"));
  const agents = builtInAgents(match, players, slowClock);
  const { table } = open(match, players, { agents, clock, realTime: { pace: () => 100 } });
  return { table, clock, match, stints };
}

test("built-in bots think in short stints between frames", async () => {
  const { table, clock, match, stints } = pondering(20);
  table.startTicking();
  expect(stints).toEqual([]);
  await clock.advance(100);
  expect(match.moves).toEqual(["9|9|9"]);
  expect(Math.max(...stints)).toBe(6);
});

test("one that is still thinking when its tick is due gives what it has", async () => {
  const { table, clock, match } = pondering(Number.POSITIVE_INFINITY);
  table.fastForward();
  await clock.advance(0);
  expect(match.moves).toEqual(["2|2|2"]);
});

test("a move is saved even if a listener throws", () => {
  const { table, told } = open(new Match(sticks(1, 2), 9, "seed"), [YOU, bot("one")]);
  table.listen(() => null.draw());
  expect(() => table.play(1)).toThrow(TypeError);
  expect(told).toEqual([1]);
});
