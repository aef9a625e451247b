// Lays the stack of screens out on a frame.

import { Canvas } from "./canvas.ts";
import type { Frame } from "./frame.ts";
import { centred, type Size } from "./geometry.ts";
import { drawHints } from "./hints.ts";
import { type Screen, STANDARD_SIZE } from "./screen.ts";
import { truncate } from "./text.ts";

const HINT_ROWS = 1;

export function roomIn({ width, height }: Size): Size {
  return { width, height: height - HINT_ROWS };
}

/** The screens that show: the top one, and those under it down to the first that is no overlay. */
function visible(screens: readonly Screen[]): readonly Screen[] {
  return screens.slice(
    Math.max(
      0,
      screens.findLastIndex((screen) => !screen.overlay),
    ),
  );
}

/** The terminal size that the screens need, if `terminal` is smaller. */
export function sizeNeeded(screens: readonly Screen[], terminal: Size): Size | undefined {
  const { width, height } = visible(screens)[0]?.minimum ?? STANDARD_SIZE;
  const needed = { width, height: height + HINT_ROWS };
  return terminal.width < needed.width || terminal.height < needed.height ? needed : undefined;
}

export function compose(
  frame: Frame,
  screens: readonly Screen[],
  notice: string | undefined,
  press: (key: string) => void,
): void {
  const whole = new Canvas(frame);
  const needed = sizeNeeded(screens, frame);
  if (needed) {
    drawTooSmall(whole, needed);
    return;
  }
  const layers = visible(screens);
  const wanted = layers[0]?.size?.(roomIn(frame)) ?? STANDARD_SIZE;
  const area = centred({ width: wanted.width, height: wanted.height + HINT_ROWS }, frame);
  const canvas = whole.region({ ...area, ...roomIn(area) });
  for (const layer of layers) {
    if (layer !== layers[0]) frame.recede();
    layer.draw(canvas);
  }
  const row = whole.region({ x: 0, y: area.y + canvas.height, width: frame.width, height: 1 });
  if (notice) row.centre(0, truncate(notice, row.width), { color: "warning", bold: true });
  else drawHints(row, layers.at(-1)?.hints() ?? [], press);
}

function drawTooSmall(canvas: Canvas, needed: Size): void {
  canvas.middle([
    [["Paused: too small", { color: "warning", bold: true }]],
    `Needs ${needed.width}×${needed.height}`,
    [[`This is ${canvas.width}×${canvas.height}`, { color: "muted" }]],
  ]);
}
