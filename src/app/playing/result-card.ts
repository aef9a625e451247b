import { HEADLINES } from "../../engine/outcome.ts";
import type { ResultCard } from "../../kit/play.ts";
import { type Canvas, lineWidth } from "../../ui/canvas.ts";
import { centred, type Rect } from "../../ui/geometry.ts";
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
  const area = card.area ?? fitted(card, canvas);
  panel(canvas, area, { color }).middle(card.lines);

  const box = canvas.region(area);
  if (progress < 1) drawSparks(box, progress, card.result !== "lost" || praise !== undefined);
  const headline = card.headline ?? HEADLINES[card.result];
  box.centre(0, [" ", [` ${headline} `, { color, bold: true, inverse: true }], " "]);
  if (praise) box.centre(box.height - 1, ` ★ ${praise} ★ `, { color: "warning", bold: true });
}

function fitted({ lines }: ResultCard, canvas: Canvas): Rect {
  const width = Math.max(LEAST_WIDTH, ...lines.map((line) => lineWidth(line) + 6));
  return centred({ width, height: lines.length + 4 }, canvas);
}

function drawSparks(box: Canvas, progress: number, isFestive: boolean): void {
  const middle = Math.floor(box.width / 2);
  for (const [spark, color] of CONFETTI.entries()) {
    const distance =
      Math.round(progress * (middle + CONFETTI.length * SPARK_GAP)) - spark * SPARK_GAP;
    if (distance < 0) continue;
    for (const x of [middle - distance, middle + distance]) {
      for (const y of [0, box.height - 1]) {
        box.text(x, y, isFestive ? "✦" : "×", { color: isFestive ? color : "danger", bold: true });
      }
    }
  }
}
