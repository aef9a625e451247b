// The lines above the command line: a preview of the order, or else a lesson or a prompt.

import { Refused } from "../../../engine/rules.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { wrap } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { type Prediction, predict } from "../computer/prediction.ts";
import type { Order, Wanted } from "../orders/read-order.ts";
import type { Readout, View } from "../rules/types.ts";
import { describePrediction, phaserOffer } from "../wording/previews.ts";
import { withRemedy } from "../wording/remedies.ts";
import { inTouchWords } from "../wording/touch.ts";
import { type Warning, warningsFor } from "../wording/warnings.ts";

const NO_BREAK_SPACE = "\u00a0";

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

const ordersInFull = (hasHelp: boolean): string[] => [
  "`t 3,5` torpedo a sector    `m 3,5` move to a sector    `p` phasers    `d` dock",
  `\`j 2,7\` jump to a quadrant  \`w 90 8\` warp by course${hasHelp ? HELP_ORDERS : ""}`,
];
const HELP_ORDERS = "     `a` advice     `auto` fly";
const ordersInBrief = (hasHelp: boolean): string[] => [
  orderList([
    "`t 3,5` torpedo",
    "`m 3,5` move",
    "`p` phasers",
    "`j 2,7` jump",
    "`d` dock",
    ...(hasHelp ? ["`a` advice"] : []),
  ]),
];

const MARKED: Style = { color: "accent", bold: true };
/** For the bar down the left. */
const MARGIN = 2;

/** What is between backticks stands out, as something to type or tap. */
type Paragraph = readonly [text: string, style: Style];

export interface Preview {
  /** For text of this width. */
  paragraphs(width: number): readonly Paragraph[];
  readonly color: Role;
  readonly prediction?: Prediction;
}

/** Undefined while there is nothing to say, as of a word that is only half typed. */
export function previewOf(order: Order, view: View): Preview | undefined {
  switch (order.kind) {
    case "nothing":
    case "unknown":
    case "quit":
      return undefined;
    case "answer":
      return remark(order.text);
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
      if (!prediction) return undefined;
      return movePreview(
        describePrediction(prediction, view),
        warningsFor(prediction, view),
        prediction,
      );
    }
    default:
      return remark(PLAIN_ORDERS[order.kind]);
  }
}

export function guidance(lines: readonly string[], color: Role): Preview {
  const style: Style = color === "faint" ? { color: "muted" } : {};
  return { paragraphs: () => lines.map((line) => [line, style]), color };
}

/** One paragraph, which breaks only between its entries. */
export function orderList(entries: readonly string[]): string {
  return entries.map((entry) => entry.replaceAll(" ", NO_BREAK_SPACE)).join("  ");
}

/** For when there is nothing else to say. */
export function reminder(isTouch: boolean, hasHelp = true): Preview {
  if (isTouch) return guidance(["Tap a sector or a quadrant to aim, and again to go."], "faint");
  const [full, brief] = [ordersInFull(hasHelp), ordersInBrief(hasHelp)];
  const fits = (width: number): boolean =>
    full.every((line) => line.replaceAll("`", "").length <= width);
  const paragraphs = (width: number) =>
    guidance(fits(width) ? full : brief, "faint").paragraphs(width);
  return { paragraphs, color: "faint" };
}

/** All of it, wrapped for a panel of this width. */
export function previewLines(
  { paragraphs }: Preview,
  width: number,
  isTouch: boolean,
): Paragraph[][] {
  return paragraphs(width - MARGIN).flatMap(([text, style]) =>
    wrapMarked(isTouch ? inTouchWords(text) : text, width - MARGIN, style),
  );
}

/** With `pick`, each order that stands out can be clicked. */
export function drawPreview(
  area: Canvas,
  preview: Preview,
  isTouch: boolean,
  pick?: (order: string) => void,
): void {
  const lines = previewLines(preview, area.width, isTouch);
  for (let y = 0; y < area.height; y++) area.text(0, y, "┃", { color: preview.color });
  for (const [y, line] of lines.entries()) {
    let x = MARGIN;
    for (const [text, style] of line) {
      const end = area.text(x, y, text, style);
      if (pick && style === MARKED)
        area.hotspot({ x, y, width: end - x, height: 1 }, () => pick(text), text);
      x = end;
    }
  }
}

/** What is marked is never split between lines. */
function wrapMarked(text: string, width: number, style: Style): Paragraph[][] {
  const parts = text
    .split("`")
    .map((part, index) => (index % 2 === 1 ? part.replaceAll(" ", NO_BREAK_SPACE) : part));
  const styles = parts.flatMap((part, index) =>
    Array<Style>(part.length).fill(index % 2 === 1 ? MARKED : style),
  );
  const plain = parts.join("");
  let end = 0;
  return wrap(plain, width).map((padded) => {
    const line = padded.trim();
    const start = plain.indexOf(line, end);
    end = start + line.length;
    const spans: [string, Style][] = [];
    for (const [at, char] of line.replaceAll(NO_BREAK_SPACE, " ").split("").entries()) {
      const [last, own] = [spans.at(-1), styles[start + at] ?? style];
      if (last?.[1] === own) last[0] += char;
      else spans.push([char, own]);
    }
    return spans;
  });
}

/** Any warnings take the place of the result. `prediction` is what the grids are to show. */
export function movePreview(
  [cost, result]: readonly [string, string],
  warnings: readonly Warning[],
  prediction: Prediction | undefined,
): Preview {
  const color = warnings.length > 0 ? "danger" : undefined;
  // A sector stays on one line with the damage done there.
  const outcome = color
    ? warnings.map(({ text }) => text).join(" ")
    : result.replace(/(\d,\d:) (?=\d)/g, `$1${NO_BREAK_SPACE}`);
  const paragraphs = (): Paragraph[] => [
    [cost, {}],
    [outcome, { color, bold: true }],
  ];
  return { paragraphs, color: color ?? "accent", prediction };
}

export function remark(text: string, color: Role = "accent"): Preview {
  return guidance([text], color);
}
