// Each rank's insignia: pips for a line of text, and a shoulder board.

import type { Line } from "../../../../ui/canvas.ts";
import type { Style } from "../../../../ui/theme.ts";
import { RANK_NUMBERS, type Rank } from "../rules/types.ts";

export const GOLD: Style = { color: "warning", bold: true };
const CLOTH: Style = { color: "info" };
const STRIPE = "██ ";

export function pipsOf(rank: Rank): string {
  return "▌".repeat(rank).padEnd(RANK_NUMBERS.length);
}

/** Five lines of 25 cells. `stripes` can be fewer than the rank's, while the last is sewn on. */
export function shoulderBoard(stripes: number): Line[] {
  const braid = STRIPE.repeat(stripes).padEnd(STRIPE.length * RANK_NUMBERS.length);
  const row = (emblem: string, edge: string): Line => [
    ["│ ", CLOTH],
    [braid + emblem, GOLD],
    [edge, CLOTH],
  ];
  return [
    [["╭────────────────────╮   ", CLOTH]],
    row("    ", "╰─╮ "),
    row(" ★  ", "● │ "),
    row("    ", "╭─╯ "),
    [["╰────────────────────╯   ", CLOTH]],
  ];
}
