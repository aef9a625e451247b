// Which of the scan and the chart to show, where there is room for only one.

import type { Prediction } from "../computer/prediction.ts";
import type { Order } from "../orders/read-order.ts";
import type { View } from "../rules/types.ts";
import type { AnyEvent } from "../staff.ts";
import { isAction } from "../wording/crew.ts";
import type { GridName } from "./picker.ts";

/** The grid that an order is about, if that is known yet. `begun` is the order as typed so far. */
export function gridForOrder(
  begun: string,
  order: Order<unknown>,
  prediction: Prediction | undefined,
): GridName | undefined {
  if (prediction) return prediction.type === "warp" && prediction.jumps ? "chart" : "scan";
  if (order.kind === "unknown") return undefined;
  if (/^[jlg]/.test(begun)) return "chart";
  return /^[tpmsi]/.test(begun) ? "scan" : undefined;
}

/** The scan while there is anything to do or to watch here, and then the chart, to move on. */
export function gridAtRest(view: View, events: readonly AnyEvent[], isAnimated: boolean): GridName {
  const { here, ship } = view;
  const last = events.findLast(isAction);
  const isFighting = here.klingons.length > 0 || view.condition === "red";
  if (!last || isFighting || (here.base && !ship.docked)) return "scan";
  const staysHere = last.type === "warped" ? Boolean(last.stoppedAt) : isAnimated;
  return staysHere ? "scan" : "chart";
}
