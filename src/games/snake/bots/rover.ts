// The autopilot where there are no lanes to keep to.
//
// It eats only if the snake would then have a circuit (`survivor.ts`). While the snake is short,
// the shortest route nearly always passes that test. Otherwise the snake goes round its circuit,
// which changes as it goes (`reshaper.ts`), until some route does. Food that cannot be had safely
// would hold up the game for ever, so in the end it is taken at any price.

import { seededRandom } from "../../../engine/random.ts";
import type { Cell, Grid } from "../../../field/maps/grid.ts";
import { districtsOf } from "../rules/districts.ts";
import type { Board } from "./board.ts";
import { Circuit } from "./circuit.ts";
import { Ground } from "./ground.ts";
import { NOWHERE } from "./lanes.ts";
import { Reshaper } from "./reshaper.ts";
import { Router } from "./router.ts";
import { type Outlook, Survivor } from "./survivor.ts";
import { Timetable } from "./timetable.ts";

/** Once the map is this full, a short route to distant food costs more in holes than it saves. */
const CROWDED = 0.2;
/** The most routes to one piece of food that may fail, and on a small map, the cells for each. */
const PATIENCE = 50;
const CELLS_PER_TRY = 10;
/** Searches for distant food are spaced out, so that they visit this many cells for each step. */
const WORK_PER_STEP = 30;
/** The cells to spare after a meal. A snake that has long gone hungry makes do with fewer. */
const SPARE = 3;
/** Whoever hands over a snake sees it live this long, even if it has given up. */
const LAST_STEPS = 30;

/** Every snake here is listed from its tail. */
export class Rover {
  readonly #grid: Grid;
  readonly #enclosure: Float32Array;
  readonly #ground: Ground;
  readonly #snake: Timetable;
  readonly #router: Router;
  readonly #survivor: Survivor;
  readonly #capacity: number;
  /** For each cell, the largest district that it is in. */
  readonly #districtOf: (readonly Cell[] | undefined)[];

  constructor({ grid, start: { room } }: Board) {
    this.#capacity = room.length;
    this.#ground = new Ground(grid);
    this.#snake = new Timetable(grid.size);
    this.#router = new Router(this.#snake, this.#ground.ways);
    this.#survivor = new Survivor(this.#ground, this.#snake, room.length);
    this.#districtOf = new Array(grid.size);
    for (const district of districtsOf(grid, room[0] ?? 0)) {
      for (const cell of district) this.#districtOf[cell] ??= district;
    }
    this.#grid = grid;
    this.#enclosure = new Float32Array(grid.size);
    for (const cell of room) this.#enclosure[cell] = -this.#ground.beside(cell).length;
  }

  isSafe(snake: readonly Cell[], route: readonly Cell[], food: Cell): boolean {
    this.#snake.reset(snake);
    return this.#survivor.isSafe(route, { food, spare: SPARE });
  }

  /** The first of the `wanted` steps that is safe, or else one that keeps the snake alive. */
  step(snake: readonly Cell[], food: Cell, wanted?: readonly Cell[]): Cell | undefined {
    const outlook = { food, spare: SPARE };
    this.#snake.reset(snake);
    this.#router.appeal.set(this.#enclosure);
    const isSafe = (cell: Cell): boolean =>
      cell !== NOWHERE && this.#snake.canEnter(cell) && this.#survivor.isSafe([cell], outlook);
    const step = (wanted ?? this.#safeRoute(food, outlook)?.slice(0, 1))?.find(isSafe);
    if (step !== undefined) return step;
    const { steps, circuit } = this.#survivor.escape(outlook);
    return steps[0] ?? circuit?.[0];
  }

  /**
   * The way to the food, which may be endless, and so is worked out as it is taken. `failures`
   * counts the routes to this food that were too long. Any other call to the rover spoils it.
   */
  *route(snake: readonly Cell[], food: Cell, failures: number): Generator<Cell, void> {
    this.#snake.reset(snake);
    this.#router.appeal.set(this.#appealAfter(failures));
    for (const cell of this.#stepsTo(food, failures)) {
      this.#snake.advance(cell);
      yield cell;
    }
  }

  *#stepsTo(food: Cell, failures: number): Generator<Cell, void> {
    const patience = this.#patienceFor(food);
    const spare = Math.max(0, SPARE - Math.floor((2 * SPARE * failures) / patience));
    const outlook = { food, spare };
    let route = this.#isCrowded() ? [] : (this.#safeRoute(food, outlook) ?? []);
    for (;;) {
      yield* route;
      if (route.at(-1) === food) return;
      const circuit = yield* this.#getOnCircuit(outlook);
      if (!circuit) return;
      route = yield* failures < patience
        ? this.#goRound(circuit, food, outlook, failures)
        : this.#giveUp(circuit, food);
    }
  }

  /**
   * Keeping to the walls leaves the open ground in one piece. But it may block a narrow way that is
   * needed for coming back, so later routes keep to each side of the map in turn.
   */
  #appealAfter(failures: number): Float32Array {
    if (failures === 0) return this.#enclosure;
    return this.#enclosure.map((_, cell) => {
      const { x, y } = this.#grid.pointOf(cell);
      return [x, -x, y, -y][failures % 4] ?? 0;
    });
  }

  /** The routes that may fail. No reshaping helps where the snake could not turn round. */
  #patienceFor(food: Cell): number {
    const canTurn = (this.#districtOf[food]?.length ?? 0) > this.#snake.length;
    return canTurn ? Math.min(PATIENCE, Math.ceil(this.#capacity / CELLS_PER_TRY)) : 1;
  }

  #isCrowded(): boolean {
    return this.#snake.length > CROWDED * this.#capacity;
  }

  /** While it sees no circuit, it goes half of the longest way that it does see and looks again. */
  *#getOnCircuit(outlook: Outlook): Generator<Cell, Circuit | undefined> {
    for (;;) {
      const { steps, circuit } = this.#survivor.escape(outlook);
      yield* circuit ? steps : steps.slice(0, Math.ceil(steps.length / 2));
      if (circuit) return new Circuit(this.#ground.size, circuit);
      if (steps.length === 0) return undefined;
    }
  }

  /** Ends with a safe route. */
  *#goRound(
    circuit: Circuit,
    food: Cell,
    outlook: Outlook,
    failures: number,
  ): Generator<Cell, Cell[]> {
    const random = seededRandom(`${this.#snake.head}/${food}/${failures}`);
    const reshaper = new Reshaper(this.#ground, this.#snake, circuit, food, random);
    const isElsewhere = this.#districtOf[this.#snake.head] !== this.#districtOf[food];
    const looksAfar = failures > 0 || isElsewhere || !this.#isCrowded();
    let workAllowed = this.#work;
    for (;;) {
      if (failures > 0) reshaper.startLap();
      for (let left = circuit.length; left > 0; left--) {
        const before = this.#work;
        const near = reshaper.reshape();
        if (near && this.#survivor.isSafe(near, outlook)) return near;
        workAllowed += this.#work - before + WORK_PER_STEP;
        const far = looksAfar && this.#work < workAllowed && this.#safeRoute(food, outlook);
        if (far) return far;
        yield circuit.step();
      }
    }
  }

  /** Ends with any route. */
  *#giveUp(circuit: Circuit, food: Cell): Generator<Cell, Cell[]> {
    for (let left = Math.min(LAST_STEPS, this.#capacity); left > 0; left--) yield circuit.step();
    for (;;) {
      const route = this.#router.routeTo(food);
      if (route) return route;
      yield circuit.step();
    }
  }

  /** To the food, or failing that into its district, where the snake can go round and try again. */
  #safeRoute(food: Cell, outlook: Outlook): Cell[] | undefined {
    const route = this.#router.routeTo(food);
    if (!route || this.#survivor.isSafe(route, outlook)) return route;
    const district = this.#districtOf[food];
    if (this.#districtOf[this.#snake.head] === district) return undefined;
    const wayIn = route.slice(
      0,
      1 + route.findIndex((cell) => this.#districtOf[cell] === district),
    );
    return district && this.#survivor.isSafe(wayIn, outlook) ? wayIn : undefined;
  }

  get #work(): number {
    return this.#ground.work + this.#router.work;
  }
}
