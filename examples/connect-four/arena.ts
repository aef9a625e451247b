import * as v from "valibot";
import type { Arena } from "../../src/engine/arena/contest.ts";
import { rulebook } from "./rulebook.ts";
import { COLUMNS, type ConnectFour, ROWS } from "./rules.ts";

export const arena: Arena<ConnectFour, object> = {
  rulebook,
  measure: "discs",
  progress: "of the board filled",
  defaultGames: 100,
  mostSeats: 2,
  exampleMove: 3,
  optionsSchema: v.object({}),
  briefingSchema: v.null(),
  viewSchema: v.array(v.array(v.number())),
  contest: async () => ({
    description: "standard",
    briefing: null,
    seats: 2,
    opponent: "blocker",
    maxMoves: COLUMNS * ROWS,
    setup: () => null,
    measure: (match, seat) => match.score(seat) ?? undefined,
    progress: (match) => match.moves.length / (COLUMNS * ROWS),
  }),
};
