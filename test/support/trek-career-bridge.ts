// The career's bridge on a stage, and whole missions flown by the coach.

import { Match } from "../../src/engine/match.ts";
import { careerPlay } from "../../src/games/trek/career/play.ts";
import { careerRulebook } from "../../src/games/trek/career/rulebook.ts";
import { careerStaff } from "../../src/games/trek/career/staff.ts";
import { bridgeOf } from "./trek-bridge.ts";
import { careerScene } from "./trek-career.ts";

export function careerBridge(position, options) {
  const state = careerScene(position);
  return bridgeOf(careerPlay, { rank: state.rank }, state, options);
}

/** The match, and the lines that a captain would type to play it. */
function flyMission(rank, seed, orderFor) {
  const match = new Match(careerRulebook, { rank }, seed);
  const orders = [];
  while (!match.outcome() && orders.length < 200) {
    for (const scan of careerStaff.unaskedScans(match.view(0))) match.play(scan);
    const view = match.view(0);
    orders.push(orderFor(view, match.events));
    match.play(careerStaff.readOrder(orders.at(-1), view).move);
  }
  return { match, orders };
}

export const flyCoached = (seed) =>
  flyMission(1, seed, (view, events) => careerStaff.lessonFor(view, events).order);
