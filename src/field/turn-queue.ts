import { type Direction, OPPOSITE } from "./maps/grid.ts";

const MOST_TURNS = 3;

interface Headed {
  readonly heading: Direction;
}

/** Keys come faster than steps, so turns wait here, and a quick U-turn is not lost. */
export class TurnQueue {
  #turns: Direction[] = [];

  /** Drops a turn that would be straight ahead, or straight back, by the time that it is taken. */
  add(turn: Direction, { heading }: Headed): void {
    const before = this.#turns.at(-1) ?? heading;
    if (turn === before || turn === OPPOSITE[before] || this.#turns.length === MOST_TURNS) return;
    this.#turns.push(turn);
  }

  next({ heading }: Headed): Direction {
    return this.#turns.shift() ?? heading;
  }

  clear(): void {
    this.#turns = [];
  }
}
