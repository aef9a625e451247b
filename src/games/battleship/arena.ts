import * as v from "valibot";
import { findBot } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import { battleshipRulebook } from "./rulebook.ts";
import { playableSetup } from "./rules/random-fleet.ts";
import { fleetSchema, sideSchema, viewSchema } from "./rules/schemas.ts";
import { describeSetup, type Setup, STANDARD_SETUP } from "./rules/setup.ts";
import type { Battleship } from "./rules/types.ts";

export interface BattleshipArenaOptions extends Partial<Omit<Setup, "solo">> {
  /** A built-in bot to duel. Without one, the bot fires at a uniformly random fleet. */
  readonly against?: string;
}

export const battleshipArena: Arena<Battleship, BattleshipArenaOptions> = {
  rulebook: battleshipRulebook,
  measure: "shots",
  progress: "of the fleet hit",
  defaultGames: 1000,
  mostSeats: 2,
  exampleMove: { fire: [{ row: 0, column: 0 }] },
  optionsSchema: v.partial(
    v.object({
      width: sideSchema,
      height: sideSchema,
      fleet: fleetSchema,
      salvo: v.boolean(),
      noTouch: v.boolean(),
      against: v.string(),
    }),
  ),
  briefingSchema: v.null(),
  viewSchema,

  async contest(options, seats = options.against === undefined ? 1 : 2) {
    const { against } = options;
    const setup = playableSetup({
      width: options.width ?? STANDARD_SETUP.width,
      height: options.height ?? STANDARD_SETUP.height,
      fleet: options.fleet ?? STANDARD_SETUP.fleet,
      salvo: options.salvo ?? false,
      noTouch: options.noTouch ?? false,
      solo: seats === 1,
    });
    const opponent = against === undefined ? undefined : findBot(battleshipRulebook, against).name;
    const cells = setup.width * setup.height;
    const shipCells = setup.fleet.reduce((sum, length) => sum + length, 0);
    return {
      description: describeSetup(setup) + (setup.solo ? ", against random fleets" : ""),
      briefing: null,
      seats,
      opponent,
      maxMoves: cells + 1,
      setup: () => setup,
      measure: (match, seat) => match.score(seat) ?? undefined,
      // A duel is told by who won it.
      ...(setup.solo && { penalty: cells + 1 }),
      progress(match, seat) {
        const { shots } = match.view(seat).enemy;
        return shots.filter(({ result }) => result !== "miss").length / shipCells;
      },
      ending: (match, seat) =>
        match.outcome()?.winner === seat ? "sank the whole fleet" : "had its fleet sunk",
    };
  },
};
