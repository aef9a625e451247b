import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomCareerMove } from "../../test/support/trek-career.ts";
import { cellName, everyCell } from "../games/battleship/rules/cells.ts";
import { answer, emptyChart, recordShot } from "../games/battleship/rules/chart.ts";
import { checkFleet } from "../games/battleship/rules/ships.ts";
import { snakeArena } from "../games/snake/arena.ts";
import { snakepitArena } from "../games/snakepit/arena.ts";
import * as library from "./index.ts";

const {
  battleship,
  findBot,
  hangman,
  imagine,
  Match,
  Refused,
  seededRandom,
  snake,
  snakepit,
  trek,
} = library;
const asJson = (value) => JSON.parse(JSON.stringify(value));
const WORDS = ["cat", "cot", "cut", "dog", "dig", "café", "cake", "lake", "like", "ice age"];
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const DIRECTIONS = ["up", "down", "left", "right"];
const SEA = { width: 10, height: 10, fleet: [5, 4, 3, 3, 2], salvo: false, noTouch: false };
const POND = (await snakeArena.contest({ map: "pond", wrap: false })).setup(0);
const PIT = await snakepitArena.contest({ board: { width: 7, height: 7 }, wrap: false }, 3);

function byBot(rulebook, name) {
  const bot = findBot(rulebook, name).create();
  return (view, random) => rulebook.rules.formatMove(bot(view, random));
}

const career = library.trekCareer;
const gunner = byBot(career, "gunner");
const captains = ["random", "thoughtful"].map((name) => byBot(battleship, name));
const trekOrder = (random) =>
  random.pick(["s", "l", `p ${random.roll(300)}`, `t ${random.below(360)}`]);

const GAMES = {
  hangman: {
    rulebook: hangman,
    setup: (random) => ({
      ...(random.below(2)
        ? { candidates: [random.pick(WORDS)], evil: false, hint: "a clue" }
        : { candidates: WORDS.slice(0, 5), evil: true }),
      alphabet: ALPHABET,
      chances: 9,
      source: "ours",
    }),
    move: (_view, random) => random.pick([..."acdeikotz", "hint"]),
    every: () => [...ALPHABET, "hint"],
    turns: 6,
  },
  snake: {
    rulebook: snake,
    setup: (random) => ({
      ...POND,
      wrap: !random.below(2),
      ...(random.below(2) && { fairFood: true }),
    }),
    move: byBot(snake, "cycle"),
    every: () => DIRECTIONS,
    turns: 40,
  },
  battleship: {
    rulebook: battleship,
    setup: (random) => ({
      ...SEA,
      ...random.pick([
        {},
        { noTouch: true },
        { width: 6, height: 6, fleet: [4, 4, 3, 3, 3, 2, 1] },
      ]),
      solo: !random.below(2),
    }),
    move: (view, random) => random.pick(captains)(view, random),
    every: ({ rules }) => everyCell(rules).map(cellName),
    turns: 90,
  },
  trek: {
    rulebook: trek,
    setup: (random) => ({ level: random.pick(["normal", "difficult"]), movement: "exact" }),
    move: (_view, random) =>
      random.below(2) ? trekOrder(random) : `w ${random.below(360)} ${random.roll(12)}`,
    turns: 30,
  },
  "trek-career": {
    rulebook: career,
    setup: (random) => ({ rank: random.roll(5) }),
    move: (view, random) => (random.below(4) ? gunner(view, random) : randomCareerMove(random)),
    turns: 60,
  },
  snakepit: {
    rulebook: snakepit,
    setup: (random) => PIT.setup(0, random),
    move: byBot(snakepit, "random"),
    every: () => DIRECTIONS,
    turns: 40,
  },
};

describe.each(Object.entries(GAMES))("%s", (_name, { rulebook, setup, move, every, turns }) => {
  function playOn(match, random, attempts) {
    for (let attempt = 0; attempt < attempts && !match.outcome(); attempt++) {
      const seat = match.toMove();
      const parsed = rulebook.rules.parseMove(move(match.view(seat), random));
      if (!(parsed instanceof Refused)) match.playAs(seat, parsed);
    }
    return match;
  }

  function forEachMidgame(check) {
    let checked = 0;
    const property = fc.property(fc.nat(), (number) => {
      const random = seededRandom(`player ${number}`);
      const match = new Match(rulebook, setup(random), `game ${number}`);
      if (playOn(match, random, random.below(turns)).outcome()) return;
      checked++;
      check(match, match.view(match.toMove()), number);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    expect(checked).toBeGreaterThan(15);
  }

  const story = (match) => asJson([match.moves, match.events, match.view(0), match.outcome()]);
  const imagined = (view, seed) => imagine(rulebook, view, seededRandom(seed), { words: WORDS });

  test("a copy has the same future, and leaves the original alone", () => {
    forEachMidgame((match) => {
      const before = story(match);
      const copy = playOn(match.copy(), seededRandom("on"), 30);
      expect(story(match)).toEqual(before);
      expect(story(playOn(match, seededRandom("on"), 30))).toEqual(story(copy));
    });
  });

  test.runIf(every)("the legal moves are exactly those that are not refused", () => {
    forEachMidgame((match, view) => {
      const listed = match.legalMoves();
      if (view.phase === "placing") return expect(listed).toBeUndefined();
      const { parseMove } = rulebook.rules;
      const taken = every(view)
        .map(parseMove)
        .filter((each) => !(match.copy().play(each) instanceof Refused));
      expect(listed).toHaveLength(taken.length);
      expect(listed).toEqual(expect.arrayContaining(taken));
    });
  });

  test("an imagined match gives the same view, and plays on", () => {
    forEachMidgame((_match, view, number) => {
      const before = asJson(view);
      const match = imagined(view, `dream ${number}`);
      expect(asJson(match.view(view.you ?? match.toMove()))).toEqual(before);
      playOn(match, seededRandom("on"), 30);
      expect(asJson(view)).toEqual(before);
    });
  });

  test("it leaks nothing: other games with this view give the very same imagined one", () => {
    const future = (match) => story(playOn(match, seededRandom("on"), 40));
    let differing = 0;
    forEachMidgame((real, view) => {
      const other = imagined(view, "another world");
      const expected = future(imagined(view, "dream"));
      expect(future(imagined(asJson(view), "dream"))).toEqual(expected);
      expect(future(imagined(other.view(view.you ?? 0), "dream"))).toEqual(expected);
      // The other game really is another, or the line above would show nothing.
      const [mine, theirs] = [real, other].map((match) => future(match)[2]);
      if (JSON.stringify(mine) !== JSON.stringify(theirs)) differing++;
    });
    expect(differing).toBeGreaterThan(0);
  });
});

test("an imagined word is each of those that fit equally often, whichever is the real one", () => {
  const setup = {
    candidates: ["cot"],
    alphabet: ALPHABET,
    chances: 9,
    evil: false,
    source: "ours",
  };
  const match = new Match(hangman, setup, "real");
  match.play("t");
  const random = seededRandom("dreams");
  const words = Array.from(
    { length: 900 },
    () => imagine(hangman, match.view(0), random, { words: WORDS }).setup.candidates[0],
  );
  expect(new Set(words)).toEqual(new Set(["cat", "cot", "cut"]));
  expect(Math.abs(words.filter((word) => word === "cot").length - 300)).toBeLessThan(50);
  expect(() => imagine("hangman", match.view(0), random)).toThrow(/Give a rulebook/);
  expect(() => imagine(hangman, match.view(0))).toThrow(/a Random/);
  expect(() => imagine(hangman, match.view(0), random)).toThrow(/give the briefing/);
  expect(() => imagine(hangman, match.view(0), random, { words: ["dog"] })).toThrow(/No word/);
});

test("an imagined fleet is legal, and would have given every answer", () => {
  const property = fc.property(fc.nat(), (number) => {
    const random = seededRandom(`sea ${number}`);
    const setup = { ...GAMES.battleship.setup(random), solo: true, salvo: number % 3 === 0 };
    const real = new Match(battleship, setup, `game ${number}`);
    const shots = random.below(70);
    while (real.view(0).enemy.shots.length < shots && !real.outcome())
      real.playText(captains[0](real.view(0), random));
    if (real.outcome()) return;
    const { ships } = imagine(battleship, real.view(0), random).openView(0).enemy;
    expect(checkFleet(setup, ships)).toBeUndefined();
    const chart = emptyChart(setup);
    for (const shot of real.view(0).enemy.shots) {
      expect(answer(ships, chart, [shot])).toEqual([shot]);
      recordShot(setup, chart, shot);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("an imagined match has no record, and a rulebook from elsewhere can still be copied", () => {
  const match = new Match({ ...snake, lookahead: undefined }, POND, "real");
  match.play("up");
  const copy = match.copy();
  copy.play("left");
  expect([match.moves, copy.moves]).toEqual([["U"], ["U", "L"]]);
  expect(match.legalMoves()).toBeUndefined();
  const dream = imagine(snake, match.view(0), seededRandom("dream")).copy();
  expect(() => library.recordOf(dream, [])).toThrow("An imagined match has no record.");
});

test("the copy of such a rulebook's match keeps a joint move that is half made", () => {
  const match = new Match({ ...snakepit, lookahead: undefined }, PIT.setup(0), "real");
  for (const move of ["up", "up", "up", "left"]) match.play(move);
  const copy = match.copy();
  for (const each of [match, copy]) for (const move of ["left", "left"]) each.play(move);
  expect([copy.moves, copy.view(0)]).toEqual([["U|U|U", "L|L|L"], match.view(0)]);
});
