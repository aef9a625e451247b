import type { Lookahead } from "../../engine/lookahead.ts";
import { fleetThatAgrees } from "./rules/agreeing-fleet.ts";
import { untriedCells } from "./rules/chart.ts";
import type { Ship } from "./rules/ships.ts";
import type { Battleship, SeaView, Side, State } from "./rules/types.ts";

export const battleshipLookahead: Lookahead<Battleship> = {
  copy: ({ sides: [first, second], ...rest }) => ({
    ...rest,
    sides: [copyOf(first), copyOf(second)],
  }),

  legalMoves: ({ phase, shotsDue, enemy }) =>
    phase === "firing" && shotsDue === 1
      ? untriedCells(enemy).map((cell) => ({ fire: [cell] }))
      : undefined,

  /** A view does not say whose it is, so the viewer takes seat 0, and is to move. */
  imagine({ rules: setup, phase, own, enemy }, random) {
    const hidden = phase === "firing" ? fleetThatAgrees(setup, enemy, random) : enemy.ships;
    const turn = phase === "placing" && own.ships ? 1 : 0;
    const state: State = {
      setup,
      phase,
      turn,
      sides: [sideOf(own, own.ships), sideOf(enemy, hidden)],
    };
    return { setup, state };
  },
};

function copyOf({ ships, afloat, chart }: Side): Side {
  return sideOf({ ...chart, afloat, ships }, ships);
}

function sideOf({ grid, shots, afloat }: SeaView, ships: readonly Ship[] | null): Side {
  return { ships, afloat, chart: { grid: [...grid], shots: [...shots] } };
}
