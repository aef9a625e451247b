// The order in which moves are tried. The sooner the best comes, the more alpha-beta can skip.

import type { Move } from "./moves.ts";
import type { Position } from "./position.ts";

/** Remembers how each step from each cell has done, for viper and for its rivals. */
export class Ordering {
  readonly #merits: Int32Array;

  constructor(cells: number) {
    this.#merits = new Int32Array(8 * cells);
  }

  /** Brings the most promising move from `index` on to `index`: `hint`, if it is there. */
  pick(position: Position, moves: Int32Array, index: number, count: number, hint: Move): Move {
    let bestAt = index;
    let bestMerit = Number.NEGATIVE_INFINITY;
    for (let at = index; at < count; at++) {
      const move = moves[at] ?? 0;
      if (move === hint) {
        bestAt = at;
        break;
      }
      const merit = this.#merits[slotOf(position, move)] ?? 0;
      if (merit <= bestMerit) continue;
      bestMerit = merit;
      bestAt = at;
    }
    const move = moves[bestAt] ?? 0;
    moves[bestAt] = moves[index] ?? 0;
    moves[index] = move;
    return move;
  }

  /** Promotes `best`, and demotes the moves that were tried before it. Old merit fades. */
  learn(position: Position, moves: Int32Array, best: Move, depth: number): void {
    for (let at = 0; at < moves.length; at++) {
      const move = moves[at] ?? 0;
      const slot = slotOf(position, move);
      const merit = this.#merits[slot] ?? 0;
      this.#merits[slot] = merit - (merit >> 3) + (move === best ? 64 : -64) * depth;
      if (move === best) return;
    }
  }
}

function slotOf({ snakes }: Position, move: Move): number {
  return 8 * (snakes[move >> 2]?.head ?? 0) + (move < 4 ? 0 : 4) + (move & 3);
}
