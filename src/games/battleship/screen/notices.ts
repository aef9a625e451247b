// The pages that stand in for a sea: the orders for placing, and boxes for waiting.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import { centred, type Rect, type Size } from "../../../ui/geometry.ts";
import { wrap } from "../../../ui/text.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Setup } from "../rules/setup.ts";
import { type Device, phrasesFor } from "./phrases.ts";

const WARSHIP = ["         ▄█  ▄        ", "  ━━▄▄ ▄████▄██ ▄▄━━  ", "▀████████████████████▀"];
const ASCII_WARSHIP = [
  "        |   |         ",
  "   -=_ [##]_[#]  _=-  ",
  "\\____________________/",
];
const WAVES = "~ ~~ ~~~ ~~~~~~ ~~~~ ~~ ~~";
const MOST_TEXT_WIDTH = 74;
const MOST_ORDERS_WIDTH = 36;
/** A notice's border and margins. Above it is the title bar. */
const NOTICE_FRAME: Size = { width: 6, height: 3 };

function warship(ascii: boolean): Line[] {
  const hull = (ascii ? ASCII_WARSHIP : WARSHIP).map((row): Line => [[row, { color: "muted" }]]);
  return [...hull, [[WAVES, { color: "info" }]]];
}

/** Picks out the name of a key or button. */
function naming(text: string): Line {
  return text
    .split(/\b(X|Space|Shuffle|Show fleet)\b/)
    .map((part, at) => (at % 2 === 0 ? part : [part, { color: "accent", bold: true }]));
}

/** Where room is short the warship goes first, then the rules of firing, then the gaps. */
export function drawOrders(canvas: Canvas, area: Rect, setup: Setup, device: Device): void {
  const inside = panel(canvas, area, { title: "Orders" });
  const wrapped = (text: string): string[] =>
    wrap(text, Math.min(MOST_ORDERS_WIDTH, inside.width - 2));
  const hiding = wrapped(
    setup.noTouch
      ? "Hide your ships. No two may touch, even at a corner."
      : "Hide your ships. They may touch, but not overlap.",
  );
  const firing = wrapped(
    setup.salvo
      ? "Then fire in turn, one shot for each ship that you have afloat."
      : "Then fire in turn, until one fleet is sunk.",
  );
  const hurry = wrapped(phrasesFor(device).hurry).map(naming);
  const all = [...hiding, "", ...firing, "", ...hurry];
  const versions = [
    [...warship(canvas.ascii), "", ...all],
    all,
    [...hiding, "", ...hurry],
    [...hiding, ...hurry],
  ];
  const fitting = versions.find(({ length }) => length <= inside.height);
  inside.middle(fitting ?? hiding);
}

/** The most that a notice's words may take up. */
export function noticeRoom({ width, height }: Size): Size {
  return {
    width: Math.min(MOST_TEXT_WIDTH, width - NOTICE_FRAME.width),
    height: height - NOTICE_FRAME.height,
  };
}

/** A box under the title bar, with a warship above its words if there is room. Returns its area. */
export function drawNotice(canvas: Canvas, title: string, lines: readonly Line[]): Rect {
  const room = noticeRoom(canvas);
  const withShip = [...warship(canvas.ascii), "", ...lines];
  const all = withShip.length <= room.height ? withShip : lines;
  const box = centred(
    { width: room.width + 4, height: all.length + 4 },
    { width: canvas.width, height: canvas.height - 1 },
  );
  const area = { ...box, y: box.y + 1 };
  panel(canvas, area, { title, color: "info" }).middle(all);
  return area;
}

export function drawCover(canvas: Canvas, name: string, device: Device): Rect {
  const { passTo, howToUncover } = phrasesFor(device);
  const { width } = noticeRoom(canvas);
  return drawNotice(canvas, "Change seats", [
    ...wrap(passTo(name), width).map((line): Line => [[line, { bold: true }]]),
    "",
    ...wrap(howToUncover, width).map(naming),
  ]);
}
