// Every shot's cost as a bar, over a row that marks the costliest and the shot in view.

import type { Canvas } from "../../../ui/canvas.ts";
import { clamp } from "../../../ui/geometry.ts";
import type { Style } from "../../../ui/theme.ts";
import type { ReviewedShot } from "./review.ts";

const EIGHTHS = [..." ▁▂▃▄▅▆▇█"];
/** The top of the chart stands for at least this, so that a trifle does not tower. */
const LEAST_SCALE = 0.2;

export const COSTLY: Style = { color: "danger", bold: true };
const IN_VIEW: Style = { color: "accent", bold: true };

export interface CostChart {
  readonly shots: readonly ReviewedShot[];
  readonly costliest: readonly ReviewedShot[];
  readonly shown: ReviewedShot;
  goTo(index: number): void;
}

export function drawCostChart(canvas: Canvas, chart: CostChart): void {
  const { shots, costliest, shown, goTo } = chart;
  const rows = canvas.height - 1;
  const scale = Math.max(LEAST_SCALE, costliest[0]?.cost ?? 0);
  const columns = columnsOf(shots, canvas.width);
  for (const [x, column] of columns.entries()) {
    const [worst = shown] = column;
    const rank = costliest.indexOf(worst);
    const isShown = column.includes(shown);
    const style: Style = isShown ? IN_VIEW : rank >= 0 ? COSTLY : { color: "muted" };
    const eighths = Math.ceil((worst.cost / scale) * rows * 8);
    for (let row = 0; row < rows; row++) {
      canvas.text(x, rows - 1 - row, EIGHTHS[clamp(eighths - row * 8, 0, 8)] ?? " ", style);
    }
    // A shot that is several columns wide is marked once.
    const isFirst = columns[x - 1]?.[0] !== worst;
    if (isFirst && isShown) canvas.text(x, rows, "▲", IN_VIEW);
    else if (isFirst && rank >= 0) canvas.text(x, rows, String(rank + 1), COSTLY);
    else canvas.text(x, rows, "─", { color: "faint" });
    canvas.hotspot({ x, y: 0, width: 1, height: canvas.height }, () => goTo(worst.index), "chart");
  }
  canvas.onDrag(canvas.bounds, (_from, to) =>
    goTo(Math.floor((to.x / canvas.width) * shots.length)),
  );
}

/** The shots that each column stands for, the costliest first. */
function columnsOf(shots: readonly ReviewedShot[], width: number): ReviewedShot[][] {
  const start = (x: number): number => Math.floor((x * shots.length) / width);
  return Array.from({ length: width }, (_, x) =>
    shots.slice(start(x), Math.max(start(x) + 1, start(x + 1))).sort((a, b) => b.cost - a.cost),
  );
}
