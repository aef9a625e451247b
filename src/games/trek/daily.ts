import { Match } from "../../engine/match.ts";
import { type Daily, scoreOfBot, type Tile } from "../../kit/daily.ts";
import { count } from "../../ui/text.ts";
import { autopilot } from "./bots/autopilot.ts";
import { daysUsed, MISSION_DAYS, scoreOf } from "./rules/score.ts";
import type { Trek } from "./rules/types.ts";

const MOST_MOVES = 2000;

/** It names no place, so it spoils nothing. */
export const trekDaily: Daily<Trek> = {
  picture: calendarOf,
  legend: { calm: "a day", bad: "a kill", good: "docked" },
  summary(played) {
    const view = played.view(0);
    const days = count(Math.min(MISSION_DAYS, daysUsed(view.daysLeft)), "day");
    const tally = `${view.klingonsAtStart - view.klingonsLeft} of ${view.klingonsAtStart} Klingons in ${days}`;
    if (view.ending === "won") return `${tally}: ${count(scoreOf(view).total, "point")}`;
    return `${tally}: ${view.ending === "destroyed" ? "ship lost" : "out of time"}`;
  },
  par: async (played) => ({
    score: scoreOfBot(played, autopilot, MOST_MOVES),
    by: "autopilot",
  }),
};

/** A tile for each day of the mission. */
function calendarOf({ rulebook, setup, seed, moves }: Match<Trek>): Tile[] {
  const days = new Array<Tile>(MISSION_DAYS).fill("blank");
  const match = new Match(rulebook, setup, seed);
  for (const move of moves) {
    const before = match.view(0);
    match.playText(move);
    const { daysLeft, klingonsLeft, ship } = match.view(0);
    const today = Math.min(MISSION_DAYS, Math.max(1, daysUsed(daysLeft))) - 1;
    for (let day = 0; day <= today; day++) if (days[day] === "blank") days[day] = "calm";
    if (klingonsLeft < before.klingonsLeft) days[today] = "bad";
    else if (ship.docked && days[today] === "calm") days[today] = "good";
  }
  return days;
}
