import type { Lookahead } from "../../engine/lookahead.ts";
import { DIRECTIONS } from "../../field/maps/grid.ts";
import { Board } from "./rules/board.ts";
import type { Setup, Snakepit, State } from "./rules/types.ts";

export const snakepitLookahead: Lookahead<Snakepit> = {
  // A position is never changed, only replaced.
  copy: (state) => ({
    ...state,
    places: [...state.places],
    wins: [...state.wins],
    longest: [...state.longest],
  }),

  legalMoves: () => [...DIRECTIONS],

  /** Nothing is hidden but where food will fall. Snakes that are already out share a place. */
  imagine({ mapName: name, map: rows, snakes, food, round, turn, wins, ...view }) {
    const { wrap, firstTo, speed, people } = view;
    const setup: Setup = { name, rows, wrap, snakes: snakes.length, firstTo, speed, people };
    const stillIn = snakes.filter(({ out }) => !out).length;
    const state: State = {
      setup,
      board: new Board(rows, wrap),
      position: { snakes, food },
      round,
      turn,
      places: snakes.map(({ out }) => (out ? stillIn + 1 : 1)),
      wins: [...wins],
      longest: snakes.map(({ body }) => body.length),
      isOver: false,
    };
    return { setup, state };
  },
};
