import type { Game } from "../../kit/game.ts";
import { type Canvas, lineWidth } from "../../ui/canvas.ts";
import { centred } from "../../ui/geometry.ts";

/** A game's thumbnail, in the middle of the canvas. */
export function drawPicture(canvas: Canvas, { picture, color }: Game): void {
  const size = { width: Math.max(0, ...picture.map(lineWidth)), height: picture.length };
  const area = canvas.region(centred(size, canvas));
  for (const [y, line] of picture.entries()) {
    area.text(0, y, line, typeof line === "string" ? { color } : {});
  }
}
