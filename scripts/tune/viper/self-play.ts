// Viper plays itself at a small budget, and each position gets a label: the chance of winning it.

import { type Random, seededRandom } from "../../../src/engine/random.ts";
import { finished } from "../../../src/engine/thinking.ts";
import { DIRECTIONS, type Direction } from "../../../src/field/maps/grid.ts";
import { randomBot } from "../../../src/games/snakepit/bots/random.ts";
import { Judge, type Networks } from "../../../src/games/snakepit/bots/viper/judge.ts";
import { ViewReader } from "../../../src/games/snakepit/bots/viper/read-view.ts";
import { chanceOf } from "../../../src/games/snakepit/bots/viper/scores.ts";
import { Thought } from "../../../src/games/snakepit/bots/viper/thought.ts";
import { groundFor } from "../../../src/games/snakepit/rules/boards.ts";
import { snakepitRules as rules } from "../../../src/games/snakepit/rules/rules.ts";
import { isIn, playTurn } from "../../../src/games/snakepit/rules/turn.ts";
import type { State } from "../../../src/games/snakepit/rules/types.ts";

const MOST_TURNS = 800;
/** How much of a label comes from the next turn's label, and not from this turn's search. */
const HINDSIGHT = 0.88;
/** How often a turn is followed by a detour. */
const DETOURS = 0.5;

export interface Game {
  readonly side: number;
  readonly wrap: boolean;
  readonly snakes: number;
}

export interface Example {
  readonly features: Float32Array;
  readonly rivals: number;
  chance: number;
}

interface Opinion extends Example {
  readonly seat: number;
  readonly move: Direction;
}

/** A game with several rivals stops once it is a duel, since the search can judge that. */
export function playGame(game: Game, networks: Networks, work: number, seed: string): Example[] {
  const random = seededRandom(seed);
  const { side, wrap, snakes } = game;
  const ground = groundFor({ width: side, height: side }, wrap, snakes);
  const { state } = rules.start({ ...ground, snakes, firstTo: 1, speed: 1 }, random);
  const consult = consultant(networks, work, random);
  const turns: Opinion[][] = [];
  const detours: Opinion[] = [];
  while (!state.isOver && state.turn < MOST_TURNS) {
    const opinions = consult(state);
    turns.push(opinions);
    if (snakes > 2 && opinions.length === 2) break;
    if (random.fraction() < DETOURS) detours.push(...consult(afterDetour(state, random)));
    const moves = new Map(opinions.map(({ seat, move }) => [seat, move]));
    rules.playJoint(state, moves, random, new Map());
  }
  addHindsight(turns, state);
  return [...turns.flat(), ...detours];
}

/** Asks every snake for its move and its chance. Each expects the worst, so chances are scaled to 1. */
function consultant(networks: Networks, work: number, random: Random): (state: State) => Opinion[] {
  const reader = new ViewReader();
  let judge: Judge | undefined;
  return (state) => {
    const seats = rules.movers(state);
    if (seats.length < 2) return [];
    const opinions = seats.map((seat): Opinion => {
      const position = reader.read(rules.view(state, seat));
      judge ??= new Judge(position.terrain, networks);
      judge.scoreOf(position);
      const thought = new Thought(position, networks, work, random);
      const move = DIRECTIONS[finished(thought.think())] ?? "up";
      const features = Float32Array.from(judge.features);
      return { seat, move, features, rivals: seats.length - 1, chance: chanceOf(thought.score) };
    });
    const total = opinions.reduce((sum, { chance }) => sum + chance, 0);
    for (const opinion of opinions) opinion.chance /= total;
    return opinions;
  };
}

/** A turn or two of careless play. A search meets such positions far more often than a game does. */
function afterDetour(state: State, random: Random): State {
  const detour = { ...state };
  for (let turns = random.roll(2); turns > 0; turns--) {
    const seats = rules.movers(detour);
    const moves = new Map(seats.map((seat) => [seat, randomBot(rules.view(detour, seat), random)]));
    detour.position = playTurn(state.board, detour.position, moves);
  }
  return detour;
}

/** Blends what came later into each label, from the last turn back: TD(λ). */
function addHindsight(turns: readonly Opinion[][], { position, isOver }: State): void {
  const survivors = position.snakes.filter(isIn).length;
  const later = position.snakes.map((snake, seat) => {
    const last = turns.at(-1)?.find((opinion) => opinion.seat === seat);
    if (!last) return 0;
    if (!isOver) return last.chance;
    return survivors === 0 ? 1 / (last.rivals + 1) : Number(isIn(snake));
  });
  for (const opinion of turns.flat().reverse()) {
    opinion.chance += HINDSIGHT * ((later[opinion.seat] ?? 0) - opinion.chance);
    later[opinion.seat] = opinion.chance;
  }
}
