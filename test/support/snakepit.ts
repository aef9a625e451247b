// Snakepit positions written by hand.

import { Match } from "../../src/engine/match.ts";
import { snakepitRulebook } from "../../src/games/snakepit/rulebook.ts";
import { groundFor } from "../../src/games/snakepit/rules/boards.ts";

/** Points as text: "3,1 2,1". */
export function points(text) {
  return (text.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",").map(Number);
    return { x, y };
  });
}

/** Head first. */
export function snake(body, health = 50) {
  return { body: points(body), health, lastMove: null, out: null };
}

/** `board` is a side, a size or a map. */
export function pitSetup({ board = 11, wrap = false, snakes = 2, firstTo = 1 } = {}) {
  const choice = typeof board === "number" ? { width: board, height: board } : board;
  return { ...groundFor(choice, wrap, snakes), snakes, firstTo, speed: 3 };
}

export function pitMatch(options = {}, seed = "test") {
  return new Match(snakepitRulebook, pitSetup(options), seed);
}

/** What the first of `snakes` sees. */
export function pitView(snakes, { food = "", hazards, ...options } = {}) {
  const view = pitMatch({ board: 7, snakes: snakes.length, ...options }).view(0);
  return { ...view, snakes, food: points(food), hazards };
}
