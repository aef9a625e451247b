// The pages that stand in for a sea: the orders for placing, and boxes for waiting.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import { centred, type Rect } from "../../../ui/geometry.ts";
import { wrap } from "../../../ui/text.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Setup } from "../rules/setup.ts";

const WARSHIP = ["         ▄█  ▄        ", "  ━━▄▄ ▄████▄██ ▄▄━━  ", "▀████████████████████▀"];
const ASCII_WARSHIP = [
  "        |   |         ",
  "   -=_ [##]_[#]  _=-  ",
  "\\____________________/",
];
const WAVES = "~ ~~ ~~~ ~~~~~~ ~~~~ ~~ ~~ ~";
const KEY = { color: "accent", bold: true } as const;

function warship(ascii: boolean): Line[] {
  const hull = (ascii ? ASCII_WARSHIP : WARSHIP).map((row): Line => [[row, { color: "muted" }]]);
  return [...hull, [[WAVES, { color: "info" }]]];
}

export function drawOrders(canvas: Canvas, area: Rect, { noTouch, salvo }: Setup): void {
  const inside = panel(canvas, area, { title: "Orders" });
  const orders = [
    noTouch
      ? "Hide your ships. No two may touch, even at a corner."
      : "Hide your ships. They may touch, but not overlap.",
    "",
    salvo
      ? "Then fire in turn, one shot for each ship that you have afloat."
      : "Then fire in turn, until one fleet is sunk.",
  ].flatMap((order) => wrap(order, Math.min(40, inside.width - 4)));
  const hurry: Line = ["In a hurry? ", ["X", KEY], " places them all."];
  inside.middle([...warship(canvas.ascii), "", ...orders, "", hurry]);
}

/** A box in the middle of the screen, with a warship above its words. */
export function drawNotice(canvas: Canvas, title: string, lines: readonly Line[]): void {
  const all = [...warship(canvas.ascii), "", ...lines];
  const area = centred({ width: canvas.width - 2, height: all.length + 4 }, canvas);
  panel(canvas, area, { title, color: "info" }).middle(all);
}

export function drawCover(canvas: Canvas, name: string): void {
  drawNotice(canvas, "Change seats", [
    [[`Pass the keyboard to ${name}.`, { bold: true }]],
    "",
    ["When nobody else is looking, press ", ["Space", KEY], "."],
  ]);
}
