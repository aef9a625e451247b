// Trek's career: the classic galaxy, scans and courses, under deeper rules in the tradition of
// Super Star Trek. Destroy every Klingon before the days run out.

import type { Random } from "../../../../engine/random.ts";
import { Refused, type TurnRules } from "../../../../engine/rules.ts";
import { noDamage } from "../../rules/damage.ts";
import { randomPosition } from "../../rules/galaxy.ts";
import { readOut } from "../../rules/readouts.ts";
import { OUTCOMES } from "../../rules/rules.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import type { Readout } from "../../rules/types.ts";
import { deal } from "./deal.ts";
import { travel } from "./engines.ts";
import { formatCareerMove, parseCareerMove } from "./moves.ts";
import { enterQuadrant } from "./quadrant.ts";
import { RANKS } from "./ranks.ts";
import { setShields } from "./shields.ts";
import { rest } from "./time.ts";
import { isQuick, resolveTurn } from "./turn.ts";
import type { Career, CareerEvent, CareerMove, CareerSetup, CareerState } from "./types.ts";
import { openViewOf, viewOf } from "./view.ts";
import { CAREER_TORPEDOES, firePhasers, fireTorpedo } from "./weapons.ts";

export const careerRules: TurnRules<Career> = {
  seats: () => 1,
  toMove: () => 0,
  start,
  play,
  view: viewOf,
  openView: openViewOf,
  outcome: ({ ending }) => (ending ? OUTCOMES[ending] : undefined),
  parseMove: parseCareerMove,
  formatMove: formatCareerMove,
};

function start({ rank }: CareerSetup, random: Random) {
  const mission = RANKS[rank];
  const { galaxy, fleet, home } = deal(mission, random);
  const location = { quadrant: home, sector: randomPosition(random) };
  const state: CareerState = {
    rank,
    galaxy,
    klingonsAtStart: fleet.length,
    ship: {
      ...location,
      energy: MAX_ENERGY,
      shields: 0,
      torpedoes: CAREER_TORPEDOES,
      damage: noDamage(),
      docked: true, // So that starting beside the base is not announced as a docking.
      casualties: 0,
      hasQuickOrder: true,
    },
    route: [],
    fleet,
    here: { klingons: [], base: null, stars: [], scanned: false },
    sieges: [],
    basesLost: 0,
    daysLeft: mission.days,
    ending: null,
  };
  const events: CareerEvent[] = [
    { type: "briefed", rank, klingons: fleet.length, bases: mission.bases, days: mission.days },
    enterQuadrant(state, location, random),
    ...resolveTurn(state, false, random),
  ];
  return { state, events };
}

function play(state: CareerState, move: CareerMove, random: Random): CareerEvent[] | Refused {
  if (isReadout(move)) return readOut(state, move.type);
  const wasQuick = isQuick(state.ship, move);
  const events = carryOut(state, move, random);
  return events instanceof Refused ? events : [...events, ...resolveTurn(state, wasQuick, random)];
}

export function isReadout(move: CareerMove): move is Readout {
  return ["scan", "long", "galaxy", "report"].includes(move.type);
}

function carryOut(
  state: CareerState,
  order: Exclude<CareerMove, Readout>,
  random: Random,
): CareerEvent[] | Refused {
  switch (order.type) {
    case "warp":
    case "impulse":
      return travel(state, order, random);
    case "shields":
      return setShields(state, order.energy);
    case "rest":
      return rest(state, order.days, random);
    case "torpedo":
      return fireTorpedo(state, order.course, random);
    case "phasers":
      return firePhasers(state, order.energy);
  }
}
