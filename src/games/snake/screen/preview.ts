// Beside the setup form: the chosen map in small, and the best score on it.

import { orProblem, Problem } from "../../../engine/problem.ts";
import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import type { SetupAid } from "../../../kit/setup-aid.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { centred } from "../../../ui/geometry.ts";
import { grouped, truncate, wrap } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import {
  builtInNames,
  chosenSize,
  knownMap,
  savedMapNames,
  setupOf,
  smallDefault,
} from "../choose-map.ts";
import { Grid } from "../rules/grid.ts";
import { LEVELS } from "../rules/levels.ts";
import { CLASSIC, rowsInPlay } from "../rules/maps.ts";
import { snakeScoring } from "../rules/scoring.ts";
import { findStart } from "../rules/start.ts";
import type { Setup, Snake } from "../rules/types.ts";
import { MAP } from "../settings.ts";
import { Dots, type Ink } from "./dots.ts";
import { layOut } from "./layout.ts";
import { COLORS } from "./picture.ts";

const LEAST_MINIATURE_ROWS = 3;
const STONE: Ink = { color: COLORS.wall, letter: "#" };
const SKIN: Ink = { color: COLORS.snake, letter: "o" };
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
        const lines = wrap(setup.message, canvas.width - 2).slice(0, canvas.height);
        canvas.middle(lines.map((line) => [[line, MUTED]]));
        return;
      }
      const { terminal } = services;
      const scrolls = terminal.kind === "screen" && layOut(setup.rows, terminal.stage.room).scrolls;
      const best = bestScore(snakeScoring.category(setup));
      const lines = caption(setup, canvas.width, scrolls, best).slice(0, canvas.height);
      const top = canvas.height - lines.length;
      if (top < LEAST_MINIATURE_ROWS) {
        canvas.middle(lines);
        return;
      }
      drawMiniature(canvas.region({ ...canvas.bounds, height: top }), new Grid(rowsInPlay(setup)));
      for (const [y, line] of lines.entries()) canvas.centre(top + y, line);
    },
  };
}

function previewed(settings: Settings, services: Services<Snake>): Setup {
  // The form is not yet a sitting, so its seed is still among the settings.
  const small = "seed" in settings.given ? undefined : smallDefault(settings, services);
  const map =
    chosenSize(settings, services) ??
    small ??
    knownMap(settings.get(MAP) ?? CLASSIC, services.folder);
  if (!map) throw new Problem("The map file is read when the game starts.");
  return setupOf(map, settings);
}

function caption(setup: Setup, width: number, scrolls: boolean, best?: number): Line[] {
  const index = LEVELS.findIndex(({ name }) => name === setup.name);
  const size = `${setup.rows[0]?.length}×${setup.rows.length}`;
  // An open map has no name but its size.
  const name = setup.name === size.replace("×", "x") ? "open map" : setup.name;
  const detail = ` · ${index < 0 ? size : `level ${index + 1} of ${LEVELS.length}`}`;
  const about = scrolls ? "Too large for this screen: it scrolls." : (LEVELS[index]?.about ?? "");
  const speed = `at speed ${setup.speed}`;
  const score =
    best === undefined ? `No best score yet ${speed}` : `★ Best ${grouped(best)} ${speed}`;
  const lines = (text: string, style: Style): Line[] =>
    wrap(text, width).map((line) => [[line, style]]);
  return [
    [
      [truncate(name, Math.min(24, width - detail.length)), { bold: true }],
      [detail, MUTED],
    ],
    ...lines(about, scrolls ? { color: "warning" } : MUTED),
    ...lines(score, best === undefined ? MUTED : { color: "warning", bold: true }),
  ];
}

/** In a large map a dot stands for several cells, and with room to spare a cell takes several. */
function drawMiniature(canvas: Canvas, grid: Grid): void {
  const down = Math.ceil(grid.height / (2 * canvas.height));
  const across = Math.max(down, Math.ceil(grid.width / canvas.width));
  const times = Math.min(canvas.width / grid.width, (2 * canvas.height) / grid.height);
  const zoom = Math.max(1, Math.floor(times));
  const width = zoom * Math.ceil(grid.width / across);
  const height = zoom * Math.ceil(grid.height / down);
  const dots = new Dots({ width, height });
  const mark = (cell: number, ink: Ink): void => {
    const { x, y } = grid.pointOf(cell);
    const corner = { x: zoom * Math.floor(x / across), y: zoom * Math.floor(y / down) };
    dots.paint({ ...corner, width: zoom, height: zoom }, ink);
  };
  for (let cell = 0; cell < grid.size; cell++) if (grid.isWall(cell)) mark(cell, STONE);
  for (const cell of findStart(grid)?.snake ?? []) mark(cell, SKIN);
  dots.draw(canvas.region(centred({ width, height: Math.ceil(height / 2) }, canvas)));
}
