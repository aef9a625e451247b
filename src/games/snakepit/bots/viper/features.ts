// Describes a position in a few dozen numbers, most of them between 0 and 1, on a board of any size.

import { FULL_HEALTH } from "../../rules/limits.ts";
import { type Claim, NEVER } from "./claim.ts";
import type { Position, Snake } from "./position.ts";
import type { Territory } from "./territory.ts";

/** In the order in which they are measured. "Their" cells are all rivals', and the rest the nearest's. */
const OF_EACH_SIDE = [
  "Cells",
  "Empty",
  "Inland",
  "Crowding",
  "Cramp",
  "Close",
  "Near",
  "Meals",
  "NextMeal",
  "WayOut",
  "Trapped",
  "Squeeze",
  "Health",
  "Hunger",
  "AtWall",
  "Remote",
  "Catching",
] as const;

export const FEATURE_NAMES = [
  ...OF_EACH_SIDE.map((name) => `my${name}` as const),
  ...OF_EACH_SIDE.map((name) => `their${name}` as const),
  "leadOverAll",
  "lead",
  "isLonger",
  "pressure",
  "nearness",
  "fullness",
  "rivals",
  "bigLead",
  "leadToCome",
  "threats",
] as const;

export const FEATURES = FEATURE_NAMES.length;

/** How much of a plain cell's worth a hazard has lost. */
const HAZARD_DISCOUNT = 0.7;
/** Food that is further than this, or is nobody's, is taken to be this far: more will fall. */
const FAR_FOOD = 20;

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
  territory.divide(position, lead);
  const { mine, theirs, area } = territory;
  measureSide(position, me, mine, lead, area, values, 0);
  measureSide(position, nearest, theirs, -lead, area, values, OF_EACH_SIDE.length);

  const rivals = Math.max(1, rivalsLeft);
  let at = 2 * OF_EACH_SIDE.length;
  values[at++] = squashed(me.length - longest, 4);
  values[at++] = squashed(lead, 2);
  values[at++] = Math.sign(lead);
  values[at++] = (2 * Math.sign(lead)) / (gap + 1);
  values[at++] = 2 / (gap + 1);
  values[at++] = 2 * Math.min(1, (me.length + nearest.length) / terrain.area);
  values[at++] = 1 - 1 / rivals;
  values[at++] = Math.max(-1, Math.min(1, lead / 12));
  values[at++] = squashed(me.length + mine.meals - longest - theirs.meals / rivals, 2);
  values[at++] = threats / rivals;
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
  const worth = 1 - (HAZARD_DISCOUNT * claim.hazards) / Math.max(1, claim.cells);
  const share = (2 * worth) / area;
  const stepCost = 1 + (terrain.damage[snake.head] ?? 0);
  const spareHealth = snake.health - Math.min(claim.foodAt, FAR_FOOD) * stepCost;
  let at = start;
  values[at++] = share * claim.cells;
  values[at++] = share * claim.empty;
  values[at++] = share * claim.inland;
  values[at++] = snake.length / (snake.length + worth * claim.cells);
  values[at++] = 5 / (5 + worth * claim.empty);
  values[at++] = Math.min(claim.close, 12) / 10;
  values[at++] = Math.min(claim.near, 50) / 30;
  values[at++] = squashed(claim.meals, 2);
  values[at++] = 2 / (claim.foodAt + 1);
  values[at++] = 4 / (claim.tailAt + 3);
  values[at++] = claim.slack < 0 ? 1 : 0;
  values[at++] = 4 / (Math.max(0, claim.slack) + 4);
  values[at++] = snake.health / FULL_HEALTH;
  values[at++] = 5 / (Math.max(0, spareHealth) + 5);
  values[at++] = terrain.isInland(snake.head) ? 0 : 1;
  values[at++] = terrain.remoteness(snake.head);
  values[at++] = claim.meals > 0 && (lead === 0 || lead === -1) ? 1 : 0;
}

/** Between -1 and 1, and half way there at `half`. */
function squashed(value: number, half: number): number {
  return value / (Math.abs(value) + half);
}
