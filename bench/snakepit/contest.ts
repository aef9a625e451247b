// Plays viper against other bots, and keeps count of its results, times and positions.

import { MoveTimes } from "../../src/engine/arena/move-times.ts";
import { seededRandom } from "../../src/engine/random.ts";
import type { Bot } from "../../src/engine/rules.ts";
import { finished } from "../../src/engine/thinking.ts";
import { DIRECTIONS } from "../../src/field/maps/grid.ts";
import { ViewReader } from "../../src/games/snakepit/bots/viper/read-view.ts";
import { SURE } from "../../src/games/snakepit/bots/viper/scores.ts";
import { Thought } from "../../src/games/snakepit/bots/viper/thought.ts";
import { fittedNetworks, WORK_PER_MOVE } from "../../src/games/snakepit/bots/viper/viper.ts";
import { groundFor } from "../../src/games/snakepit/rules/boards.ts";
import { snakepitRules as rules } from "../../src/games/snakepit/rules/rules.ts";
import type { Setup, Snakepit } from "../../src/games/snakepit/rules/types.ts";

export class Contest {
  games = 0;
  wins = 0;
  draws = 0;
  positions = 0;
  /** In processor time, which other programs disturb less than they do the clock. */
  readonly times = new MoveTimes();
  /** How deep it saw, on each move that was still in doubt. */
  readonly depths: number[] = [];
  readonly #setup: Setup;
  readonly #rival: Bot<Snakepit>;
  readonly #reader = new ViewReader();
  readonly #networks = fittedNetworks();

  constructor(side: number, wrap: boolean, rivals: number, rival: Bot<Snakepit>) {
    const snakes = rivals + 1;
    const ground = groundFor({ width: side, height: side }, wrap, snakes);
    this.#setup = { ...ground, snakes, firstTo: 1, speed: 1 };
    this.#rival = rival;
  }

  /** Viper takes each seat in turn. */
  playGame(mostTurns = Number.POSITIVE_INFINITY): void {
    const chance = seededRandom(`report/${this.games}`);
    const whims = seededRandom(`report/bots/${this.games}`);
    const mySeat = this.games++ % this.#setup.snakes;
    const { state } = rules.start(this.#setup, chance);
    while (!state.isOver && state.turn < mostTurns && rules.movers(state).includes(mySeat)) {
      const moves = rules.movers(state).map((seat) => {
        const bot = seat === mySeat ? this.#viper : this.#rival;
        return [seat, bot(rules.view(state, seat), whims)] as const;
      });
      rules.playJoint(state, new Map(moves), chance, new Map());
    }
    const outcome = rules.outcome(state);
    if (outcome?.winner === mySeat) this.wins++;
    else if (outcome?.places?.[mySeat] === 1) this.draws++;
  }

  /** As `createViper`, with the lid off. */
  readonly #viper: Bot<Snakepit> = (view, random) => {
    const started = process.cpuUsage();
    const thought = new Thought(this.#reader.read(view), this.#networks, WORK_PER_MOVE, random);
    const way = thought.ways.length > 1 ? finished(thought.think()) : thought.ways[0];
    const { user, system } = process.cpuUsage(started);
    this.times.add((user + system) / 1000);
    this.positions += thought.search.positions;
    if (thought.depth > 0 && Math.abs(thought.score) < SURE) this.depths.push(thought.depth);
    return DIRECTIONS[way ?? 0] ?? "up";
  };
}
