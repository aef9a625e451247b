// What is said when a mission is over. Praise goes by the score.

import type { Session } from "../../../../kit/play.ts";
import { count } from "../../../../ui/text.ts";
import { sum } from "../../rules/arithmetic.ts";
import type { Debrief } from "../../staff.ts";
import { rankAfter } from "../../standing.ts";
import { isAction } from "../../wording/crew.ts";
import { killsOf, SHEET_WIDTH, sheetRow } from "../../wording/debrief.ts";
import { highestWonBefore } from "../memory.ts";
import { RANKS, rankHas } from "../rules/ranks.ts";
import { careerScoreOf, starsFor } from "../rules/score.ts";
import type { Career, CareerEvent, CareerView, Rank } from "../rules/types.ts";

/** By the stars earned. */
const PRAISE = [
  "It was not pretty, but it is done.",
  "Sound work.",
  "The whole fleet is talking about it.",
  "Cadets will study this mission for a century.",
];
export const MOST_STARS = PRAISE.length - 1;

export function careerDebrief(session: Session<Career>): Debrief {
  const { table } = session;
  const view = table.view();
  const score = careerScoreOf(view).total;
  const sheet = (width = SHEET_WIDTH) => scoreSheet(view, Math.min(width, SHEET_WIDTH));
  if (view.ending !== "won") return { verdict: defeat(view, table.events), score, sheet };

  const won = highestWonBefore(session.memory);
  // The rank may have been won in another mission while this one lay saved.
  const isStepUp = won !== undefined && view.rank > won && session.bests().length === 0;
  const unranked = session.unranked();
  const win = `All ${view.klingonsAtStart} Klingons are destroyed.`;
  const praise = praiseFor(view.rank, score);
  if (!isStepUp) return { verdict: [win, praise], score, sheet };
  if (unranked)
    return { verdict: [`${win} No promotion: this game was ${unranked}.`, praise], score, sheet };
  const next = rankAfter(view.rank);
  const headline = next ? `PROMOTED TO ${RANKS[next].title.toUpperCase()}!` : "THE WAR IS WON!";
  return { headline, verdict: [win, praise], score, sheet };
}

function praiseFor(rank: Rank, score: number): string {
  const stars = starsFor(rank, score);
  const needed = RANKS[rank].praise[stars];
  const next = needed === undefined ? "" : ` The next is at ${needed}.`;
  return `${PRAISE[stars]} ${stars} of ${MOST_STARS} stars.${next}`;
}

function defeat(view: CareerView, events: readonly CareerEvent[]): string[] {
  const survivors = `${count(view.klingonsLeft, "Klingon")} still at large`;
  if (view.ending === "outOfTime")
    return [`Time has run out, with ${survivors}.`, whereDaysWent(view, events)];
  const lastTurn = events.slice(Math.max(0, events.findLastIndex(isAction)));
  const shots = lastTurn.filter((event) => event.type === "klingonFired");
  const fire = sum(shots.map(({ damage }) => damage));
  const wasOpen = rankHas(view.rank, "shields") && shots.every(({ stopped }) => stopped === 0);
  const lesson = wasOpen
    ? "Our shields were down."
    : "Next time, break off sooner: Klingons keep their wounds.";
  return [
    `The Enterprise is lost, with ${survivors}.`,
    `Klingon fire of ${fire} took the last of our energy. ${lesson}`,
  ];
}

function whereDaysWent({ rank }: CareerView, events: readonly CareerEvent[]): string {
  const spent = (type: "warped" | "rested"): number =>
    Math.round(sum(events.map((event) => (event.type === type ? event.days : 0))));
  const lesson = rankHas(rank, "warpFactor")
    ? "Energy that you would bring back to a base is better spent on speed."
    : "Every trip to a base costs days, so fight from close, where it is cheap.";
  return `Warps took ${count(spent("warped"), "day")}, and rest ${spent("rested")}. ${lesson}`;
}

function scoreSheet(view: CareerView, width: number): string[] {
  if (view.ending !== "won") {
    return [`${killsOf(view)} of ${view.klingonsAtStart} destroyed. Only a win is scored.`];
  }
  const { klingons, speed, crew, bases, total } = careerScoreOf(view);
  const { casualties } = view.ship;
  const stars = "★".repeat(starsFor(view.rank, total));
  return [
    sheetRow(count(view.klingonsAtStart, "Klingon"), klingons, width),
    sheetRow(`${count(view.daysLeft, "day")} to spare`, speed, width),
    sheetRow(
      casualties === 0 ? "No casualties" : count(casualties, "casualty", "casualties"),
      crew,
      width,
    ),
    ...(view.basesLost > 0
      ? [sheetRow(`${count(view.basesLost, "base")} lost`, bases, width)]
      : []),
    sheetRow(`Score ${stars}`, total, width),
  ];
}
