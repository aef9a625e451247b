// The lines above the command line, in the career.

import { Refused } from "../../../../engine/rules.ts";
import type { Prediction } from "../../computer/prediction.ts";
import { formatPosition } from "../../rules/space.ts";
import { refuseTubes } from "../../rules/torpedoes.ts";
import {
  guidance,
  movePreview,
  orderList,
  type Preview,
  previewOf,
  remark,
} from "../../screen/computer-panel.ts";
import { type CareerPrediction, isInBattle, predictCareer } from "../computer/prediction.ts";
import type { CareerOrder } from "../orders/read-order.ts";
import { QUICK_DISTANCE } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import { isReadout } from "../rules/rules.ts";
import { refuseGenerator } from "../rules/shields.ts";
import type { CareerMove, CareerView } from "../rules/types.ts";
import { nearestFirst, siegeSentences } from "../wording/contacts.ts";
import { careerPhaserOffer, describeOutlook } from "../wording/previews.ts";
import { withRemedy } from "../wording/remedies.ts";
import { careerWarnings } from "../wording/warnings.ts";

export function careerPreviewOf(order: CareerOrder, view: CareerView): Preview | undefined {
  switch (order.kind) {
    case "move":
      return previewOfMove(order.move, view);
    case "advice":
      return remark("Ask the autopilot for one move. The mission then earns no promotion.");
    case "autopilot":
      return remark("Let the autopilot fly. The mission then earns no promotion.");
    case "scanFirst":
      return previewOf({ kind: "scanFirst", scan: { type: "scan" } }, view);
    case "partial":
      if (order.wanted === "energy") return remark(`Phasers. ${careerPhaserOffer(view)}`);
      if (order.wanted === "distance")
        return remark("Now a distance in sectors: 8 is one quadrant.");
      return previewOf(order, view);
    default:
      return previewOf(order, view);
  }
}

function previewOfMove(move: CareerMove, view: CareerView): Preview | undefined {
  if (isReadout(move)) return previewOf({ kind: "move", move }, view);
  const prediction = predictCareer(view, move);
  if (!prediction) return undefined;
  if (prediction instanceof Refused) return remark(withRemedy(prediction, move, view), "warning");
  return movePreview(
    describeOutlook(prediction, view),
    careerWarnings(prediction, view),
    onGrids(prediction),
  );
}

/** On the grids, an impulse move looks like a short warp. */
function onGrids(prediction: CareerPrediction): Prediction | undefined {
  if (prediction.type === "shields" || prediction.type === "rest") return undefined;
  return prediction.type === "impulse" ? { ...prediction, type: "warp" } : prediction;
}

export function careerReminder(view: CareerView, isTouch: boolean): Preview {
  const inBattle = isInBattle(view);
  const news = inBattle
    ? quickOrderNews(view)
    : (siegeSentences(view)[0] ?? travelNews(view, isTouch));
  if (isTouch) return guidance([news], "faint");
  const shields = refuseGenerator(view) ? [] : ["`shields`"];
  const travel = inBattle ? ["`m 3,5` move"] : ["`j 2,7` jump", "`m 3,5` move", "`dock`"];
  const orders = [...weapons(view), ...travel, ...shields, "`rest`", "`advice`"];
  return guidance([news, orderList(orders)], "faint");
}

/** The shots that can be fired just now. */
function weapons(view: CareerView): string[] {
  const [nearest] = nearestFirst(view);
  if (!nearest) return [];
  return [
    ...(refuseTubes(view.ship) ? [] : [`\`t ${formatPosition(nearest.sector)}\` torpedo`]),
    ...(view.ship.damage.phasers > 0 ? [] : ["`p kill` phasers"]),
  ];
}

function quickOrderNews({ rank, ship }: CareerView): string {
  if (!ship.hasQuickOrder) return "Our quick order is spent: the next one draws fire.";
  const shields = rankHas(rank, "shields") ? ", or a change of shields," : "";
  return `One hop of up to ${QUICK_DISTANCE} sectors${shields} draws no fire.`;
}

function travelNews({ rank, ship }: CareerView, isTouch: boolean): string {
  if (ship.shields > 0) return "The shields are up: right for a fight, but a warp costs double.";
  if (isTouch) return "Tap `Jump`, and then a quadrant. A code's first digit counts its Klingons.";
  if (rankHas(rank, "warpFactor"))
    return "Pick a quadrant to jump to. Then - and + set the warp factor.";
  return "Pick a quadrant to jump to. A code's first digit counts its Klingons.";
}
