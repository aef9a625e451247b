// What is said when a mission is over.

import { count, wrap } from "../../../ui/text.ts";
import { sum } from "../rules/arithmetic.ts";
import { daysUsed, MISSION_DAYS, scoreOf } from "../rules/score.ts";
import { formatPosition } from "../rules/space.ts";
import type { Event, View } from "../rules/types.ts";
import { warpCost } from "../rules/warp.ts";
import { isAction } from "./crew.ts";

export const SHEET_WIDTH = 58;
const CLOSE_CALL_DAYS = 2;
const KILLS_FOR_CONSOLATION = 10;

/** Each line is earned by having that many days left. */
const PRAISE = [
  { daysLeft: 6, line: "Good work, Captain." },
  { daysLeft: 10, line: "The whole fleet is talking about it." },
  { daysLeft: 14, line: "Cadets will study this campaign for a century." },
];

/** How it ended, what caused a defeat, and then any remarks. */
export function verdict(view: View, events: readonly Event[]): string[] {
  const { ending, daysLeft, klingonsLeft } = view;
  const survivors = `${count(klingonsLeft, "Klingon")} still at large`;
  if (ending === "outOfTime") {
    const cause = `Each warp takes a day, and that was one more than our ${MISSION_DAYS}.`;
    return [`Time has run out, with ${survivors}.`, cause];
  }
  if (ending === "destroyed") {
    const loss = [`The Enterprise is lost, with ${survivors}.`, causeOfLoss(view, events)];
    if (killsOf(view) < KILLS_FOR_CONSOLATION) return loss;
    return [...loss, `She took ${killsOf(view)} with her, and will not be forgotten.`];
  }
  const win = `All ${view.klingonsAtStart} Klingons are destroyed, with ${count(daysLeft, "day")} to spare.`;
  if (daysLeft <= CLOSE_CALL_DAYS) return [win, "That was closer than anyone liked."];
  return [win, ...PRAISE.filter((praise) => daysLeft >= praise.daysLeft).map(({ line }) => line)];
}

/** The working of a win's score, as rows of equal width. */
export function scoreSheet(view: View, room = SHEET_WIDTH): string[] {
  if (view.ending !== "won") {
    return [`${killsOf(view)} of ${view.klingonsAtStart} destroyed. Only a win is scored.`];
  }
  const { speed, crew, total } = scoreOf(view);
  const { casualties } = view.ship;
  const pace = `${view.klingonsAtStart} Klingons in ${count(daysUsed(view.daysLeft), "day")}`;
  const width = Math.min(room, SHEET_WIDTH);
  const rate = width < SHEET_WIDTH ? "" : ", at -5 each";
  const row = (label: string, points: number) => sheetRow(label, points, width);
  return [
    row(width < SHEET_WIDTH ? pace : `Speed: ${pace} (one a day is 1000)`, speed),
    row(casualties === 0 ? "Crew: no casualties" : `Crew: ${casualties} casualties${rate}`, crew),
    row("Score", total),
  ];
}

export function sheetRow(label: string, points: number, width: number): string {
  return label + String(points).padStart(width - label.length);
}

export function routeLines({ route }: View, width: number): string[] {
  return wrap(`Route: ${route.map(formatPosition).join(" ")}`, width);
}

/** The last order, the energy that it left, and the volley that took it. */
function causeOfLoss({ ship }: View, events: readonly Event[]): string {
  const lastTurn = events.slice(Math.max(0, events.findLastIndex(isAction)));
  const fire = sum(lastTurn.map((event) => (event.type === "klingonFired" ? event.damage : 0)));
  const left = ship.energy + fire;
  const blow = `Klingon fire of ${fire} ${left > 0 ? `took our last ${left}` : "found us with no more"}`;
  const [order] = lastTurn;
  if (order?.type === "phasersFired")
    return `Our phasers used ${order.energy} energy, and ${blow}.`;
  if (order?.type === "warped")
    return `Our warp used ${warpCost(order.distance)} energy, and ${blow}.`;
  return `After our torpedo, ${blow} energy.`;
}

export function killsOf({ klingonsAtStart, klingonsLeft }: View): number {
  return klingonsAtStart - klingonsLeft;
}
