// The two lines above the command line: a preview of the order, or else a lesson or a prompt.

import { Refused } from "../../../engine/rules.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { truncate, wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { type Prediction, predict } from "../computer/prediction.ts";
import type { Order, Wanted } from "../orders/read-order.ts";
import type { Readout, View } from "../rules/types.ts";
import { describePrediction, phaserOffer } from "../wording/previews.ts";
import { withRemedy } from "../wording/remedies.ts";
import { warningsFor } from "../wording/warnings.ts";

const READOUTS: Readonly<Record<Readout["type"], string>> = {
  scan: "Short-range scan: the sectors of this quadrant. Free.",
  long: "Long-range scan: charts the quadrants around us. Free.",
  galaxy: "The chart of all that we have scanned. Free.",
  report: "A report on the ship. Free.",
};

const NEXT_VALUES: Readonly<Record<Exclude<Wanted, "energy">, string>> = {
  course: "Now a course in degrees: 0 is north, 90 east, 180 south and 270 west.",
  distance: "Now a distance in sectors: 8 is one quadrant, and costs 32 energy.",
  sector: "Now a sector, as row,column. Tab picks one on the scan.",
  quadrant: "Now a quadrant, as row,column. Tab picks one on the chart.",
};

const PLAIN_ORDERS = {
  advice: "Ask the autopilot for one move. The game then sets no records.",
  autopilot: "Let the autopilot fly. The game then sets no records.",
  help: "Show the rules and the orders.",
  scanFirst: "The computer will scan first, and then work it out.",
};

export interface Preview {
  /** For text of this width. */
  lines(width: number): readonly Line[];
  readonly color: Role;
  readonly prediction?: Prediction;
}

/** Undefined while there is nothing to say, as of a word that is only half typed. */
export function previewOf(
  order: Order,
  view: View,
  leaving: () => string | undefined,
): Preview | undefined {
  switch (order.kind) {
    case "nothing":
    case "unknown":
      return undefined;
    case "quit":
      return remark(`Leave the bridge.\n${leaving() ?? ""}`);
    case "refused":
      return remark(order.reason, "warning");
    case "partial":
      if (order.wanted === "energy") return remark(`Phasers. ${phaserOffer(view)}`);
      if (order.line !== "torpedo") return remark(NEXT_VALUES[order.wanted]);
      return remark(
        `${NEXT_VALUES.course}\nOr a sector, as row,column. Tab picks one on the scan.`,
      );
    case "move": {
      const { move } = order;
      if (move.type !== "warp" && move.type !== "torpedo" && move.type !== "phasers") {
        return remark(READOUTS[move.type]);
      }
      const prediction = predict(view, move);
      if (prediction instanceof Refused)
        return remark(withRemedy(prediction, move, view.ship), "warning");
      return prediction && movePreview(prediction, view);
    }
    default:
      return remark(PLAIN_ORDERS[order.kind]);
  }
}

/** What is between backticks stands out, as something to type. */
export function guidance(lines: readonly string[], color: Role): Preview {
  const marked = (line: string): Line =>
    line
      .split("`")
      .map((part, index) =>
        index % 2 === 1
          ? [part, { color: "accent", bold: true }]
          : [part, color === "faint" ? { color: "muted" } : {}],
      );
  return { lines: () => lines.map(marked), color };
}

export function drawPreview(area: Canvas, { lines, color }: Preview): void {
  const rows = lines(area.width - 2);
  for (let y = 0; y < area.height; y++) {
    area.text(0, y, "┃", { color });
    area.text(2, y, rows[y] ?? "");
  }
}

function movePreview(prediction: Prediction, view: View): Preview {
  const [cost, result] = describePrediction(prediction, view);
  const warning = warningsFor(prediction, view)[0]?.text;
  const color = warning ? "danger" : undefined;
  const lines = (width: number): Line[] => [
    truncate(cost, width),
    [[truncate(warning ?? result, width), { color, bold: true }]],
  ];
  return { lines, color: color ?? "accent", prediction };
}

function remark(text: string, color: Role = "accent"): Preview {
  return { lines: (width) => wrap(text, width), color };
}
