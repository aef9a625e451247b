import { expect, test } from "vitest";
import { battleship, findBot } from "./rulebooks.ts";
import { runArena } from "./run-arena.ts";

const SMALL = { width: 6, height: 6, fleet: [3, 2] };

test("a function as the opponent plays as the built-in bot that it wraps", async () => {
  const thoughtful = findBot(battleship, "thoughtful");
  const movesWith = async (more) => {
    const moves = [];
    const onRecord = (record) => moves.push(record.moves);
    await runArena("battleship", thoughtful, { games: 4, swap: true, onRecord, ...more });
    return moves;
  };
  const random = findBot(battleship, "random").create();
  const expected = await movesWith({ rules: { ...SMALL, against: "random" } });
  expect(await movesWith({ rules: SMALL, against: (...args) => random(...args) })).toEqual(
    expected,
  );
  expect(await movesWith({ rules: SMALL, against: ["random"], only: 2 })).toEqual([expected[1]]);
});

test("a throwing bot's stack is kept, whichever side it is on", async () => {
  function divideByMoon() {
    throw new RangeError("no moon");
  }
  const fault = {
    reason: "the bot threw an error: RangeError: no moon",
    stack: expect.stringContaining("divideByMoon"),
  };
  const own = await runArena("trek", divideByMoon, { games: 1 });
  expect(own.firstForfeits).toMatchObject([{ ...fault, move: 1, view: { daysLeft: 30 } }]);
  const duel = await runArena("battleship", findBot(battleship, "random"), {
    games: 1,
    against: divideByMoon,
  });
  expect(duel).toMatchObject({
    wins: 1,
    firstOpponentForfeits: [{ ...fault, bot: "divideByMoon" }],
  });
});

test.each([
  [
    "battleship",
    () => "A1",
    'returned "A1", which is not a move. A move looks like {"fire":[{"row":0,',
  ],
  ["battleship", () => ({ fire: [{ x: 1, y: 2 }] }), 'returned {"fire":[{"x":1,"y":2}]}, which'],
  ["trek", () => ({ type: "warp" }), 'returned {"type":"warp"}, which is not a move'],
  ["snake", () => "north", 'returned "north", which is not a move. A move looks like "up".'],
  ["snake", () => {}, "returned undefined, which"],
  ["snake", async () => Promise.reject(new Error("later")), "returned a promise, which"],
])("%s names a move of the wrong shape", async (game, bot, words) => {
  expect((await runArena(game, bot, { games: 1 })).worst.reason).toContain(words);
});

test("a beginner's Snake has a score, and its worst game is the one with the least food", async () => {
  const BACK = { up: "down", down: "up", left: "right", right: "left" };
  const greedy = ({ head, food, heading }) => {
    const across = food.x > head.x ? "right" : "left";
    const along = food.y > head.y ? "down" : "up";
    return (food.x === head.x ? [along, across] : [across, along]).find(
      (way) => way !== BACK[heading],
    );
  };
  const run = { games: 12, seed: "test", rules: { map: { width: 20, height: 12 } } };
  const eaten = [];
  for (let only = 1; only <= run.games; only++) {
    const { score } = await runArena("snake", greedy, { ...run, only });
    eaten.push(score.mean);
  }
  const { mean, score, worst } = await runArena("snake", greedy, run);
  expect(mean).toBeNull();
  expect(score.mean).toBeCloseTo(eaten.reduce((sum, each) => sum + each) / run.games);
  expect(score.mean).toBeGreaterThan(0);
  expect(worst.number).toBe(eaten.indexOf(Math.min(...eaten)) + 1);
  expect(worst.number).not.toBe(1);
});

test("a Hangman bot gains no score by crashing with chances to spare", async () => {
  const { score } = await runArena("hangman", () => 7, { games: 1, rules: { words: ["cats"] } });
  expect(score).toMatchObject({ unit: "chances left", mean: 0 });
});

test("of several lost words, the worst is the one of which least was found", async () => {
  const alphabetical = ({ guessed }) => [..."abcdefghij"].find((each) => !guessed.includes(each));
  const rules = { words: ["abz", "xyz", "ayz"], everyWord: true };
  const { worst, wins } = await runArena("hangman", alphabetical, { rules });
  expect([wins, worst.number, worst.progress]).toEqual([0, 2, 0]);
});
