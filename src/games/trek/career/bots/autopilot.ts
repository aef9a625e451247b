// The career's autopilot scans, and then fights a turn or flies a leg of its plan. It keeps nothing
// from one move to the next, and it can give the reason for each.

import { Refused } from "../../../../engine/rules.ts";
import { scansDue } from "../../bots/autopilot.ts";
import { formatPosition } from "../../rules/space.ts";
import { runsOutOfTime } from "../computer/danger.ts";
import { isInBattle, predictCareer } from "../computer/prediction.ts";
import { TICK } from "../rules/days.ts";
import type { CareerMove, CareerView } from "../rules/types.ts";
import { bestTurn, type Turn } from "./tactics.ts";
import { type CareerAdvice, rest, retreat, sailOn } from "./voyage.ts";
import { type Doctrine, WEIGHTS } from "./weights.ts";

/** With fewer days than this, there is no time to leave a fight and come back. */
const DAYS_TO_RETURN = 3;

export function careerAutopilot(view: CareerView): CareerMove {
  return adviseCareer(view).move;
}

export function adviseCareer(
  view: CareerView,
  doctrine: Doctrine = { weights: WEIGHTS },
): CareerAdvice {
  const [scan] = scansDue(view);
  if (scan) return { move: scan, reason: "Scans are free, and this one will show something new." };

  const advice = isInBattle(view) ? fight(view, doctrine) : sailOn(view, doctrine);
  const prediction = predictCareer(view, advice.move);
  if (!prediction || prediction instanceof Refused || !runsOutOfTime(prediction, view))
    return advice;
  const reason = "Too few days are left for anything that I can think of.";
  return { move: advice.move, reason, givesUp: true };
}

function fight(view: CareerView, doctrine: Doctrine): CareerAdvice {
  const turn = bestTurn(view, doctrine);
  const isSafe = turn && (turn.endsFight || turn.margin > doctrine.weights.retreatReserve);
  const isLastChance = turn && view.daysLeft < DAYS_TO_RETURN;
  const wayOut = isSafe || isLastChance ? undefined : retreat(view, doctrine);
  if (wayOut) return wayOut;
  return turn ? explained(turn) : rest(TICK, "We can neither fight nor run, so hold on.");
}

function explained({ quickOrder, shot, from, target, endsFight }: Turn): CareerAdvice {
  if (quickOrder?.type === "shields") {
    const reason =
      quickOrder.energy > 0
        ? "Charging the shields draws no fire, and it softens their next volley."
        : "The shields' energy will do more good in the phasers.";
    return { move: quickOrder, reason };
  }
  if (quickOrder) {
    const weapon = target ? `a torpedo at ${formatPosition(target)}` : "the phasers";
    const reason = `A short move draws no fire, and ${formatPosition(from)} is the place for ${weapon}.`;
    return { move: quickOrder, reason };
  }
  if (!shot) return rest(TICK, "The raider must drop its cloak to fire, so wait for it.");
  if (target) {
    return { move: shot, reason: `A torpedo at ${formatPosition(target)} does most for least.` };
  }
  const reason = endsFight
    ? "It is the least phaser energy that ends the fight."
    : "From here a volley does most for least, and wounded Klingons fire more weakly.";
  return { move: shot, reason };
}
