// Draws a map and what is on it, for the games and for the editor.

import type { Canvas } from "../../ui/canvas.ts";
import type { Rect } from "../../ui/geometry.ts";
import { LargeField } from "./large-field.ts";
import { isTall, type Placement } from "./layout.ts";
import type { Picture } from "./picture.ts";
import { SmallField } from "./small-field.ts";
import { SPRITES } from "./sprites.ts";

/** `window` is the cells that show, which are all of them on a map that is scaled up. */
export function drawField(canvas: Canvas, layout: Placement, window: Rect, picture: Picture): void {
  const field = canvas.region(layout.area);
  const { scale = 1 } = layout.cell;
  const sprites = SPRITES.get(scale);
  if (sprites) new LargeField(field, scale, sprites, isTall(layout.cell)).draw(picture);
  else new SmallField(field, layout, window).draw(picture);
}
