// Snake's figures that the arena cannot give: the speed of the rules, and how
// the autopilot's time per move grows with the map.

import { MoveTimes } from "../src/engine/arena/move-times.ts";
import { Match } from "../src/engine/match.ts";
import { seededRandom } from "../src/engine/random.ts";

import type { Bot } from "../src/engine/rules.ts";
import type { Direction } from "../src/field/maps/grid.ts";
import { openMap } from "../src/field/maps/maps.ts";
import { createAutopilot } from "../src/games/snake/bots/autopilot.ts";
import { createCycleBot } from "../src/games/snake/bots/cycle.ts";
import { snakeRulebook } from "../src/games/snake/rulebook.ts";
import type { Snake } from "../src/games/snake/rules/types.ts";
import { grouped } from "../src/ui/text.ts";
import { median, table } from "./support.ts";

const SEED = "report";
const ROUNDS = 7;

const STRETCH = 100_000;
const unused = seededRandom(SEED);

function newMatch(width: number, height: number): Match<Snake> {
  return new Match(snakeRulebook, { ...openMap({ width, height }), wrap: false, speed: 5 }, SEED);
}

function playOut(match: Match<Snake>, bot: Bot<Snake>): Direction[] {
  const moves: Direction[] = [];
  while (!match.outcome()) {
    const move = bot(match.view(0), unused);
    moves.push(move);
    match.play(move);
  }
  return moves;
}

function elapsedMs(action: () => void): number {
  const started = performance.now();
  action();
  return performance.now() - started;
}

/** Stretches from the start, the middle and the very end of one long game. */
function speedOfTheRules(): void {
  const moves = playOut(newMatch(102, 42), createCycleBot());
  const rows = [0, Math.floor(moves.length / 2), moves.length - STRETCH].map((from) => {
    const stretch = moves.slice(from, from + STRETCH);
    const rounds = Array.from({ length: ROUNDS }, () => {
      const match = newMatch(102, 42);
      for (const move of moves.slice(0, from)) match.play(move);
      const playMs = elapsedMs(() => {
        for (const move of stretch) match.play(move);
      });
      let length = 0;
      const viewMs = elapsedMs(() => {
        for (let count = 0; count < STRETCH; count++) length = match.view(0).length;
      });
      return { playMs, viewMs, length };
    });
    const millions = (times: number[]): string => (STRETCH / median(times) / 1000).toFixed(1);
    return [
      grouped(rounds[0]?.length ?? 0),
      millions(rounds.map(({ playMs }) => playMs)),
      millions(rounds.map(({ viewMs }) => viewMs)),
    ];
  });
  table(["Snake's length", "Million steps a second", "Million views a second"], rows);
}

function autopilotRow(width: number, height: number): string[] {
  const match = newMatch(width, height);
  const autopilot = createAutopilot();
  const times = new MoveTimes();
  playOut(match, (view, random) => {
    const started = performance.now();
    const move = autopilot(view, random);
    times.add(performance.now() - started);
    return move;
  });
  const { mean, p99, max } = times.summary();
  const { capacity, steps } = match.view(0);
  const timings = [mean, p99, max].map((ms) => `${Number(ms.toPrecision(2))} ms`);
  return [grouped(capacity), `${match.outcome()?.reason} in ${grouped(steps)} steps`, ...timings];
}

speedOfTheRules();

table(
  ["Cells", "The autopilot", "Mean move", "99th percentile", "Slowest"],
  [autopilotRow(22, 17), autopilotRow(62, 52)],
);
