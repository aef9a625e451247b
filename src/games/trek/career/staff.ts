import { Refused } from "../../../engine/rules.ts";
import { scansDue } from "../bots/autopilot.ts";
import type { Staff } from "../staff.ts";
import { adviseCareer } from "./bots/autopilot.ts";
import { predictCareer } from "./computer/prediction.ts";
import { readCareerOrder } from "./orders/read-order.ts";
import { formatCareerMove } from "./rules/moves.ts";
import type { Career } from "./rules/types.ts";
import { PRICE_OF_HELP } from "./wording/briefings.ts";
import { careerLesson } from "./wording/coach.ts";
import { careerReports } from "./wording/crew.ts";
import { careerDebrief } from "./wording/debrief.ts";
import { CAREER_GUIDE } from "./wording/help.ts";
import {
  askInCareer,
  careerPhaserOffer,
  describeCareerMove,
  offeredVolley,
} from "./wording/previews.ts";
import { careerReadout, careerStatus, situation } from "./wording/readouts.ts";
import { withRemedy } from "./wording/remedies.ts";
import { careerWarnings } from "./wording/warnings.ts";

export const careerStaff: Staff<Career> = {
  readOrder: readCareerOrder,
  formatMove: formatCareerMove,
  describeMove: describeCareerMove,
  askFor: askInCareer,
  phaserOffer: careerPhaserOffer,
  offeredEnergy: offeredVolley,
  warningsFor(move, view) {
    const prediction = predictCareer(view, move);
    return !prediction || prediction instanceof Refused ? [] : careerWarnings(prediction, view);
  },
  withRemedy,

  unaskedScans: scansDue,
  scansInPlainMode: () => true,
  wrapsInPlainMode: true,
  advise: adviseCareer,
  priceOfHelp: PRICE_OF_HELP,
  lessonFor: careerLesson,

  reportsOf: careerReports,
  situation,
  statusLines: careerStatus,
  readoutLines: careerReadout,
  debrief: careerDebrief,
  guide: CAREER_GUIDE,
};
