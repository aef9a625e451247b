import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../../engine/random.ts";
import { finished } from "../../../../engine/thinking.ts";
import { snakepitRulebook } from "../../rulebook.ts";
import { groundFor } from "../../rules/boards.ts";
import { snakepitRules as rules } from "../../rules/rules.ts";
import { playTurn, withFallenFood } from "../../rules/turn.ts";
import { hungryBot } from "../hungry.ts";
import { bestMix } from "./gamble.ts";
import { createViper } from "./viper.ts";

const SMALL = 300_000;
const ARROWS = { ">": [1, 0], "<": [-1, 0], "^": [0, -1], v: [0, 1] };

/** `A` is viper's head and `B` a rival's. A segment points towards its head. `*` is food. */
function viewOf(rows, { health = 90, ...rest } = {}) {
  const points = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const all = (symbols) =>
    points.filter(({ symbol }) => symbols.includes(symbol)).map(({ x, y }) => ({ x, y }));
  const bodyFrom = (at) => {
    const next = points.find(({ x, y, symbol }) => {
      const [dx, dy] = ARROWS[symbol] ?? [Number.NaN, 0];
      return x + dx === at.x && y + dy === at.y;
    });
    return next ? [at, ...bodyFrom({ x: next.x, y: next.y })] : [at];
  };
  const snakes = [...all("A"), ...all("B")].map((head, seat) => {
    return { body: bodyFrom(head), health: seat === 0 ? health : 90, lastMove: null, out: null };
  });
  const size = { width: rows[0].length, height: rows.length };
  return { map: rows, ...size, wrap: false, you: 0, snakes, food: all("*"), ...rest };
}

/** The moves that it makes with a dozen seeds. */
function movesIn(view) {
  const viper = createViper(SMALL);
  const moves = Array.from({ length: 12 }, (_, seed) =>
    finished(viper(view, seededRandom(`${seed}`))),
  );
  return [...new Set(moves)].sort();
}

function start(side, snakes, seed) {
  const random = seededRandom(seed);
  const ground = groundFor({ width: side, height: side }, false, snakes);
  return { random, ...rules.start({ ...ground, snakes, firstTo: 1, speed: 1 }, random) };
}

describe("viper's tactics", () => {
  it("keeps out of a dead end with food in it", () => {
    const rows = ["*#.....", ".#.....", "A......", "^......", "^......", ".......", "....>>B"];
    expect(movesIn(viewOf(rows))).toEqual(["right"]);
  });

  it("shuts a rival in against the wall", () => {
    const rows = [".......", ".......", ".......", ".......", "*......", ">>>>A..", ">>>B..."];
    expect(movesIn(viewOf(rows))).toEqual(["down"]);
  });

  it.each([
    ["longer", "...B<<<"],
    ["as long", "...B<<."],
  ])("leaves food that a rival who is %s can reach too", (_, row) => {
    const rows = [".......", ".......", row, "...*...", ".>>A...", ".......", "......."];
    expect(movesIn(viewOf(rows))).not.toContain("up");
  });

  it("risks meeting a longer head, when the other way is certain death", () => {
    const rows = ["..A.B<<", "##^...^", "..^...^", ".......", "......."];
    expect(movesIn(viewOf(rows))).toEqual(["right"]);
  });

  it("eats on its last point of health", () => {
    const rows = [".......", ".......", ".......", "*A<<...", ".......", ".......", "....>>B"];
    expect(movesIn(viewOf(rows, { health: 1 }))).toEqual(["left"]);
  });

  it("leaves by the edge only where the board wraps", () => {
    const rows = ["#......", "A<<....", "#......", ".......", "..>>B.."];
    expect(movesIn(viewOf(rows, { wrap: true }))).toEqual(["left"]);
  });

  it("crosses a single hazard, and not two stacked that would kill it", () => {
    const rows = ["...#...", ".*.A.*.", "...^...", "...^...", ".......", ".......", "....>>B"];
    const [left, right] = [2, 4].map((x) => ({ x, y: 1 }));
    const among = (cells) => viewOf(rows, { health: 25, hazards: { cells, damage: 14 } });
    expect(movesIn(among([left, left, right]))).toEqual(["right"]);
    expect(movesIn(among([left, right, right]))).toEqual(["left"]);
  });

  it("still names a move when it is walled in", () => {
    expect(movesIn(viewOf(["A#...", "^....", "^....", ".....", "..>>B"]))).toHaveLength(1);
  });

  it("mixes two risky moves evenly, and leaves out one that always loses", () => {
    const [first, second, hopeless] = bestMix([
      [0, 1],
      [1, 0],
      [0, 0],
    ]);
    expect(first).toBeCloseTo(0.5, 1);
    expect(second).toBeCloseTo(0.5, 1);
    expect(hopeless).toBe(0);
  });
});

describe("viper's thinking", () => {
  const views = [2, 4, 8].map((snakes) => rules.view(start(11, snakes, "slices").state, 1));
  const BUDGET = 5_000_000;

  it("gives the same moves afresh as when several are interleaved", () => {
    const alone = views.map((view) => finished(createViper(BUDGET)(view, seededRandom("a"))));
    const viper = createViper(BUDGET);
    const thinkings = views.map((view) => viper(view, seededRandom("a")));
    const moves = [];
    let rounds = 0;
    for (; moves.filter(Boolean).length < views.length; rounds++) {
      thinkings.forEach((thinking, index) => {
        moves[index] ??= thinking.next(false).value;
      });
    }
    expect(moves).toEqual(alone);
    expect(rounds).toBeGreaterThan(3);
  });

  it("gives the same move in slices as in one go", () => {
    const { create, createSliced } = snakepitRulebook.bots.find(({ name }) => name === "viper");
    const whole = create()(views[0], seededRandom("a"));
    expect(finished(createSliced()(views[0], seededRandom("a")))).toBe(whole);
  });

  it("answers soundly as soon as it is hurried, however large its budget", () => {
    const rows = [".......", ".......", "...B<<<", "...*...", ".>>A...", ".......", "......."];
    const thinking = createViper(Number.POSITIVE_INFINITY)(viewOf(rows), seededRandom("a"));
    expect(thinking.next(false).done).toBe(false);
    expect(thinking.next(true)).toEqual({ done: true, value: expect.stringMatching(/right|down/) });
  });
});

describe("viper's games", () => {
  it("beats hungry in most games", () => {
    const viper = createViper(SMALL);
    const winners = ["a", "b", "c", "d"].map((seed) => {
      const { state, random } = start(9, 2, seed);
      while (!state.isOver) {
        const mine = finished(viper(rules.view(state, 0), random));
        const moves = [mine, hungryBot(rules.view(state, 1), random)];
        rules.playJoint(state, new Map(moves.entries()), random, new Map());
      }
      return rules.outcome(state).winner;
    });
    expect(winners.filter((seat) => seat === 0).length).toBeGreaterThanOrEqual(3);
  });

  it.each([7, 41])("keeps itself fed with no rival, on a side of %i", (side) => {
    const { state, random } = start(side, 2, "alone");
    state.position = { ...state.position, snakes: state.position.snakes.slice(0, 1) };
    const viper = createViper(SMALL);
    for (let turn = 0; turn < 220; turn++) {
      const move = finished(viper(rules.view(state, 0), random));
      const next = playTurn(state.board, state.position, new Map([[0, move]]));
      expect(next.snakes[0].out).toBeNull();
      state.position = withFallenFood(state.board, next, random);
    }
  });
});
