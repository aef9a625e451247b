import type { Steering } from "../../engine/person.ts";
import type { Seat } from "../../engine/rules.ts";
import { DIRECTIONS, type Direction } from "../../field/maps/grid.ts";
import { TurnQueue } from "../../field/turn-queue.ts";
import { Board } from "./rules/board.ts";
import { headOf } from "./rules/turn.ts";
import type { Snakepit, View } from "./rules/types.ts";

/** As in Snake, but that a snake which has yet to move can set out any way. */
export class PitSteering implements Steering<Snakepit> {
  readonly #turns = new TurnQueue();
  #firstMove: Direction | undefined;

  add(turn: Direction, view: View): void {
    const heading = view.snakes[view.you]?.lastMove ?? this.#firstMove;
    if (heading) this.#turns.add(turn, { heading });
    else this.#firstMove = turn;
  }

  next(view: View): Direction {
    const first = this.#firstMove;
    this.#firstMove = undefined;
    return first ?? this.#turns.next({ heading: headingOf(view, view.you) });
  }

  clear(): void {
    this.#turns.clear();
    this.#firstMove = undefined;
  }
}

/** The way that a snake goes if nobody steers. At the start, that is its longest clear run. */
export function headingOf(
  { snakes, map, wrap }: Pick<View, "snakes" | "map" | "wrap">,
  seat: Seat,
): Direction {
  const snake = snakes[seat];
  if (!snake || snake.lastMove) return snake?.lastMove ?? "up";
  const board = new Board(map, wrap);
  const run = (direction: Direction): number => {
    let [steps, point] = [0, board.ahead(headOf(snake), direction)];
    while (board.isOpen(point) && steps < board.grid.width) {
      [steps, point] = [steps + 1, board.ahead(point, direction)];
    }
    return steps;
  };
  return DIRECTIONS.reduce((best, direction) => (run(direction) > run(best) ? direction : best));
}
