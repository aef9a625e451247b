// What the captain knows, memory included: a scan or a chart once seen stays in the view, even
// while its display is down. A Klingon's strength is never in it.

import { codeOf, total } from "./galaxy.ts";
import type { Grid, Position } from "./space.ts";
import type { Condition, State, View } from "./types.ts";

export const LOW_ENERGY = 999;

/** Everything is copied, so that no bot can reach the state through its view. */
export function viewOf(state: State): View {
  const { ship, here, galaxy } = state;
  const { scanned } = here;
  return {
    level: state.setup.level,
    movement: state.setup.movement,
    daysLeft: state.daysLeft,
    condition: conditionOf(state),
    ship: {
      ...ship,
      quadrant: copy(ship.quadrant),
      sector: copy(ship.sector),
      damage: { ...ship.damage },
    },
    klingonsAtStart: state.klingonsAtStart,
    klingonsLeft: total(galaxy, "klingons"),
    basesLeft: total(galaxy, "bases"),
    here: {
      scanned,
      klingons: here.klingons
        .filter(({ located }) => scanned || located)
        .map(({ sector, phaserDamage, torpedoHits }) => ({
          sector: copy(sector),
          phaserDamage,
          torpedoHits,
        })),
      base: scanned && here.base ? copy(here.base) : null,
      stars: scanned ? here.stars.map(copy) : [],
    },
    chart: galaxy.map((row) => row.map((quadrant) => (quadrant.charted ? codeOf(quadrant) : null))),
    route: state.route.map(copy),
    ending: state.ending,
  };
}

export function openViewOf(state: State): View {
  return { ...viewOf({ ...state, ...allSeen(state) }), isOpen: true };
}

/** A state's galaxy and quadrant, as if all had been scanned. */
export function allSeen<Cell, Here>(state: {
  readonly galaxy: Grid<Cell>;
  readonly here: Here;
}): { galaxy: Grid<Cell>; here: Here } {
  return {
    galaxy: state.galaxy.map((row) => row.map((quadrant) => ({ ...quadrant, charted: true }))),
    here: { ...state.here, scanned: true },
  };
}

function conditionOf({ ship, here }: State): Condition {
  if (ship.docked) return "docked";
  if (here.klingons.length > 0) return "red";
  return ship.energy < LOW_ENERGY ? "yellow" : "green";
}

export function copy({ row, column }: Position): Position {
  return { row, column };
}
