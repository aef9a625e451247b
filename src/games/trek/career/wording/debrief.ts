// What is said when a mission is over. Praise goes by the score.

import type { Session } from "../../../../kit/play.ts";
import { count } from "../../../../ui/text.ts";
import type { Debrief } from "../../staff.ts";
import { rankAfter } from "../../standing.ts";
import { killsOf, SHEET_WIDTH, sheetRow } from "../../wording/debrief.ts";
import { highestWonBefore } from "../memory.ts";
import { RANKS } from "../rules/ranks.ts";
import { careerScoreOf, starsFor } from "../rules/score.ts";
import type { Career, CareerView, Rank } from "../rules/types.ts";
import { defeatLines } from "./defeat.ts";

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
  if (view.ending !== "won") return { verdict: defeatLines(view, table.events), score, sheet };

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
