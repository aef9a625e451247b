// After firing, the Klingons move. Cruisers stand off, where phasers are weak and torpedoes can be
// dodged, and commanders close in. A crippled cruiser runs for the edge, and escapes from there.
// A raider fires on one turn and slips away cloaked on the next.

import type { Random } from "../../../../engine/random.ts";
import { least } from "../../rules/arithmetic.ts";
import { thingAt } from "../../rules/quadrant.ts";
import {
  blockAround,
  cellAt,
  GRID_SIZE,
  isOnGrid,
  isSame,
  type Offset,
  type Position,
  shifted,
  squaredDistance,
  stepsBetween,
} from "../../rules/space.ts";
import { willFlee } from "./enemy-fire.ts";
import { hasRoom } from "./fleet.ts";
import type { CareerEvent, CareerKlingon, CareerState, Kind } from "./types.ts";

/** The distance that each kind tries to keep, in sectors. */
const FAVOURED_RANGE: Readonly<Record<Kind, number>> = { cruiser: 5, commander: 2, raider: 4 };
const STEPS_IN_BATTLE = 1;
/** Of one that is fleeing or cloaked. */
const STEPS_AT_SPEED = 2;
/** A raider within this many steps shows through its cloak. */
const CLOAK_STEPS = 2;

const WAYS_OUT: readonly Offset[] = [
  { east: 0, south: -1 },
  { east: 1, south: 0 },
  { east: 0, south: 1 },
  { east: -1, south: 0 },
];

export function klingonsMove(state: CareerState, random: Random): CareerEvent[] {
  return [...state.here.klingons].flatMap((klingon) => {
    if (klingon.kind === "raider") return stalk(state, klingon, random);
    if (willFlee(klingon)) return flee(state, klingon, random);
    return moveInSight(state, klingon, STEPS_IN_BATTLE, outOfPlace(state, klingon), random);
  });
}

/** Notes who can be seen now, and reports each raider for which that has changed. */
export function keepWatch({ ship, here }: CareerState): CareerEvent[] {
  const events: CareerEvent[] = [];
  for (const klingon of here.klingons) {
    const { kind, exposed, sector, lastSeen } = klingon;
    const shows = kind !== "raider" || exposed || stepsBetween(ship.sector, sector) <= CLOAK_STEPS;
    if (shows && !klingon.visible) events.push({ type: "raiderAppeared", sector });
    if (!shows && klingon.visible && lastSeen) {
      events.push({ type: "raiderVanished", sector: lastSeen });
    }
    klingon.visible = shows;
    if (shows) klingon.lastSeen = sector;
  }
  return events;
}

type Drawback = (sector: Position) => number;

function outOfPlace({ ship }: CareerState, { kind }: CareerKlingon): Drawback {
  return (sector) =>
    Math.abs(Math.round(Math.sqrt(squaredDistance(sector, ship.sector))) - FAVOURED_RANGE[kind]);
}

function stalk(state: CareerState, raider: CareerKlingon, random: Random): CareerEvent[] {
  raider.exposed = !raider.exposed;
  if (raider.exposed) return [];
  const from = raider.sector;
  step(state, raider, STEPS_AT_SPEED, outOfPlace(state, raider), random);
  raider.visible = false;
  return [{ type: "raiderVanished", sector: from }];
}

/** It always turns to run before it escapes, so the captain has one more shot. */
function flee(state: CareerState, klingon: CareerKlingon, random: Random): CareerEvent[] {
  const { sector } = klingon;
  const ways = WAYS_OUT.filter((way) => isRefuge(state, shifted(klingon.quadrant, way)));
  const way = least(ways, (each) => stepsToEdge(sector, each));
  if (!way) {
    klingon.stance = "cornered";
    return [];
  }
  const wasFleeing = klingon.stance === "fleeing";
  if (wasFleeing && stepsToEdge(sector, way) === 0) {
    return [escapeTo(state, klingon, shifted(klingon.quadrant, way))];
  }
  klingon.stance = "fleeing";
  const run = moveInSight(state, klingon, STEPS_AT_SPEED, (to) => stepsToEdge(to, way), random);
  return wasFleeing ? run : [{ type: "klingonFleeing", sector }, ...run];
}

function isRefuge(state: CareerState, quadrant: Position): boolean {
  if (!isOnGrid(quadrant)) return false;
  return cellAt(state.galaxy, quadrant).bases === 0 && hasRoom(state, quadrant);
}

function stepsToEdge({ row, column }: Position, { east, south }: Offset): number {
  if (east !== 0) return east > 0 ? GRID_SIZE - column : column - 1;
  return south > 0 ? GRID_SIZE - row : row - 1;
}

/** The sensors follow it, and so chart where it goes. */
function escapeTo(state: CareerState, klingon: CareerKlingon, quadrant: Position): CareerEvent {
  klingon.quadrant = quadrant;
  klingon.stance = "cornered";
  state.here.klingons = state.here.klingons.filter((other) => other !== klingon);
  cellAt(state.galaxy, quadrant).charted = true;
  return { type: "klingonEscaped", sector: klingon.sector, quadrant };
}

function moveInSight(
  state: CareerState,
  klingon: CareerKlingon,
  steps: number,
  drawback: Drawback,
  random: Random,
): CareerEvent[] {
  const from = klingon.sector;
  step(state, klingon, steps, drawback, random);
  return isSame(from, klingon.sector) ? [] : [{ type: "klingonMoved", from, to: klingon.sector }];
}

/** Each step is to the best of the free sectors around, or none. Chance settles a tie. */
function step(
  { ship, here }: CareerState,
  klingon: CareerKlingon,
  steps: number,
  drawback: Drawback,
  random: Random,
): void {
  for (let taken = 0; taken < steps; taken++) {
    const free = blockAround(klingon.sector).filter(
      (to) => !isSame(to, ship.sector) && !thingAt(here, to),
    );
    const choices = [klingon.sector, ...free];
    const best = Math.min(...choices.map(drawback));
    klingon.sector = random.pick(choices.filter((to) => drawback(to) === best));
  }
}
