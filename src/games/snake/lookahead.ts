import type { Lookahead } from "../../engine/lookahead.ts";
import { DIRECTIONS, OPPOSITE } from "../../field/maps/grid.ts";
import { START_LENGTH } from "../../field/maps/start.ts";
import { snakeRules } from "./rules/rules.ts";
import type { Setup, Snake } from "./rules/types.ts";

export const snakeLookahead: Lookahead<Snake> = {
  copy: (state) => ({ ...state, track: [...state.track], empty: state.empty.copy() }),

  legalMoves: ({ heading }) => DIRECTIONS.filter((direction) => direction !== OPPOSITE[heading]),

  /** Nothing is hidden but where food will fall, so this only lays the snake where it is. */
  imagine(view, random) {
    const { mapName: name, map: rows, speed, fairFood, length, heading, hunger, food } = view;
    const setup: Setup = { name, rows, wrap: false, speed, ...(fairFood && { fairFood }) };
    const { state } = snakeRules.start(setup, random);
    const { grid, empty } = state;
    for (const cell of state.track) empty.add(cell);
    for (const point of view.body) empty.remove(grid.cellAt(point));
    const known = [...view.body, ...view.trail].map((point) => grid.cellAt(point)).reverse();
    // The track's length counts the steps, though nothing reads what lies before the trail.
    const forgotten = new Array<number>(view.steps + START_LENGTH - known.length).fill(0);
    const track = forgotten.concat(known);
    const meal = food ? grid.cellAt(food) : undefined;
    return { setup, state: { ...state, track, length, heading, hunger, food: meal } };
  },
};
