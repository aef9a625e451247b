// One side's share of the board, and what it met as it spread.

import { countBits } from "./bits.ts";
import type { Strip } from "./strip.ts";

export const NEVER = 999;

export class Claim {
  /** Its longest snake's. One that lives for so many steps can go on by following its own tail. */
  length = 0;
  /** Its cells after two steps, and after five. */
  close = 0;
  near = 0;
  /** The step at which it reached food. */
  foodAt = NEVER;
  /** The step at which it reached a cell that a tail had left. */
  tailAt = NEVER;
  /** The fewest moves that it had to spare while it waited to be let out. Below 0, it died. */
  slack = NEVER;
  // In the end: its cells, and those of them that are empty now, away from walls, food or hazards.
  cells = 0;
  empty = 0;
  inland = 0;
  meals = 0;
  hazards = 0;

  clear(): void {
    this.length = this.close = this.near = 0;
    this.cells = this.empty = this.inland = this.meals = this.hazards = 0;
    this.foodAt = this.tailAt = this.slack = NEVER;
  }

  /** Counts in the cells that it has of one strip. */
  add(cells: number, strip: Strip): void {
    this.cells += countBits(cells);
    this.empty += countBits(cells & strip.open);
    this.inland += countBits(cells & strip.inland);
    this.meals += countBits(cells & strip.food);
    if (strip.hazards !== 0) this.hazards += countBits(cells & strip.hazards);
  }

  /** It can go no further at `step`, and has room for so many `moves` in all. */
  wait(step: number, moves: number): void {
    const spare = step > this.length ? Math.max(0, moves - step) : moves - step;
    this.slack = Math.min(this.slack, spare);
  }

  /** Whether there is no more to learn of its chances of getting out. */
  isSettledAt(step: number): boolean {
    return this.slack < 0 || this.tailAt !== NEVER || step >= this.length;
  }
}
