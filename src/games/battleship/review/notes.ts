// Beside the review's sea: the shot against the best cell, the costliest shots, and the chart.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import { truncate } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { cellName } from "../rules/cells.ts";
import { percentOf } from "../screen/legend.ts";
import { COSTLY, drawCostChart } from "./cost-chart.ts";
import { COSTLIEST_MARKED, type Review, type ReviewedShot, type Target } from "./review.ts";
import { answerTo, summaryOf, verdictOn } from "./wording.ts";

const SHOT_ROWS = 4;
const BORDER = 2;
/** With less room than these there are no boxes, and then no gaps and no verdict. */
const BOXED = { width: 38, height: 18 };
const AIRY_ROWS = 12;
/** A bar's label and its figure. */
const BAR_WORDS = "Best Z26  100%".length;
const MUTED: Style = { color: "muted" };

export interface Notes {
  readonly review: Review;
  readonly shown: ReviewedShot;
  goTo(index: number): void;
}

export function drawNotes(canvas: Canvas, notes: Notes): void {
  const { review, shown, goTo } = notes;
  const { shot, list, chart, summary } = sectionsOf(canvas);
  if (review.progress < 1) {
    drawShot(shot, shown, -1);
    list.text(0, 0, "Weighing every shot…", MUTED);
    list.text(0, 1, gauge(review.progress, list.width, "info"));
    return;
  }
  const costliest = review.costliest();
  drawShot(shot, shown, costliest.indexOf(shown));
  drawCostliest(list, costliest, notes);
  drawCostChart(chart, { shots: review.all(), costliest, shown, goTo });
  summary?.text(0, 0, truncate(summaryOf(review), summary.width), MUTED);
}

function sectionsOf(
  canvas: Canvas,
): Record<"shot" | "list" | "chart", Canvas> & { summary?: Canvas } {
  if (canvas.width >= BOXED.width && canvas.height >= BOXED.height) {
    const boxed = (area: Rect, title: string): Canvas => {
      const inside = panel(canvas, area, { title });
      return inside.region(indented(inside.bounds));
    };
    const [shot, list, rest] = splitRows(canvas.bounds, [
      SHOT_ROWS + BORDER,
      COSTLIEST_MARKED + BORDER,
      "fill",
    ]);
    const foot = boxed(rest, "Odds given away, shot by shot");
    const [summary, , chart] = splitRows(foot.bounds, [1, 1, "fill"]);
    return {
      shot: boxed(shot, "This shot"),
      list: boxed(list, "Costliest shots"),
      chart: foot.region(chart),
      summary: foot.region(summary),
    };
  }
  const gap = canvas.height >= AIRY_ROWS ? 1 : 0;
  const [shot, , heading, list, chart] = splitRows(indented(canvas.bounds), [
    SHOT_ROWS - 1 + gap,
    gap,
    1,
    COSTLIEST_MARKED,
    "fill",
  ]);
  canvas.text(heading.x, heading.y, "Costliest shots", MUTED);
  return { shot: canvas.region(shot), list: canvas.region(list), chart: canvas.region(chart) };
}

function indented(area: Rect): Rect {
  return splitColumns(area, [1, "fill", 1])[1];
}

function drawShot(canvas: Canvas, shot: ReviewedShot, rank: number): void {
  const { better, result } = shot;
  const bar = (label: string, target: Target, color: Role): Line => [
    [`${label} `, MUTED],
    [cellName(target).padEnd(4), { bold: true }],
    ...gauge(target.chance, canvas.width - BAR_WORDS, color),
    [percent(target).padStart(5), { bold: true }],
  ];
  const answer = truncate(`${cellName(shot)}: ${answerTo(shot)}`, canvas.width);
  canvas.text(0, 0, answer, { color: result === "miss" ? "info" : "good", bold: true });
  canvas.text(0, 1, bar("Shot", shot, "accent"));
  canvas.text(0, 2, bar("Best", better ?? shot, "rose"));
  if (canvas.height < SHOT_ROWS) return;
  const style: Style = rank >= 0 ? COSTLY : better ? {} : { color: "good" };
  canvas.text(0, 3, verdictOn(shot, rank), style);
}

function drawCostliest(canvas: Canvas, costliest: readonly ReviewedShot[], notes: Notes): void {
  if (costliest.length === 0) canvas.text(0, 0, "None could be bettered.", { color: "good" });
  for (const [rank, shot] of costliest.entries()) {
    const isShown = shot === notes.shown;
    const odds = `${percent(shot)} vs ${percent(shot.better ?? shot)}`;
    const long = `Shot ${shot.index + 1} at ${cellName(shot)}`;
    const name = long.length + odds.length + 4 <= canvas.width ? long : `Shot ${shot.index + 1}`;
    const style: Style = isShown ? { color: "accent", bold: true } : {};
    canvas.text(0, rank, [[String(rank + 1), COSTLY], isShown ? "›" : " ", " ", name], style);
    canvas.right(canvas.width, rank, odds, style);
    const row = { ...canvas.bounds, y: rank, height: 1 };
    canvas.hotspot(row, () => notes.goTo(shot.index), `costliest ${rank}`);
  }
}

function percent({ chance }: Target): string {
  return `${percentOf(chance)}%`;
}
