import * as v from "valibot";
import type { Arena } from "../../engine/arena/contest.ts";
import { wholeNumber } from "../../engine/json.ts";
import type { Match } from "../../engine/match.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { Seat } from "../../engine/rules.ts";
import type { SnakeMap } from "../../field/maps/grid.ts";
import { builtInMap } from "../../field/maps/maps.ts";
import { nameSchema, rowsSchema } from "../../field/maps/schemas.ts";
import { battlesnakeProtocol } from "./battlesnake/protocol.ts";
import { snakepitRulebook } from "./rulebook.ts";
import { type BoardSize, groundFor } from "./rules/boards.ts";
import { exitInWords } from "./rules/exits.ts";
import { DEFAULT_SPEED, DEFAULT_TIMEOUT_MS, FULL_HEALTH, SIDES, SNAKES } from "./rules/limits.ts";
import { viewSchema } from "./rules/schemas.ts";
import { groundLabel } from "./rules/scoring.ts";
import type { Setup, Snakepit } from "./rules/types.ts";

const STANDARD_BOARD = { width: 11, height: 11 };
/** A snake that does not win is credited with the share of this many turns that it lasted. */
const LONG_GAME = 300;

export interface SnakepitArenaOptions {
  /** The size of an open board, the name of one of Snake's levels, or a map of your own. */
  readonly board: BoardSize | string | SnakeMap;
  readonly wrap: boolean;
}

const side = wholeNumber(SIDES.min, SIDES.max);
const boardSchema = v.union([
  v.string(),
  v.object({ name: nameSchema, rows: rowsSchema }),
  v.object({ width: side, height: side }),
]);

export const snakepitArena: Arena<Snakepit, SnakepitArenaOptions> = {
  rulebook: snakepitRulebook,
  measure: "turns",
  progress: `of ${LONG_GAME} turns survived`,
  defaultGames: 100,
  mostSeats: SNAKES.max,
  timeoutMs: DEFAULT_TIMEOUT_MS,
  webProtocol: battlesnakeProtocol,
  exampleMove: "up",
  optionsSchema: v.object({
    board: v.optional(boardSchema, STANDARD_BOARD),
    wrap: v.optional(v.boolean(), false),
  }),
  briefingSchema: v.null(),
  viewSchema,
  async contest({ board, wrap }, seats = SNAKES.min) {
    const ground = groundFor(typeof board === "string" ? level(board) : board, wrap, seats);
    const setup: Setup = { ...ground, snakes: seats, firstTo: 1, speed: DEFAULT_SPEED };
    return {
      description: `${groundLabel(setup)}, ${seats} snakes`,
      briefing: null,
      seats,
      opponent: "hungry",
      // No game lasts so long: a snake must eat to live, and cannot outgrow the board.
      maxMoves: FULL_HEALTH * setup.rows.join("").length,
      setup: () => setup,
      measure: (match, seat) => (match.outcome()?.winner === seat ? match.moves.length : undefined),
      progress: (match, seat) => Math.min(1, turnsSurvived(match, seat) / LONG_GAME),
      ending(match, seat) {
        const exit = match.view(seat).snakes[seat]?.out;
        return exit ? (exit.reason ?? exitInWords(exit, () => "a rival")) : "was the last one left";
      },
    };
  },
};

function level(name: string): SnakeMap {
  const map = builtInMap(name);
  if (!map) throw new UsageProblem(`There is no level called "${name.slice(0, 40)}".`);
  return map;
}

function turnsSurvived({ events, moves }: Match<Snakepit>, seat: Seat): number {
  const exit = events.find((event) => event.type === "out" && event.seat === seat);
  return exit?.type === "out" ? exit.turn - 1 : moves.length;
}
