// Lays the stack of screens out on a frame.

import { Canvas, type Line } from "./canvas.ts";
import type { Frame } from "./frame.ts";
import { centred, type Size } from "./geometry.ts";
import { drawHints } from "./hints.ts";
import { type Screen, SMALLEST_SIZES } from "./screen.ts";
import { textWidth, wrap } from "./text.ts";

const HINT_ROWS = 1;
/** How much of that row a footer gets, beside hints. */
const FOOTER = { least: 20, share: 3 / 8 };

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

/** The terminal sizes that would do for the screens, if `terminal` is smaller than them all. */
export function sizesNeeded(screens: readonly Screen[], terminal: Size): Size[] | undefined {
  const minimum = visible(screens)[0]?.minimum;
  const sizes = (minimum ? [minimum] : SMALLEST_SIZES).map(({ width, height }) => ({
    width,
    height: height + HINT_ROWS,
  }));
  const fits = sizes.some(
    ({ width, height }) => terminal.width >= width && terminal.height >= height,
  );
  return fits ? undefined : sizes;
}

export function compose(
  frame: Frame,
  screens: readonly Screen[],
  notice: string | undefined,
  isTouch: boolean,
  press: (key: string) => void,
): void {
  const whole = new Canvas(frame);
  const needed = sizesNeeded(screens, frame);
  if (needed) {
    drawTooSmall(whole, needed, screens);
    return;
  }
  const layers = visible(screens);
  const wanted = layers[0]?.size?.(roomIn(frame)) ?? roomIn(frame);
  const area = centred({ width: wanted.width, height: wanted.height + HINT_ROWS }, frame);
  const [base, ...overlays] = layers;
  const room = whole.region({ x: 0, y: 0, ...roomIn(frame) });
  base?.draw(whole.region({ ...area, ...roomIn(area) }));
  for (const overlay of overlays) {
    frame.recede();
    overlay.draw(room);
  }
  const y = overlays.length > 0 ? room.height : area.y + roomIn(area).height;
  const row = whole.region({ x: 0, y, width: frame.width, height: HINT_ROWS });
  const top = layers.at(-1);
  if (notice) {
    const [first, second] = noticeRows(notice, row.width);
    row.centre(0, `${first}${second ? "…" : ""}`, { color: "warning", bold: true });
  } else if (top) drawLastRow(row, top, isTouch, press);
}

/** Each but the last leaves a column, to show that more is coming. */
export function noticeRows(notice: string, width: number): string[] {
  return textWidth(notice) <= width ? [notice] : wrap(notice, Math.max(1, width - 1));
}

function drawLastRow(
  row: Canvas,
  screen: Screen,
  isTouch: boolean,
  press: (key: string) => void,
): void {
  // Buttons stand in for the keys, so only the remarks are left.
  const hints = screen.hints().filter(({ keys }) => !isTouch || keys === "");
  const { footer } = screen;
  const share = Math.max(FOOTER.least, Math.floor(row.width * FOOTER.share));
  const width = !footer ? 0 : hints.length > 0 ? share : row.width;
  footer?.(row.region({ ...row.bounds, width }));
  drawHints(row.region({ ...row.bounds, x: width, width: row.width - width }), hints, press);
}

function drawTooSmall(canvas: Canvas, needed: readonly Size[], screens: readonly Screen[]): void {
  const headline = screens.some(({ playsOn }) => playsOn)
    ? ["Too small!", "Play goes on"]
    : ["Paused: too small"];
  canvas.middle([
    ...headline.map((words): Line => [[words, { color: "warning", bold: true }]]),
    ...needed.map(({ width, height }, at) => `${at === 0 ? "Needs" : "or"} ${width}×${height}`),
    [[`This is ${canvas.width}×${canvas.height}`, { color: "muted" }]],
  ]);
}
