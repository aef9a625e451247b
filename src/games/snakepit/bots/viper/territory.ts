// Divides the board between viper and its rivals: a cell is theirs who can be there first.
//
// Both sides flood out from their heads, a step at a time, while every tail draws back. Most of a
// search's time goes here, so the floods are sets of bits, and move 32 cells in one operation.

import { type Bits, countBits, noBits } from "./bits.ts";
import { Claim, NEVER } from "./claim.ts";
import type { Position } from "./position.ts";
import { Strip, shifted, stripsOf } from "./strip.ts";
import type { Terrain } from "./terrain.ts";

const CLOSE = 2;
const NEAR = 5;
/** On a huge board, what lies further off than this is nobody's. */
const FURTHEST_HORIZON = 24;
/** A side that is still waiting to be let out is followed beyond the horizon, as far as this. */
const LAST_STEP = 64;

export class Territory {
  readonly mine = new Claim();
  readonly theirs = new Claim();
  /** The steps that a flood takes, and about how many cells the two can cover in that time. */
  readonly horizon: number;
  readonly area: number;
  /** What the last division took. */
  work = 0;
  readonly #workPerStep: number;
  /** Whether every cell's neighbours are in its own strip, or the one before or after. */
  readonly #canShift: boolean;
  readonly #terrain: Terrain;
  readonly #strips: readonly Strip[];
  readonly #first: Strip;
  /** An empty strip that follows the last. */
  readonly #end = new Strip();
  readonly #scratch: Bits;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    const { width, height, wrap, words } = terrain;
    const span = Math.floor((width + height) / 2) - 1;
    this.horizon = Math.max(NEAR, Math.min(FURTHEST_HORIZON, span));
    this.area = Math.min(terrain.area, 3 * this.horizon ** 2);
    this.#canShift = !wrap && width < 32;
    this.#workPerStep = 14 + words * (this.#canShift ? 7 : wrap ? 36 : 22);
    this.#scratch = noBits(terrain.cells);
    this.#strips = stripsOf(terrain, this.#end);
    this.#first = this.#strips[0] ?? this.#end;
  }

  /** `lead` is viper's in length. The longer side takes a tied cell, and equals share it. */
  divide(position: Position, lead: number): void {
    const { mine, theirs, horizon } = this;
    this.#start(position);
    let step = 1;
    for (; step < LAST_STEP; step++) {
      this.#spread(step, lead);
      if (step === CLOSE) {
        mine.close = this.#count(true, false);
        theirs.close = this.#count(false, false);
      } else if (step === NEAR) {
        mine.near = this.#count(true, false);
        theirs.near = this.#count(false, false);
      }
      if (step >= horizon && mine.isSettledAt(step) && theirs.isSettledAt(step)) break;
      this.#drawBackTails(position, step + 1);
    }
    this.work = step * this.#workPerStep;
    for (let strip = this.#first; strip !== this.#end; strip = strip.next) {
      mine.add(strip.mine, strip);
      theirs.add(strip.theirs, strip);
    }
  }

  #start({ open, food, snakes, me }: Position): void {
    this.mine.clear();
    this.theirs.clear();
    for (let strip = this.#first, word = 0; strip !== this.#end; strip = strip.next, word++) {
      strip.mine = strip.theirs = 0;
      strip.unclaimed = strip.open = open[word] ?? 0;
      strip.food = food[word] ?? 0;
    }
    for (let index = 0; index < snakes.length; index++) {
      const { head, health, length } = snakes[index] ?? me;
      if (health === 0) continue;
      const strip = this.#strips[head >> 5] ?? this.#end;
      const claim = index === 0 ? this.mine : this.theirs;
      claim.length = Math.max(claim.length, length);
      if (index === 0) strip.mine |= 1 << head;
      else strip.theirs |= 1 << head;
    }
  }

  /** Each side takes the unclaimed cells beside its own. */
  #spread(step: number, lead: number): void {
    const { width } = this.#terrain;
    const canShift = this.#canShift;
    if (!canShift) this.#lookAround();
    // Masks of all ones or all noughts, which spare the loop a test.
    const iYield = lead >> 31;
    const theyYield = (0 - lead) >> 31;
    const iLive = ~(this.mine.slack >> 31);
    const theyLive = ~(this.theirs.slack >> 31);
    // Each gathers what is new in every strip. Only whether it stays 0 matters.
    let myGains = 0;
    let myFood = 0;
    let myTails = 0;
    let theirGains = 0;
    let theirFood = 0;
    let theirTails = 0;
    let mineBefore = 0;
    let theirsBefore = 0;
    for (let strip = this.#first, end = this.#end; strip !== end; strip = strip.next) {
      const { mine, theirs, unclaimed, next } = strip;
      let myGain = canShift ? shifted(mineBefore, mine, next.mine, strip, width) : strip.besideMine;
      let theirGain = canShift
        ? shifted(theirsBefore, theirs, next.theirs, strip, width)
        : strip.besideTheirs;
      myGain &= unclaimed & iLive;
      theirGain &= unclaimed & theyLive;
      strip.unclaimed = unclaimed & ~(myGain | theirGain);
      myGain &= ~(theirGain & iYield);
      theirGain &= ~(myGain & theyYield);
      strip.mine = mine | myGain;
      strip.theirs = theirs | theirGain;
      myGains |= myGain;
      myFood |= myGain & strip.food;
      myTails |= myGain & ~strip.open;
      theirGains |= theirGain;
      theirFood |= theirGain & strip.food;
      theirTails |= theirGain & ~strip.open;
      mineBefore = mine;
      theirsBefore = theirs;
    }
    const { mine, theirs } = this;
    if (myFood !== 0 && mine.foodAt === NEVER) mine.foodAt = step;
    if (theirFood !== 0 && theirs.foodAt === NEVER) theirs.foodAt = step;
    if (myTails !== 0 && mine.tailAt === NEVER) mine.tailAt = step;
    if (theirTails !== 0 && theirs.tailAt === NEVER) theirs.tailAt = step;
    if (myGains === 0 && iLive !== 0) mine.wait(step, this.#movesIn(true));
    if (theirGains === 0 && theyLive !== 0) theirs.wait(step, this.#movesIn(false));
  }

  /** The slow way to the cells beside each flood, for a board that wraps or is wide. */
  #lookAround(): void {
    const scratch = this.#scratch;
    const terrain = this.#terrain;
    const strips = this.#strips;
    const end = this.#end;
    for (let word = 0; word < strips.length; word++) scratch[word] = (strips[word] ?? end).mine;
    for (let word = 0; word < strips.length; word++) {
      (strips[word] ?? end).besideMine = terrain.beside(scratch, word);
    }
    for (let word = 0; word < strips.length; word++) scratch[word] = (strips[word] ?? end).theirs;
    for (let word = 0; word < strips.length; word++) {
      (strips[word] ?? end).besideTheirs = terrain.beside(scratch, word);
    }
  }

  /** Frees the segment of each snake that will be gone by `step`. */
  #drawBackTails({ snakes, me }: Position, step: number): void {
    for (let index = 0; index < snakes.length; index++) {
      const snake = snakes[index] ?? me;
      const at = snake.headAt + step - snake.length;
      if (snake.health === 0 || at < snake.tailAt || at > snake.headAt) continue;
      const cell = snake.trail[at] ?? 0;
      (this.#strips[cell >> 5] ?? this.#end).unclaimed |= 1 << cell;
    }
  }

  /** The most moves that a side's cells can hold, since it treads dark and light in turn. */
  #movesIn(isMine: boolean): number {
    const all = this.#count(isMine, false);
    const dark = this.#count(isMine, true);
    return Math.min(all - 1, 2 * Math.min(dark, all - dark));
  }

  #count(isMine: boolean, onlyDark: boolean): number {
    let count = 0;
    for (let strip = this.#first; strip !== this.#end; strip = strip.next) {
      count += countBits((isMine ? strip.mine : strip.theirs) & (onlyDark ? strip.dark : -1));
    }
    return count;
  }
}
