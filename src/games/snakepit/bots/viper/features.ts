// Describes a position in a few dozen numbers, most of them between 0 and 1, on a board of any size.

import { FULL_HEALTH } from "../../rules/limits.ts";
import { type Claim, NEVER } from "./claim.ts";
import type { Position, Snake } from "./position.ts";
import type { Territory } from "./territory.ts";

/** How much of a plain cell's worth a hazard has lost. */
const HAZARD_DISCOUNT = 0.7;
/** Food that is further than this, or is nobody's, is taken to be this far: more will fall. */
const FAR_FOOD = 20;

/** Where each feature of the whole position goes. A lead is in length, over the nearest rival. */
const WHOLE = {
  lead: 0,
  bigLead: 1,
  isLonger: 2,
  leadOverAll: 3,
  leadToCome: 4,
  nearness: 5,
  pressure: 6,
  rivals: 7,
  threats: 8,
  fullness: 9,
} as const;

/** The same for each side, from its start. "Their" cells are all rivals', and the rest the nearest's. */
const SIDE = {
  Cells: 0,
  Empty: 1,
  Inland: 2,
  Close: 3,
  Near: 4,
  Crowding: 5,
  Cramp: 6,
  WayOut: 7,
  Trapped: 8,
  Squeeze: 9,
  Meals: 10,
  NextMeal: 11,
  Catching: 12,
  Health: 13,
  Hunger: 14,
  AtWall: 15,
  Remote: 16,
} as const;

export const FEATURE_NAMES = [
  ...namesOf(WHOLE),
  ...namesOf(SIDE).map((name) => `my${name}` as const),
  ...namesOf(SIDE).map((name) => `their${name}` as const),
];
export const FEATURES = FEATURE_NAMES.length;
const MY_START = FEATURE_NAMES.indexOf("myCells");
const THEIR_START = FEATURE_NAMES.indexOf("theirCells");

/** Divides the board, and writes a value for each of `FEATURE_NAMES`. */
export function measure(position: Position, territory: Territory, values: Float64Array): void {
  const { me, terrain, rivalsLeft } = position;
  let nearest = me;
  let gap = NEVER;
  let longest = 0;
  let threats = 0;
  for (const snake of position.snakes) {
    if (snake === me || snake.health === 0) continue;
    longest = Math.max(longest, snake.length);
    if (snake.length >= me.length) threats++;
    const distance = terrain.distance(me.head, snake.head);
    if (distance >= gap) continue;
    gap = distance;
    nearest = snake;
  }
  const lead = me.length - nearest.length;
  const rivals = Math.max(1, rivalsLeft);
  territory.divide(position, lead);
  const { mine, theirs, area } = territory;

  values[WHOLE.lead] = squashed(lead, 2);
  values[WHOLE.bigLead] = Math.max(-1, Math.min(1, lead / 12));
  values[WHOLE.isLonger] = Math.sign(lead);
  values[WHOLE.leadOverAll] = squashed(me.length - longest, 4);
  values[WHOLE.leadToCome] = squashed(me.length + mine.meals - longest - theirs.meals / rivals, 2);

  values[WHOLE.nearness] = 2 / (gap + 1);
  values[WHOLE.pressure] = (2 * Math.sign(lead)) / (gap + 1);
  values[WHOLE.rivals] = 1 - 1 / rivals;
  values[WHOLE.threats] = threats / rivals;
  values[WHOLE.fullness] = 2 * Math.min(1, (me.length + nearest.length) / terrain.area);

  measureSide(position, me, mine, lead, area, values, MY_START);
  measureSide(position, nearest, theirs, -lead, area, values, THEIR_START);
}

function measureSide(
  { terrain }: Position,
  snake: Snake,
  claim: Claim,
  lead: number,
  area: number,
  values: Float64Array,
  start: number,
): void {
  // Its territory.
  const worth = 1 - (HAZARD_DISCOUNT * claim.hazards) / Math.max(1, claim.cells);
  const share = (2 * worth) / area;
  values[start + SIDE.Cells] = share * claim.cells;
  values[start + SIDE.Empty] = share * claim.empty;
  values[start + SIDE.Inland] = share * claim.inland;
  values[start + SIDE.Close] = Math.min(claim.close, 12) / 10;
  values[start + SIDE.Near] = Math.min(claim.near, 50) / 30;

  // Its risk of being shut in.
  values[start + SIDE.Crowding] = snake.length / (snake.length + worth * claim.cells);
  values[start + SIDE.Cramp] = 5 / (5 + worth * claim.empty);
  values[start + SIDE.WayOut] = 4 / (claim.tailAt + 3);
  values[start + SIDE.Trapped] = claim.slack < 0 ? 1 : 0;
  values[start + SIDE.Squeeze] = 4 / (Math.max(0, claim.slack) + 4);

  // Its food.
  const stepCost = 1 + (terrain.damage[snake.head] ?? 0);
  const spareHealth = snake.health - Math.min(claim.foodAt, FAR_FOOD) * stepCost;
  values[start + SIDE.Meals] = squashed(claim.meals, 2);
  values[start + SIDE.NextMeal] = 2 / (claim.foodAt + 1);
  values[start + SIDE.Catching] = claim.meals > 0 && (lead === 0 || lead === -1) ? 1 : 0;
  values[start + SIDE.Health] = snake.health / FULL_HEALTH;
  values[start + SIDE.Hunger] = 5 / (Math.max(0, spareHealth) + 5);

  // Where its head is.
  values[start + SIDE.AtWall] = terrain.isInland(snake.head) ? 0 : 1;
  values[start + SIDE.Remote] = terrain.remoteness(snake.head);
}

/** Between -1 and 1, and half way there at `half`. */
function squashed(value: number, half: number): number {
  return value / (Math.abs(value) + half);
}

/** In the order of their places. */
function namesOf<Name extends string>(places: Readonly<Record<Name, number>>): Name[] {
  const names: Name[] = [];
  for (const name in places) names[places[name]] = name;
  return names;
}
