import type { Canvas, Line } from "../../ui/canvas.ts";
import { clamp } from "../../ui/geometry.ts";
import { capitalised } from "../../ui/text.ts";
import type { Role } from "../../ui/theme.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { RESULT_COLORS } from "../playing/result-card.ts";
import { resultOf, type Score } from "../store/scores.ts";
import type { Standing } from "../store/standings.ts";
import { isPlainRun } from "./game-rows.ts";

const EIGHTHS = " ▁▂▃▄▅▆▇█";
const AXIS_WIDTH = 8;
const BAR_PITCH = { least: 3, most: 9 };
/** Any wider, and a few bars spread out. */
const WIDE_CHART = 100;
const NARROW_CHART = 56;

/** A bar for each recent game, the newest at the right, with its result underneath. */
export function drawScoreChart(canvas: Canvas, standing: Standing, color: Role): void {
  const room = canvas.width - AXIS_WIDTH - 3;
  const recent = standing.games.slice(-Math.floor(room / BAR_PITCH.least));
  const widest = canvas.width > WIDE_CHART ? BAR_PITCH.most : BAR_PITCH.least;
  const pitch = Math.min(widest, Math.floor(room / recent.length));
  const { unit = "", better = "higher" } = recent.at(-1) ?? {};
  const isNarrow = canvas.width < NARROW_CHART;
  const title = `${isNarrow ? capitalised(unit) : `Recent games: ${unit}`}${better === "lower" ? ", fewer is better" : ""}`;
  const chart = panel(canvas, canvas.bounds, { title });
  const rows = chart.height - 1;
  const highest = Math.max(1, ...recent.map(({ score }) => score ?? 0));

  for (let y = 0; y < rows; y++) chart.text(AXIS_WIDTH - 1, y, "│", { color: "faint" });
  chart.right(AXIS_WIDTH - 2, 0, String(highest), { color: "muted" });
  chart.right(AXIS_WIDTH - 2, rows - 1, "0", { color: "muted" });
  for (const [index, game] of recent.entries()) {
    const x = AXIS_WIDTH + 1 + index * pitch;
    const eighths = Math.round(((game.score ?? 0) / highest) * rows * 8);
    for (let row = 0; row < rows; row++) {
      const part = EIGHTHS.charAt(clamp(eighths - row * 8, 0, 8));
      const block = game.unranked && part !== " " ? "░" : part;
      chart.text(x, rows - 1 - row, block.repeat(pitch - 1), {
        color: game.unranked ? "muted" : color,
      });
    }
    chart.text(x + Math.floor((pitch - 3) / 2), rows, mark(game, standing));
  }
  const draws = recent.some(({ drawn }) => drawn) ? ["D drawn"] : [];
  const results = recent.every(isPlainRun) ? [] : ["W won", ...draws, "L lost"];
  const legend = isNarrow
    ? ` ${[...draws, "★ best", "░ sets no records"].join(" ")} `
    : ` ${[...results, "★ best", "░ sets no records"].join("  ")} `;
  canvas.right(canvas.width - 2, canvas.height - 1, legend, { color: "muted" });
}

function mark(game: Score, { best }: Standing): Line {
  const { score, unranked } = game;
  const result = resultOf(game);
  return [
    [isPlainRun(game) ? "" : result.charAt(0).toUpperCase(), { color: RESULT_COLORS[result] }],
    [!unranked && score === best && score !== 0 ? "★" : "", { color: "warning" }],
  ];
}
