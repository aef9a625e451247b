// Beside the setup form: the board in small with the snakes at their starts, and who they are.

import { orProblem, Problem } from "../../../engine/problem.ts";
import { seededRandom } from "../../../engine/random.ts";
import { drawMiniature } from "../../../field/drawing/miniature.ts";
import { builtInNames, knownMap, savedMapNames } from "../../../field/find-map.ts";
import { Grid } from "../../../field/maps/grid.ts";
import type { Deal } from "../../../kit/play.ts";
import type { Services } from "../../../kit/services.ts";
import { inFormWords, type Settings } from "../../../kit/settings.ts";
import type { SetupAid } from "../../../kit/setup-aid.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { wrapLine } from "../../../ui/styled-text.ts";
import { dealOf } from "../dealer.ts";
import { Board } from "../rules/board.ts";
import { startingPosition } from "../rules/start.ts";
import { headOf } from "../rules/turn.ts";
import type { Snakepit } from "../rules/types.ts";
import { MAP, VS } from "../settings.ts";
import { castOf } from "./cast.ts";
import { frameOf, layOutPit } from "./layout.ts";

const LEAST_MINIATURE_ROWS = 4;

export function setupAid(services: Services<Snakepit>): SetupAid {
  return {
    choices: ({ flag }) =>
      flag === MAP.flag ? [...builtInNames(), ...savedMapNames(services.folder)] : undefined,
    drawPreview(canvas, settings) {
      const deal = orProblem(() => previewed(settings, services));
      const caption = deal instanceof Problem ? [complaint(deal)] : captionOf(deal, services);
      const lines = caption
        .flatMap((line) => wrapLine(line, canvas.width - 2))
        .slice(0, canvas.height);
      const top = canvas.height - lines.length;
      if (deal instanceof Problem || top < LEAST_MINIATURE_ROWS) {
        canvas.middle(lines);
        return;
      }
      drawStarts(canvas.region({ ...canvas.bounds, height: top }), deal);
      for (const [y, line] of lines.entries()) canvas.centre(top + y, line);
    },
  };
}

function previewed(settings: Settings, services: Services<Snakepit>): Deal<Snakepit> {
  const name = settings.get(MAP);
  const map = name === undefined ? undefined : knownMap(name, services.folder);
  if (name !== undefined && !map) throw new Problem("The map file is read when the game starts.");
  // The form is not yet a sitting, so its seed is still among the settings.
  return dealOf(settings, services, map, "seed" in settings.given);
}

function complaint({ message }: Problem): Line {
  return [[inFormWords(message, [VS]), { color: "muted" }]];
}

function captionOf({ setup, players }: Deal<Snakepit>, { terminal }: Services<Snakepit>): Line[] {
  const lineUp = castOf(players).flatMap(({ label, color }, seat) => [
    ...(seat > 0 ? [[" · ", { color: "muted" }] as const] : []),
    [label, { color, bold: true }] as const,
  ]);
  const scrolls =
    terminal.kind === "screen" && layOutPit(setup, setup.snakes, terminal.stage.room).scrolls;
  const size = `${setup.rows[0]?.length}×${setup.rows.length}`;
  const note: Line = scrolls
    ? [[`${size} is too large for this screen: it scrolls.`, { color: "warning" }]]
    : [[`${size} · first to ${setup.firstTo} rounds`, { color: "muted" }]];
  return [lineUp, note];
}

function drawStarts(canvas: Canvas, { setup, players }: Deal<Snakepit>): void {
  const { rows, inset } = frameOf(setup);
  const grid = new Grid(rows);
  const board = new Board(setup.rows, setup.wrap);
  const { snakes } = startingPosition(board, setup.snakes, seededRandom("preview"));
  const cast = castOf(players);
  const patches = snakes.map(headOf).map(({ x, y }, seat) => ({
    cells: [grid.cellAt({ x: x + inset, y: y + inset })],
    color: cast[seat]?.color ?? "muted",
  }));
  drawMiniature(canvas, grid, patches);
}
