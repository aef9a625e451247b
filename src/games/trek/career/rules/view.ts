// What the captain knows. A charted quadrant stays under watch, so its code is always current.
// Of a cloaked raider the view holds only where it was last seen, and nothing until it is met.

import { sum } from "../../rules/arithmetic.ts";
import { codeOf } from "../../rules/galaxy.ts";
import { cellAt, isSame } from "../../rules/space.ts";
import type { Condition } from "../../rules/types.ts";
import { allSeen, copy, LOW_ENERGY } from "../../rules/view.ts";
import { isBesieged } from "./commanders.ts";
import { showsOnChart } from "./fleet.ts";
import { RANKS } from "./ranks.ts";
import type { CareerContact, CareerKlingon, CareerState, CareerView, Tracked } from "./types.ts";

/** Everything is copied, so that no bot can reach the state through its view. */
export function viewOf(state: CareerState): CareerView {
  const { rank, ship, here, galaxy } = state;
  const { scanned } = here;
  return {
    level: "normal",
    movement: "exact",
    rank,
    daysAtStart: RANKS[rank].days,
    daysLeft: state.daysLeft,
    condition: conditionOf(state),
    ship: {
      ...ship,
      quadrant: copy(ship.quadrant),
      sector: copy(ship.sector),
      damage: { ...ship.damage },
    },
    klingonsAtStart: state.klingonsAtStart,
    klingonsLeft: state.fleet.length,
    basesLeft: sum(galaxy.map((row) => sum(row.map(({ bases }) => bases)))),
    basesLost: state.basesLost,
    here: {
      scanned,
      klingons: here.klingons.filter(({ visible }) => visible).map(contactOf),
      base: scanned && here.base ? copy(here.base) : null,
      stars: scanned ? here.stars.map(copy) : [],
    },
    echoes: here.klingons.flatMap(({ visible, lastSeen, strength }) =>
      !visible && lastSeen ? [{ lastSeen: copy(lastSeen), strength }] : [],
    ),
    chart: chartOf(state),
    commandersLeft: state.fleet.filter(({ kind }) => kind === "commander").length,
    tracked: trackedIn(state),
    sieges: state.sieges.map(({ quadrant, fallsAt }) => ({ quadrant: copy(quadrant), fallsAt })),
    route: state.route.map(copy),
    ending: state.ending,
  };
}

export function openViewOf(state: CareerState): CareerView {
  const uncloaked = (klingon: CareerKlingon): CareerKlingon => ({
    ...klingon,
    visible: true,
    lastSeen: klingon.sector,
  });
  const { galaxy, here } = allSeen(state);
  const klingons = here.klingons.map(uncloaked);
  const open = { galaxy, here: { ...here, klingons }, fleet: state.fleet.map(uncloaked) };
  return { ...viewOf({ ...state, ...open }), isOpen: true };
}

function contactOf(klingon: CareerKlingon): CareerContact {
  const { kind, strength, fullStrength, stance, exposed, phaserDamage, torpedoHits } = klingon;
  const sector = copy(klingon.sector);
  return { sector, kind, strength, fullStrength, stance, exposed, phaserDamage, torpedoHits };
}

function chartOf({ galaxy, fleet }: CareerState): CareerView["chart"] {
  const counts = galaxy.map((row) =>
    row.map(({ bases, stars, charted }) => ({ klingons: 0, bases, stars, charted })),
  );
  for (const { quadrant } of fleet.filter(showsOnChart)) cellAt(counts, quadrant).klingons++;
  return counts.map((row) => row.map((quadrant) => (quadrant.charted ? codeOf(quadrant) : null)));
}

function trackedIn(state: CareerState): Tracked[] {
  const { fleet, galaxy, ship } = state;
  return fleet
    .filter(({ kind, lastSeen }) => kind === "commander" || lastSeen !== null)
    .filter(({ quadrant }) => cellAt(galaxy, quadrant).charted && !isSame(quadrant, ship.quadrant))
    .map(({ quadrant, kind, strength, sailsAt }) => {
      const tracked = { quadrant: copy(quadrant), kind, strength };
      return kind === "commander" && !isBesieged(state, quadrant)
        ? { ...tracked, sailsAt }
        : tracked;
    });
}

function conditionOf({ ship, here }: CareerState): Condition {
  if (here.klingons.some(showsOnChart)) return "red";
  if (ship.docked) return "docked";
  return ship.energy + ship.shields < LOW_ENERGY ? "yellow" : "green";
}
