import { BIG_LETTER } from "../../../ui/big-font.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Point } from "../../../ui/geometry.ts";
import { drawNames, nameStyle } from "../lobby/people.ts";
import { BIG_PITCH, bigText, bigWidth } from "./big-text.ts";

const GAP = 4;

/** The names of those who have come, in big letters for as long as they all fit. */
export function drawArrivals(canvas: Canvas, people: readonly { readonly name: string }[]): void {
  const placed: (Point & { readonly name: string })[] = [];
  let [x, y] = [0, 1];
  for (const { name } of people) {
    const width = bigWidth(name);
    if (x + width > canvas.width) [x, y] = [0, y + BIG_PITCH];
    if (canvas.ascii || width > canvas.width || y + BIG_LETTER.height > canvas.height) {
      drawNames(canvas, people);
      return;
    }
    placed.push({ x, y, name });
    x += width + GAP;
  }
  for (const [index, each] of placed.entries()) {
    for (const [row, text] of (bigText(each.name) ?? []).entries())
      canvas.text(each.x, each.y + row, text, nameStyle(index));
  }
}
