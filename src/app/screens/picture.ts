import type { Playable } from "../../kit/game.ts";
import { type Canvas, type Line, lineWidth } from "../../ui/canvas.ts";
import { centred, clamp } from "../../ui/geometry.ts";
import type { Style } from "../../ui/theme.ts";

const LARGEST_SCALE = 3;
/** The line-drawing glyphs that reach to the right, and those that reach down, light and heavy. */
const ACROSS = { "─": "─╭╰├┬┴┼", "━": "━┏┗┣┳┻╋" };
const DOWN = { "│": "│╭╮├┤┬┼", "┃": "┃┏┓┣┫┳╋" };

/** A game's thumbnail, in the middle of the canvas and as large as it will go. */
export function drawPicture(canvas: Canvas, { picture, color }: Playable): void {
  const [width, height] = [Math.max(1, ...picture.map(lineWidth)), picture.length];
  const fits = Math.min((canvas.width - 4) / width, (canvas.height - 1) / height);
  const scale = clamp(Math.floor(fits), 1, LARGEST_SCALE);
  const inset = insetAt(scale);
  const area = canvas.region(centred({ width: width * scale, height: height * scale }, canvas));
  for (const [y, line] of picture.entries()) {
    if (scale === 1) area.text(0, y, line, typeof line === "string" ? { color } : {});
    else {
      for (const [x, [glyph, style]] of cellsOf(line, { color }).entries())
        drawEnlarged(area, x * scale + inset, y * scale + inset, scale, glyph, style);
    }
  }
}

/** From the corner of an enlarged cell to its glyph. */
const insetAt = (scale: number): number => Math.floor((scale - 1) / 2);

function cellsOf(line: Line, plain: Style): (readonly [string, Style])[] {
  const spans = typeof line === "string" ? [[line, plain] as const] : line;
  return spans.flatMap((span) => {
    const [text, style] = typeof span === "string" ? [span, {}] : span;
    return [...text].map((glyph) => [glyph, style] as const);
  });
}

/** Letters cannot grow, so cells move apart, and lines and backgrounds stretch over the gaps. */
function drawEnlarged(
  canvas: Canvas,
  x: number,
  y: number,
  scale: number,
  glyph: string,
  style: Style,
): void {
  const stroke = (strokes: Record<string, string>): string | undefined =>
    Object.keys(strokes).find((each) => strokes[each]?.includes(glyph));
  const [across, down] = [stroke(ACROSS), stroke(DOWN)];
  const inset = insetAt(scale);
  const lean = glyph === "╱" ? 1 : glyph === "╲" ? -1 : 0;
  if (style.inverse)
    canvas.fill({ x: x - inset, y: y - inset, width: scale, height: scale }, " ", style);
  if (across)
    canvas.fill({ x, y, width: Math.min(scale, canvas.width - x), height: 1 }, across, style);
  if (down === glyph && y >= scale)
    canvas.fill({ x, y: y - scale + 1, width: 1, height: scale }, down, style);
  if (down) canvas.fill({ x, y, width: 1, height: scale }, down, style);
  if (lean === 0) canvas.text(x, y, glyph, style);
  else {
    for (let row = 0; row < scale; row++)
      canvas.text(x + lean * (scale - 1 - row), y + row, glyph, style);
  }
}
