import { type Cell, DIRECTIONS, type Direction, type Point } from "../../../field/maps/grid.ts";
import { Board } from "../rules/board.ts";
import { headOf, isIn } from "../rules/turn.ts";
import type { PitSnake, View } from "../rules/types.ts";

export interface Step {
  readonly direction: Direction;
  readonly to: Cell;
}

/** Working out a board's exits costs more than a move does, so they are kept from turn to turn. */
const boards = new WeakMap<View["map"], Board>();

/** What a snake can tell at a glance about the next turn. */
export class Surroundings {
  readonly board: Board;
  readonly me: PitSnake;
  readonly rivals: readonly PitSnake[];
  readonly food: ReadonlySet<Cell>;
  /** Every segment but the last of each snake, which is leaving. */
  readonly #bodies: ReadonlySet<Cell>;
  readonly #damage = new Map<Cell, number>();

  constructor({ map, wrap, snakes, you, food, hazards }: View) {
    const me = snakes[you];
    if (!me) throw new RangeError("The view has no snake of its own.");
    const known = boards.get(map);
    this.board = known?.wrap === wrap ? known : new Board(map, wrap);
    boards.set(map, this.board);
    this.me = me;
    this.rivals = snakes.filter((snake) => snake !== me && isIn(snake));
    this.food = new Set(this.#cells(food));
    this.#bodies = new Set(
      this.#cells(snakes.filter(isIn).flatMap(({ body }) => body.slice(0, -1))),
    );
    for (const cell of this.#cells(hazards?.cells ?? [])) {
      this.#damage.set(cell, (this.#damage.get(cell) ?? 0) + (hazards?.damage ?? 0));
    }
  }

  /** What a hazard there would take. Food makes up for it. */
  damageAt(cell: Cell): number {
    return this.food.has(cell) ? 0 : (this.#damage.get(cell) ?? 0);
  }

  /** Whether a body is there, or a hazard that would take all the health that is left. */
  isBarred(cell: Cell): boolean {
    return this.#bodies.has(cell) || this.damageAt(cell) >= this.me.health;
  }

  /** The moves that are not certain death. */
  survivableSteps(): Step[] {
    const { board, me } = this;
    return DIRECTIONS.flatMap((direction) => {
      const point = board.ahead(headOf(me), direction);
      const to = board.grid.cellAt(point);
      const starves = !this.food.has(to) && me.health - 1 - this.damageAt(to) <= 0;
      return board.isOpen(point) && !this.isBarred(to) && !starves ? [{ direction, to }] : [];
    });
  }

  #cells(points: readonly Point[]): Cell[] {
    return points.map((point) => this.board.grid.cellAt(point));
  }
}
