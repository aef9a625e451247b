// The scans and the report as lines of text, with all that the career adds to them.

import { count } from "../../../../ui/text.ts";
import { formatLocation, gridOf, isSame, type Position } from "../../rules/space.ts";
import type { Readout } from "../../rules/types.ts";
import { markAt, numbered, readoutLines, shipLines } from "../../wording/readouts.ts";
import { isInBattle } from "../computer/prediction.ts";
import { RANKS, rankHas } from "../rules/ranks.ts";
import type { CareerView } from "../rules/types.ts";
import {
  commanderSentences,
  contactSentences,
  ECHO_MARK,
  letterOf,
  siegeSentences,
} from "./contacts.ts";

export function careerReadout(readout: Readout["type"], view: CareerView): string[] {
  switch (readout) {
    case "scan":
      return [
        `Short-range scan from ${formatLocation(view.ship)}:`,
        ...numbered(gridOf((sector) => careerMarkAt(view, sector))),
        "E is the Enterprise, K a Klingon (k if wounded), B a base and * a star.",
        ...laterLegend(view),
      ];
    case "long":
      return readoutLines(readout, view);
    case "galaxy":
      return [...readoutLines(readout, view), ...commanderSentences(view), ...siegeSentences(view)];
    case "report":
      return careerStatus(view);
  }
}

function laterLegend({ rank }: CareerView): string[] {
  if (rankHas(rank, "cloaks"))
    return ["C is a commander, R a raider, and ? where one was last seen."];
  return rankHas(rank, "commanders") ? ["C is a commander."] : [];
}

export function careerStatus(view: CareerView): string[] {
  return [
    `${RANKS[view.rank].title}'s mission, ${count(view.daysLeft, "day")} left. Condition ${view.condition}.`,
    ...shipLines(view),
    ...shieldSentences(view),
    ...contactSentences(view),
    ...siegeSentences(view),
  ];
}

export function situation(view: CareerView): string[] {
  const { ship, daysLeft, condition, rank } = view;
  const shields = rankHas(rank, "shields") ? `, shields ${ship.shields || "down"}` : "";
  return [
    ...contactSentences(view),
    ...siegeSentences(view),
    `Condition ${condition}: energy ${ship.energy}${shields}, torpedoes ${ship.torpedoes}, days ${daysLeft}.`,
    ...quickOrderSentences(view),
  ];
}

export function shieldSentences({ rank, ship }: CareerView): string[] {
  return rankHas(rank, "shields") ? [`Shields ${ship.shields || "down"}.`] : [];
}

export function quickOrderSentences(view: CareerView): string[] {
  return isInBattle(view) && !view.ship.hasQuickOrder ? ["The next order will draw fire."] : [];
}

function careerMarkAt(view: CareerView, sector: Position): string {
  const klingon = view.here.klingons.find((each) => isSame(each.sector, sector));
  if (klingon) return letterOf(klingon);
  const mark = markAt(view, sector);
  return mark === "." && view.echoes.some(({ lastSeen }) => isSame(lastSeen, sector))
    ? ECHO_MARK
    : mark;
}
