// Why a mission was lost, and the habit that would most help the next.

import { count } from "../../../../ui/text.ts";
import { sum } from "../../rules/arithmetic.ts";
import { isAction } from "../../wording/crew.ts";
import { CRUISING_FACTOR } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import type { CareerEvent, CareerView, Rank } from "../rules/types.ts";

export function defeatLines(view: CareerView, events: readonly CareerEvent[]): string[] {
  const survivors = `${count(view.klingonsLeft, "Klingon")} still at large`;
  return view.ending === "outOfTime"
    ? [`Time has run out, with ${survivors}.`, whereDaysWent(view.rank, events)]
    : [`The Enterprise is lost, with ${survivors}.`, howShipWasLost(view.rank, events)];
}

function whereDaysWent(rank: Rank, events: readonly CareerEvent[]): string {
  const spent = (type: "warped" | "rested"): number =>
    Math.round(sum(events.map((event) => (event.type === type ? event.days : 0))));
  const lesson =
    slowJumps(rank, events) ??
    bareArrivals(rank, events) ??
    "Every trip to a base costs days, so fight from close, where it is cheap.";
  return `Warps took ${count(spent("warped"), "day")}, and rest ${spent("rested")}. ${lesson}`;
}

function howShipWasLost(rank: Rank, events: readonly CareerEvent[]): string {
  const lastTurn = events.slice(Math.max(0, events.findLastIndex(isAction)));
  const fire = sum(lastTurn.map((event) => (event.type === "klingonFired" ? event.damage : 0)));
  const lesson =
    bareArrivals(rank, events) ?? "Next time, break off sooner: Klingons keep their wounds.";
  return `Klingon fire of ${fire} took the last of our energy. ${lesson}`;
}

function slowJumps(rank: Rank, events: readonly CareerEvent[]): string | undefined {
  const warps = events.filter((event) => event.type === "warped");
  const slow = warps.filter(({ factor }) => factor <= CRUISING_FACTOR).length;
  if (!rankHas(rank, "warpFactor") || 2 * slow <= warps.length) return undefined;
  return `Most jumps were at warp ${CRUISING_FACTOR} or less. Spend spare energy on speed.`;
}

/** Counts the warps whose first hit met no shields. */
function bareArrivals(rank: Rank, events: readonly CareerEvent[]): string | undefined {
  const exchanges = events.filter((event) => isAction(event) || event.type === "klingonFired");
  const bare = exchanges.filter(
    (event, index) =>
      event.type === "klingonFired" &&
      event.stopped === 0 &&
      exchanges[index - 1]?.type === "warped",
  );
  if (!rankHas(rank, "shields") || bare.length === 0) return undefined;
  return `We jumped into ${count(bare.length, "fight")} with the shields down. Raise them before the jump.`;
}
