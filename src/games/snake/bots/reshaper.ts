// Changes a circuit while the snake goes round it, until there is a safe way to the food.
//
// Every change is a detour: it leaves the circuit at the head, crosses free cells or none, and
// joins it again further on. Any detour is safe that leaves the circuit as long as the snake.
// Each lap is of one kind:
//
// - To *grow* is to take every detour that lengthens the circuit. One of equal length moves a hole,
//   and holes are moved towards the food. There they meet, and pairs of them can be taken in.
// - To *stir* is also to take, by chance, some that shorten it. That tries other doors and passages.
// - To *squeeze* is to move cells from the stretch that a bypass to the food would miss to the rest
//   of the circuit, until the rest can hold the snake by itself.

import type { Random } from "../../../engine/random.ts";
import type { Cell } from "../../../field/maps/grid.ts";
import { stretchToBypass } from "./bypass.ts";
import type { Circuit } from "./circuit.ts";
import type { Ground } from "./ground.ts";
import type { Timetable } from "./timetable.ts";

/** The cells that may be visited in looking for one detour. */
const REACH = 200;

/** The chances of taking a detour that gains nothing. Those for stirring are for a loss of 2 cells. */
const CHANCES = { holeAway: 0.2, stirShortCut: 0.02, stirDetour: 2, squeezeAnywhere: 0.1 };

interface Detour {
  /** Its last free cell, or the head if it is a short cut that has none. */
  readonly last: Cell;
  readonly added: number;
  readonly skipped: number;
}

const gainOf = ({ added, skipped }: Detour): number => added - skipped;

export class Reshaper {
  readonly #ground: Ground;
  readonly #snake: Timetable;
  readonly #circuit: Circuit;
  readonly #food: Cell;
  readonly #random: Random;
  readonly #fromFood: Int32Array;
  #isStirring = false;
  #squeezed = new Set<Cell>();
  #wayToFood: Cell[] | undefined;

  constructor(ground: Ground, snake: Timetable, circuit: Circuit, food: Cell, random: Random) {
    this.#ground = ground;
    this.#snake = snake;
    this.#circuit = circuit;
    this.#food = food;
    this.#random = random;
    ground.flood(food, () => "enter");
    this.#fromFood = ground.distance.slice();
  }

  /** Until this is first called, it only grows. */
  startLap(): void {
    const kind = this.#random.pick(["grow", "stir", "stir", "squeeze", "squeeze"]);
    this.#isStirring = kind === "stir";
    this.#squeezed = new Set(
      kind === "squeeze"
        ? stretchToBypass(this.#ground, this.#circuit, this.#food, this.#random)
        : [],
    );
  }

  /** Makes the changes for one step. It gives a way to the food, safe or not, if it saw one. */
  reshape(): Cell[] | undefined {
    this.#wayToFood = undefined;
    for (let detour = this.#findDetour(); detour; detour = this.#findDetour()) {
      const cells = this.#ground.pathTo(detour.last);
      this.#circuit.divert(cells, detour.skipped);
      for (const cell of cells) {
        if (this.#squeezed.has(this.#snake.head)) this.#squeezed.add(cell);
        else this.#squeezed.delete(cell);
      }
      if (gainOf(detour) <= 0) break;
    }
    return this.#wayToFood;
  }

  /** The first that gains, or else the best of the others that chance allows. */
  #findDetour(): Detour | undefined {
    const ground = this.#ground;
    const workLimit = ground.work + REACH;
    let best: Detour | undefined;
    ground.flood(this.#snake.head, (cell, last) => {
      if (ground.work > workLimit) return "stop";
      if (this.#circuit.has(cell)) {
        const skipped = this.#circuit.placeOf(cell);
        const detour = { last, added: ground.distance[last] ?? 0, skipped };
        const isBetter = !best || gainOf(detour) > gainOf(best);
        if (isBetter && this.#isAllowed(detour) && this.#isWanted(detour)) best = detour;
        return best && gainOf(best) > 0 ? "stop" : "pass";
      }
      if (cell !== this.#food) return this.#snake.isFree(cell) ? "enter" : "pass";
      this.#wayToFood ??= [...ground.pathTo(last), cell];
      return "pass";
    });
    return best;
  }

  /** A circuit that has the food on it keeps the food, and the room to eat it. */
  #isAllowed(detour: Detour): boolean {
    const circuit = this.#circuit;
    if (detour.added + detour.skipped === 0) return false;
    if (!circuit.has(this.#food)) return circuit.length + gainOf(detour) >= this.#snake.length;
    return gainOf(detour) > 0 && detour.skipped <= circuit.placeOf(this.#food);
  }

  #isWanted(detour: Detour): boolean {
    const gain = gainOf(detour);
    const isSqueezing = this.#squeezed.has(this.#snake.head);
    if (gain < 0) return isSqueezing ? this.#squeezes(detour) : this.#stirs(detour);
    if (isSqueezing && this.#isBesideTheRest(detour.last)) return false;
    if (gain > 0) return true;
    const newHole = this.#circuit.cellAt(detour.skipped - 1);
    const isNearer = (this.#fromFood[newHole] ?? 0) < (this.#fromFood[detour.last] ?? 0);
    return isNearer || this.#happens(CHANCES.holeAway);
  }

  /** Short cuts are to be had at almost every step, so they are taken far more seldom. */
  #stirs(detour: Detour): boolean {
    const chance = detour.added === 0 ? CHANCES.stirShortCut : CHANCES.stirDetour;
    return this.#isStirring && this.#happens((2 * chance) / -gainOf(detour));
  }

  /** It is best to let go of cells that the rest of the circuit can take in. */
  #squeezes({ skipped }: Detour): boolean {
    if (!this.#squeezed.has(this.#circuit.cellAt(skipped - 1))) return false;
    const sample = this.#circuit.cellAt(this.#random.below(skipped));
    return this.#isBesideTheRest(sample) || this.#happens(CHANCES.squeezeAnywhere);
  }

  #isBesideTheRest(cell: Cell): boolean {
    const isOfTheRest = (other: Cell): boolean =>
      this.#circuit.has(other) && !this.#squeezed.has(other);
    return this.#ground.beside(cell).some(isOfTheRest);
  }

  #happens(chance: number): boolean {
    return this.#random.fraction() < chance;
  }
}
