// One side's share of the board, and what it met as it spread.

export const NEVER = 999;

export class Claim {
  /** Its cells after two steps, and after five. */
  close = 0;
  near = 0;
  /** The step at which it reached food. */
  foodAt = NEVER;
  /** The step at which it reached a cell that a tail had left. */
  tailAt = NEVER;
  /** The fewest moves that it had to spare while it waited to be let out. Below 0, it died. */
  slack = NEVER;
  // In the end: its cells, and those of them that are empty now, away from walls, or food.
  cells = 0;
  empty = 0;
  inland = 0;
  meals = 0;
  hazards = 0;

  clear(): void {
    this.close = this.near = this.cells = this.empty = this.inland = this.meals = this.hazards = 0;
    this.foodAt = this.tailAt = this.slack = NEVER;
  }

  /** Whether there is no more to learn of its chances of getting out. */
  get isSettled(): boolean {
    return this.slack < 0 || this.tailAt !== NEVER;
  }
}
