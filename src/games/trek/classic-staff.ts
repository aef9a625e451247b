import { Refused } from "../../engine/rules.ts";
import { advise, scansDue } from "./bots/autopilot.ts";
import { safeKills } from "./computer/danger.ts";
import { predict } from "./computer/prediction.ts";
import { readOrder } from "./orders/read-order.ts";
import { formatMove } from "./rules/moves.ts";
import { scoreOf } from "./rules/score.ts";
import type { Trek } from "./rules/types.ts";
import { DAMAGED_ENGINE_DISTANCE } from "./rules/warp.ts";
import type { Staff } from "./staff.ts";
import { isLearningToScan, lessonFor } from "./wording/coach.ts";
import { reportsOf } from "./wording/crew.ts";
import { scoreSheet, verdict } from "./wording/debrief.ts";
import { GUIDE } from "./wording/help.ts";
import { askFor, describeMove, phaserOffer } from "./wording/previews.ts";
import { readoutLines, statusLines } from "./wording/readouts.ts";
import { withRemedy } from "./wording/remedies.ts";
import { warningsFor } from "./wording/warnings.ts";

export const classicStaff: Staff<Trek> = {
  readOrder,
  formatMove,
  describeMove,
  askFor,
  phaserOffer,
  offeredEnergy: (view) => safeKills(view).at(-1)?.energy,
  warningsFor(move, view) {
    const prediction = predict(view, move);
    return !prediction || prediction instanceof Refused ? [] : warningsFor(prediction, view);
  },
  withRemedy: (refused, move, { ship }) => withRemedy(refused, move, ship),
  secondTry(move, { ship }) {
    const isTooFar = move.type === "warp" && move.distance > DAMAGED_ENGINE_DISTANCE;
    return isTooFar && ship.damage.warpEngine > 0 ? `warp ${move.course}` : undefined;
  },

  unaskedScans: (view) => (isLearningToScan(view) ? [] : scansDue(view)),
  // A first mission's lessons point at scans.
  scansInPlainMode: ({ level }) => level === "first-mission",
  advise,
  lessonFor,

  reportsOf,
  situation: ({ condition, ship, daysLeft }) => [
    `Condition ${condition}: energy ${ship.energy}, torpedoes ${ship.torpedoes}, days ${daysLeft}.`,
  ],
  statusLines,
  readoutLines,
  debrief({ table }) {
    const view = table.view();
    return {
      verdict: verdict(view, table.events),
      score: scoreOf(view).total,
      sheet: (width) => scoreSheet(view, width),
    };
  },
  guide: GUIDE,
};
