import { HEADLINES } from "../../engine/outcome.ts";
import type { ResultCard } from "../../kit/play.ts";
import { type Canvas, type Line, lineWidth } from "../../ui/canvas.ts";
import { centred, clamp, type Rect } from "../../ui/geometry.ts";
import { wrapLine } from "../../ui/styled-text.ts";
import { truncate } from "../../ui/text.ts";
import type { Role } from "../../ui/theme.ts";
import { panel } from "../../ui/widgets/panel.ts";

const LEAST_WIDTH = 36;
const CONFETTI: readonly Role[] = ["warning", "rose", "info", "good", "flame", "accent"];
const SPARK_GAP = 3;

export const RESULT_COLORS = { won: "good", drawn: "warning", lost: "danger" } as const;

/** While `progress` runs from 0 to 1, sparks fly outward along the border. */
export function drawResultCard(
  canvas: Canvas,
  card: ResultCard,
  progress: number,
  praise?: string,
): void {
  const color = RESULT_COLORS[card.result];
  const { area, lines } = fitted(card, canvas);
  panel(canvas, area, { color }).middle(lines);

  const box = canvas.region(area);
  if (progress < 1) drawSparks(box, progress, card.result !== "lost" || praise !== undefined);
  const headline = truncate(card.headline ?? HEADLINES[card.result], box.width - 6);
  box.centre(0, [" ", [` ${headline} `, { color, bold: true, inverse: true }], " "]);
  if (!praise) return;
  const starred = ` ★ ${truncate(praise, box.width - 8)} ★ `;
  box.centre(box.height - 1, starred, { color: "warning", bold: true });
}

/** The place that the game chose, moved and made taller only as far as its lines and the room demand. */
function fitted(card: ResultCard, canvas: Canvas): { area: Rect; lines: Line[] } {
  const natural = Math.max(LEAST_WIDTH, ...card.lines.map((line) => lineWidth(line) + 6));
  const width = Math.min(canvas.width, card.area?.width ?? natural);
  const lines = shortened(
    card.lines.flatMap((line) => wrapLine(line, width - 2)),
    canvas.height - 2,
  );
  const wanted = card.area ?? centred({ width, height: lines.length + 4 }, canvas);
  const height = clamp(wanted.height, lines.length + 2, canvas.height);
  const x = clamp(wanted.x, 0, canvas.width - width);
  const y = clamp(wanted.y, 0, canvas.height - height);
  return { area: { x, y, width, height }, lines };
}

/** Blank lines go first, and then those before the last, which usually holds the score. */
function shortened(lines: Line[], height: number): Line[] {
  if (lines.length <= height) return lines;
  const inked = lines.filter((line) => lineWidth(line) > 0);
  return inked.length <= height ? inked : [...inked.slice(0, height - 2), "…", ...inked.slice(-1)];
}

function drawSparks(box: Canvas, progress: number, isFestive: boolean): void {
  const middle = Math.floor(box.width / 2);
  for (const [spark, color] of CONFETTI.entries()) {
    const distance =
      Math.round(progress * (middle + CONFETTI.length * SPARK_GAP)) - spark * SPARK_GAP;
    if (distance < 0) continue;
    for (const x of [middle - distance, middle + distance].filter(
      (at) => at >= 0 && at < box.width,
    )) {
      for (const y of [0, box.height - 1]) {
        box.text(x, y, isFestive ? "✦" : "×", { color: isFestive ? color : "danger", bold: true });
      }
    }
  }
}
