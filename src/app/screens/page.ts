import type { Canvas } from "../../ui/canvas.ts";
import { centred, type Size } from "../../ui/geometry.ts";

const LARGEST_PAGE: Size = { width: 168, height: 52 };

/** All of the canvas, unless it is so large that the eye would lose its way across it. */
export function pageOn(canvas: Canvas, largest = LARGEST_PAGE): Canvas {
  return canvas.region(centred(largest, canvas));
}
