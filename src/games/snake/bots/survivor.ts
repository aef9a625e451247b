// Whether a snake that keeps to no lanes can stay alive, and how.
//
// It can for ever if it has a circuit: a way from its head back to some part of its body, such
// that the whole loop is no shorter than the snake. A way to the tail always is. Any other needs
// cells to spare, since each piece of food that falls on it holds the tail back by a step.

import type { Cell } from "../../../field/maps/grid.ts";
import type { Ground } from "./ground.ts";
import type { Timetable } from "./timetable.ts";

/** The cells that may be visited in asking whether a step is safe, and in looking for a way out. */
const GLANCE_WORK = 2_000;
const SEARCH_WORK = 10_000;
/** The cells to spare are needed again for every so many steps of waiting for the tail. */
const STEPS_PER_SPARE = 30;
/** The search is recursive. */
const MOST_STEPS = 500;

/** Steps that end on a circuit, or else as many as could be found. */
export interface Escape {
  readonly steps: readonly Cell[];
  /** From the step after those, round to the head. */
  readonly circuit?: readonly Cell[] | undefined;
}

/** What a snake has to reckon with. */
export interface Outlook {
  /** Undefined once it has been eaten, as nobody knows where the next will fall. */
  readonly food: Cell | undefined;
  /** The cells to spare that a circuit needs, unless it leads to the tail. */
  readonly spare: number;
}

export class Survivor {
  readonly #ground: Ground;
  readonly #snake: Timetable;
  readonly #capacity: number;

  /** It answers for `snake` as that lies at the time, and leaves it so. */
  constructor(ground: Ground, snake: Timetable, capacity: number) {
    this.#ground = ground;
    this.#snake = snake;
    this.#capacity = capacity;
  }

  /** Whether the snake is sure of a circuit, or has won, after taking `route`. */
  isSafe(route: readonly Cell[], outlook: Outlook): boolean {
    if (route.at(-1) === outlook.food && this.#snake.length + 1 === this.#capacity) return true;
    const look = (next: Outlook): Escape => this.#search(next, this.#workLimit(GLANCE_WORK), 0);
    return this.#after(route, outlook, look).circuit !== undefined;
  }

  /** The best that can be done: a circuit with cells to spare, any circuit, or a long way round. */
  escape(outlook: Outlook): Escape {
    let best: Escape = { steps: [] };
    for (const spare of new Set([outlook.spare, 0])) {
      const circuit = this.#circuit({ ...outlook, spare });
      if (circuit) return { steps: [], circuit };
      // Each first step has a search of its own, so that one large trap cannot use up all the work.
      for (const step of this.#nextSteps()) {
        const found = this.#searchBy(step, { ...outlook, spare }, this.#workLimit(SEARCH_WORK), 0);
        if (found.circuit) return found;
        if (found.steps.length > best.steps.length) best = found;
      }
    }
    return best;
  }

  /** On a map of any size, there is time to look over the empty cells more than once. */
  #workLimit(work: number): number {
    return this.#ground.work + work + 3 * (this.#capacity - this.#snake.length);
  }

  /** Tries every way on, depth first, until one has a circuit or the work is done. */
  #search(outlook: Outlook, workLimit: number, depth: number): Escape {
    const steps = this.#nextSteps();
    // In a passage there is nothing to choose, and it is cheaper to look from its end.
    const isWorthALook = depth === 0 || steps.length > 1 || steps[0] === this.#snake.tail;
    const circuit = isWorthALook ? this.#circuit(outlook) : undefined;
    if (circuit) return { steps: [], circuit };
    let best: Escape = { steps: [] };
    for (const step of steps) {
      if (this.#ground.work++ > workLimit || depth === MOST_STEPS) break;
      const found = this.#searchBy(step, outlook, workLimit, depth);
      if (found.circuit) return found;
      if (found.steps.length > best.steps.length) best = found;
    }
    return best;
  }

  #searchBy(step: Cell, outlook: Outlook, workLimit: number, depth: number): Escape {
    const look = (next: Outlook): Escape => this.#search(next, workLimit, depth + 1);
    const { food, spare } = outlook;
    // At worst, each new piece of food falls just ahead.
    const mayEat = food === undefined && spare > 0 && this.#snake.isFree(step);
    const { steps, circuit } = mayEat
      ? this.#snake.afterEating([step], () => look({ food, spare: spare - 1 }))
      : this.#after([step], outlook, look);
    return { steps: [step, ...steps], circuit };
  }

  /** What `look` finds at the end of `route`, which has the food there if anywhere. */
  #after(route: readonly Cell[], outlook: Outlook, look: (outlook: Outlook) => Escape): Escape {
    if (route.at(-1) !== outlook.food) return this.#snake.after(route, () => look(outlook));
    return this.#snake.afterEating(route, () => look({ ...outlook, food: undefined }));
  }

  /** The most enclosed cell comes first, which wastes the least room. */
  #nextSteps(): Cell[] {
    const open = (from: Cell): Cell[] =>
      this.#ground.beside(from).filter((cell) => this.#snake.canEnter(cell));
    return open(this.#snake.head).sort((a, b) => open(a).length - open(b).length);
  }

  /** Heads for the oldest part of the body that can be reached. */
  #circuit(outlook: Outlook): Cell[] | undefined {
    const snake = this.#snake;
    const { head } = snake;
    let [goal, last] = [head, head];
    this.#ground.flood(head, (cell, from) => {
      if (snake.isFree(cell)) return "enter";
      if (snake.stepsToFree(cell) < snake.stepsToFree(goal)) [goal, last] = [cell, from];
      return goal === snake.tail ? "stop" : "pass";
    });
    if (goal === head) return undefined;
    const way = [head, ...this.#ground.pathTo(last), goal];
    const inTime = goal === snake.tail ? way : this.#delayed(way, snake.stepsToFree(goal), outlook);
    return inTime?.slice(1, -1).concat(snake.bodyFrom(goal));
  }

  /** Winds `way` about until it takes `steps`, by way of the food only if it must. */
  #delayed(way: readonly Cell[], steps: number, { food, spare }: Outlook): Cell[] | undefined {
    // More food falls on a longer way.
    const afterAMeal = steps + spare * (1 + Math.floor(steps / STEPS_PER_SPARE));
    const wound = (least: number, avoided?: Cell): Cell[] | undefined => {
      const isFree = (cell: Cell): boolean => cell !== avoided && this.#snake.isFree(cell);
      const cells = this.#ground.widened(way, least + 1, isFree);
      return cells.length > least ? cells : undefined;
    };
    if (food === undefined) return wound(afterAMeal);
    return (way.includes(food) ? undefined : wound(steps, food)) ?? wound(afterAMeal + 1);
  }
}
