// A sea's cell as three characters in a row.

import type { Line } from "../../../ui/canvas.ts";
import type { Style } from "../../../ui/theme.ts";
import {
  BRACKETS,
  GLYPHS,
  heatOf,
  MARKED,
  percentOf,
  type Sign,
  shellSign,
  shipSign,
  waterSign,
} from "./legend.ts";
import type { Highlight, Odds, Square } from "./picture.ts";

const AIMED_AT: Style = { color: "accent", inverse: true, bold: true };

/** Sights around two figures make it four wide, and then it takes the gap before it. */
export function smallCell(square: Square, highlight: Highlight | undefined, ascii: boolean): Line {
  if (square.kind === "shell") return [shellSign(square)];
  if (square.kind === "odds") return oddsCell(square, highlight === "sight");
  const sign =
    square.kind === "ship"
      ? shipSign(square)
      : square.kind === "water"
        ? waterSign(square.mark)
        : MARKED;
  if (highlight) return bracketed(sign, highlight);

  const [, style] = sign;
  const isAcross = square.kind === "ship" && square.ship.direction === "across";
  const opens = !isAcross || square.part === 0;
  const closes = !isAcross || square.part === square.ship.length - 1;
  if (square.kind === "ship" && square.condition === "proposed") {
    return [[opens ? "[" : "═", style], sign, [closes ? "]" : "═", style]];
  }
  if (!style.inverse) return [" ", sign, " "];
  // A solid block's ends are half a character short, which parts it from its neighbours.
  const end = (half: string, bracket: string): Sign =>
    ascii ? [bracket, style] : [half, { color: style.color }];
  return [opens ? end("▐", "(") : [" ", style], sign, closes ? end("▌", ")") : [" ", style]];
}

/** On a solid block the brackets are solid too, so that a ship is not broken in two. */
function bracketed(sign: Sign, highlight: Highlight): Line {
  const { left, right, style } = BRACKETS[highlight];
  const ends = sign[1].inverse ? sign[1] : style;
  return [[left, ends], sign, [right, ends]];
}

/** At most two figures and then a gap, so that no number runs into the next. */
function oddsCell(odds: Odds, isAimedAt: boolean): Line {
  const percent = percentOf(odds.chance);
  const figure = percent === "0" ? GLYPHS.water : percent === "100" ? GLYPHS.certain : percent;
  if (isAimedAt) return [[`[${figure}]`, AIMED_AT]];
  const { style } = heatOf(odds);
  return [
    [figure.padStart(2), style],
    [" ", { ...style, underline: false }],
  ];
}
