// Beside the setup form: the chosen map in small, and the best score on it.

import { orProblem, Problem } from "../../../engine/problem.ts";
import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import type { SetupAid } from "../../../kit/setup-aid.ts";
import type { Canvas, Span } from "../../../ui/canvas.ts";
import { grouped, truncate, wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { builtInNames, chosenSize, knownMap, savedMapNames, setupOf } from "../choose-map.ts";
import { Grid } from "../rules/grid.ts";
import { LEVELS } from "../rules/levels.ts";
import { CLASSIC, rowsInPlay } from "../rules/maps.ts";
import { snakeScoring } from "../rules/scoring.ts";
import { findStart } from "../rules/start.ts";
import type { Setup, Snake } from "../rules/types.ts";
import { MAP } from "../settings.ts";

const CAPTION_ROWS = 3;
const MUTED = { color: "muted" } as const;

export function setupAid(services: Services<Snake>): SetupAid {
  const bests = new Map<string, number | undefined>();
  const bestScore = (category: string): number | undefined => {
    if (!bests.has(category)) bests.set(category, services.bestScore(category));
    return bests.get(category);
  };
  return {
    choices: (setting) =>
      setting === MAP ? [...builtInNames(), ...savedMapNames(services.folder)] : undefined,
    drawPreview(canvas, settings) {
      const setup = orProblem(() => previewed(settings, services));
      if (setup instanceof Problem) {
        for (const [y, line] of wrap(setup.message, canvas.width - 4).entries()) {
          canvas.centre(Math.floor(canvas.height / 2) - 2 + y, line, MUTED);
        }
        return;
      }
      const top = canvas.height - CAPTION_ROWS;
      drawMiniature(canvas.region({ ...canvas.bounds, height: top }), new Grid(rowsInPlay(setup)));
      drawCaption(canvas, top, setup, bestScore(snakeScoring.category(setup)));
    },
  };
}

function previewed(settings: Settings, services: Services<Snake>): Setup {
  const map =
    chosenSize(settings, services) ?? knownMap(settings.get(MAP) ?? CLASSIC, services.folder);
  if (!map) throw new Problem("The map file is read when the game starts.");
  return setupOf(map, settings);
}

function drawCaption(canvas: Canvas, top: number, setup: Setup, best?: number): void {
  const index = LEVELS.findIndex(({ name }) => name === setup.name);
  const size = `${setup.rows[0]?.length}×${setup.rows.length}`;
  const detail = index < 0 ? size : `level ${index + 1} of ${LEVELS.length}`;
  canvas.centre(top, [
    [truncate(setup.name, 24), { bold: true }],
    [` · ${detail}`, MUTED],
  ]);
  canvas.centre(top + 1, LEVELS[index]?.about ?? "", MUTED);
  const speed = `at speed ${setup.speed}`;
  if (best === undefined) canvas.centre(top + 2, `No best score yet ${speed}`, MUTED);
  else canvas.centre(top + 2, `★ Best ${grouped(best)} ${speed}`, { color: "warning", bold: true });
}

/** Two dots to a character, one above the other. In a large map a dot stands for several cells. */
function drawMiniature(canvas: Canvas, grid: Grid): void {
  const down = Math.ceil(grid.height / (2 * canvas.height));
  const across = Math.max(down, Math.ceil(grid.width / canvas.width));
  const width = Math.ceil(grid.width / across);
  const height = Math.ceil(grid.height / down / 2);
  const dots = new Map<number, Role>();
  const mark = (cell: number, role: Role): void => {
    const { x, y } = grid.pointOf(cell);
    dots.set(Math.floor(y / down) * width + Math.floor(x / across), role);
  };
  for (let cell = 0; cell < grid.size; cell++) if (grid.isWall(cell)) mark(cell, "info");
  for (const cell of findStart(grid)?.snake ?? []) mark(cell, "good");
  for (let row = 0; row < height; row++) {
    const line = Array.from({ length: width }, (_, x) =>
      halves(dots.get(2 * row * width + x), dots.get((2 * row + 1) * width + x)),
    );
    canvas.centre(row + Math.floor((canvas.height - height) / 2), line);
  }
}

function halves(upper: Role | undefined, lower: Role | undefined): Span {
  if (upper === lower) return upper ? ["█", { color: upper }] : " ";
  return upper ? ["▀", { color: upper, fill: lower }] : ["▄", { color: lower }];
}
