// The coach, whose hints cost nothing. It sees an Ensign through the whole mission by rules of
// thumb, and a Captain from each fight to the next. At other ranks it speaks only of that rank's
// new thing, and of a base in danger. It tries each order on the computer before it teaches it.

import { count } from "../../../../ui/text.ts";
import { least } from "../../rules/arithmetic.ts";
import { damagedDevices } from "../../rules/damage.ts";
import {
  allPositions,
  formatPosition,
  type Position,
  squaredDistance,
  stepsBetween,
} from "../../rules/space.ts";
import type { Lesson } from "../../wording/coach.ts";
import { careerSureKills, isInBattle } from "../computer/prediction.ts";
import { willFlee } from "../rules/enemy-fire.ts";
import { CRUISING_FACTOR, MAX_FACTOR, QUICK_DISTANCE } from "../rules/engines.ts";
import { FIRST_RANK } from "../rules/ranks.ts";
import type { CareerEvent, CareerView } from "../rules/types.ts";
import { CAREER_TORPEDOES, POINT_BLANK } from "../rules/weapons.ts";
import { daysToHold, nearestFirst } from "./contacts.ts";
import {
  firstSound,
  GOING_ALONGSIDE,
  jumpAt,
  type Lessons,
  nearestKlingons,
  outlookOf,
  RESTING,
  SHIELD_TAPS,
} from "./lessons.ts";
import { travelLesson } from "./travel-lessons.ts";

/** With less than these, an Ensign is sent to a base. */
const LOW_ENERGY = 1500;
const LOW_TORPEDOES = 1;
/** A volley that ends the fight for no more than this is better than a torpedo. */
const CHEAP_VOLLEY = 500;
const GOOD_AIM = 0.7;

export function careerLesson(view: CareerView, events: readonly CareerEvent[]): Lesson | undefined {
  if (view.ending) return undefined;
  const sound = (...lessons: Lessons) => firstSound(lessons, view);
  switch (view.rank) {
    case 1:
      return isInBattle(view) ? sound(...fighting(view), retreating()) : sound(...cruising(view));
    case FIRST_RANK.shields:
      return sound(shielding(view, events));
    case FIRST_RANK.warpFactor:
      return isInBattle(view) ? undefined : travelLesson(view);
    default:
      return isInBattle(view) ? sound(stalking(view, events)) : relieving(view);
  }
}

function fighting(view: CareerView): Lessons {
  const foes = nearestFirst(view);
  const [nearest] = foes;
  if (!nearest) return [];
  const volley = careerSureKills(view).at(-1);
  const isCheap = volley?.kills === foes.length && volley.energy <= CHEAP_VOLLEY;
  const phasers = {
    why: foes.some((foe) => willFlee(foe))
      ? "A crippled Klingon runs for the edge. Finish it before it escapes."
      : "Phasers never miss, but they fade with distance and burn energy.",
    order: "p kill",
    purpose: "to let the computer choose the energy.",
    taps: "Tap `Phasers` and then `Fire`",
  };
  const torpedo = {
    why: `A torpedo hits hard, and within ${POINT_BLANK} sectors it cannot be dodged.`,
    order: `t ${formatPosition(nearest.sector)}`,
    purpose: "to fire a torpedo at it.",
  };
  const shot = outlookOf(torpedo.order, view);
  const isWellAimed = shot?.type === "torpedo" && shot.hitChance >= GOOD_AIM;
  return [
    isCheap && phasers,
    closingIn(view, nearest.sector),
    isWellAimed && torpedo,
    phasers,
    torpedo,
  ];
}

function closingIn(view: CareerView, target: Position): Lesson | undefined {
  const { sector, hasQuickOrder } = view.ship;
  if (!hasQuickOrder || stepsBetween(sector, target) <= POINT_BLANK) return undefined;
  const order = allPositions()
    .filter((to) => stepsBetween(sector, to) <= QUICK_DISTANCE)
    .filter((to) => squaredDistance(to, target) < squaredDistance(sector, target))
    .sort((a, b) => squaredDistance(a, target) - squaredDistance(b, target))
    .map((to) => `m ${formatPosition(to)}`)
    .find((hop) => outlookOf(hop, view)?.isQuick);
  const why = `Once a turn, a hop of up to ${QUICK_DISTANCE} sectors draws no fire.`;
  return order
    ? { why, order, purpose: `to close in on the Klingon at ${formatPosition(target)}.` }
    : undefined;
}

function retreating(): Lesson {
  return {
    why: "We cannot win this fight as we are.",
    order: "dock",
    purpose: "to run for a base. The Klingons keep their wounds.",
  };
}

function cruising(view: CareerView): Lessons {
  const { ship, here } = view;
  const isLow = ship.energy < LOW_ENERGY || ship.torpedoes < LOW_TORPEDOES;
  const isWorn = ship.energy < 2 * LOW_ENERGY || ship.torpedoes < CAREER_TORPEDOES;
  const docking = here.base
    ? GOING_ALONGSIDE
    : {
        why: "Our supplies are low, and a base can refill them.",
        order: "dock",
        purpose: "to head for the nearest.",
      };
  const target = nearestKlingons(view);
  const hunting = target && {
    why: `The nearest Klingons are in quadrant ${formatPosition(target)}. A longer jump takes more days.`,
    order: `j ${formatPosition(target)}`,
    purpose: "to jump there.",
  };
  const mending = damagedDevices(ship).length > 0 && RESTING;
  return [(isLow || (here.base !== null && isWorn)) && docking, mending, hunting, docking, RESTING];
}

function shielding(view: CareerView, events: readonly CareerEvent[]): Lesson | undefined {
  if (!isInBattle(view)) {
    const lesson = travelLesson(view);
    return lesson?.order.startsWith("shields") ? lesson : undefined;
  }
  const hasRaised = events.some((event) => event.type === "shieldsSet" && event.to > 0);
  if (hasRaised || !view.ship.hasQuickOrder) return undefined;
  const why = "Shields soak up most of each hit. Like a hop, raising them draws no fire.";
  return { why, order: "shields up", purpose: "before you shoot.", taps: SHIELD_TAPS };
}

/** The slowest warp from cruising speed up that reaches the most pressing siege in time. */
function relieving(view: CareerView): Lesson | undefined {
  const siege = least(view.sieges, (each) => daysToHold(view, each));
  if (!siege) return undefined;
  const why = `The base in quadrant ${formatPosition(siege.quadrant)} is besieged, and can hold for ${count(daysToHold(view, siege), "day")}.`;
  for (let factor = CRUISING_FACTOR; factor <= MAX_FACTOR; factor++) {
    const jump = jumpAt(siege.quadrant, factor);
    if (outlookOf(jump.order, view))
      return { why, ...jump, purpose: "to get there in time, if we are fit to fight." };
  }
  return undefined;
}

function stalking({ here, echoes }: CareerView, events: readonly CareerEvent[]): Lesson | false {
  const hasWaited = events.some(({ type }) => type === "rested");
  return (
    echoes.length > 0 &&
    here.klingons.length === 0 &&
    !hasWaited && {
      why: "A raider is cloaked near its echo. It shows when it fires, or if we are close.",
      order: "rest",
      purpose: "to hold still for a turn, and then strike.",
      taps: "Tap `Rest` and then `Go`",
    }
  );
}
