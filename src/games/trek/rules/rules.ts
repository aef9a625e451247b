// Trek, by the rules of Li-Chen Wang's Tiny Trek (1976). Destroy every Klingon in the galaxy
// within 30 days. Only warping takes time. Energy pays for warps and phasers and absorbs the
// enemy's fire; a starbase restores it, with the torpedoes and every damaged device.

import type { Random } from "../../../engine/random.ts";
import { type Outcome, Refused, type TurnRules } from "../../../engine/rules.ts";
import { noDamage } from "./damage.ts";
import { FIRST_MISSION_START } from "./first-mission.ts";
import { makeGalaxy, randomLocation, total } from "./galaxy.ts";
import { formatMove, parseMove } from "./moves.ts";
import { firePhasers } from "./phasers.ts";
import { emptyLayout, enterQuadrant } from "./quadrant.ts";
import { readOut } from "./readouts.ts";
import { MISSION_DAYS } from "./score.ts";
import { fireTorpedo } from "./torpedoes.ts";
import { MAX_ENERGY, MAX_TORPEDOES, resolveTurn } from "./turn.ts";
import type { Ending, Event, Move, Setup, State, Trek } from "./types.ts";
import { openViewOf, viewOf } from "./view.ts";
import { engageWarp } from "./warp.ts";

export const OUTCOMES: Readonly<Record<Ending, Outcome>> = {
  won: { winner: 0, reason: "destroyed every Klingon" },
  outOfTime: { winner: null, reason: "ran out of time" },
  destroyed: { winner: null, reason: "destroyed by Klingon fire" },
};

export const trekRules: TurnRules<Trek> = {
  seats: () => 1,
  toMove: () => 0,
  start,
  play,
  view: viewOf,
  openView: openViewOf,
  outcome: ({ ending }) => (ending ? OUTCOMES[ending] : undefined),
  parseMove,
  formatMove,
};

function start(setup: Setup, random: Random): { state: State; events: Event[] } {
  const galaxy = makeGalaxy(setup.level, random);
  const location = setup.level === "first-mission" ? FIRST_MISSION_START : randomLocation(random);
  const state: State = {
    setup,
    galaxy,
    klingonsAtStart: total(galaxy, "klingons"),
    ship: {
      ...location,
      energy: MAX_ENERGY,
      torpedoes: MAX_TORPEDOES,
      damage: noDamage(),
      docked: true, // So that starting beside a base is not announced as a docking.
      casualties: 0,
    },
    route: [],
    here: emptyLayout(),
    daysLeft: MISSION_DAYS,
    ending: null,
  };
  const events: Event[] = [
    { type: "briefed", klingons: state.klingonsAtStart, bases: total(galaxy, "bases") },
    enterQuadrant(state, location, random),
    ...resolveTurn(state, random),
  ];
  return { state, events };
}

function play(state: State, move: Move, random: Random): Event[] | Refused {
  const thenResolveTurn = (events: Event[] | Refused) =>
    events instanceof Refused ? events : [...events, ...resolveTurn(state, random)];

  switch (move.type) {
    case "warp":
      return thenResolveTurn(engageWarp(state, move, random));
    case "torpedo":
      return thenResolveTurn(fireTorpedo(state, move.course, random));
    case "phasers":
      return thenResolveTurn(firePhasers(state, move.energy));
    default:
      return readOut(state, move.type);
  }
}
