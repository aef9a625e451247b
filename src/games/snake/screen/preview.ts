// Beside the setup form: the chosen map in small, and the best score on it.

import { orProblem, Problem } from "../../../engine/problem.ts";
import { layOut } from "../../../field/drawing/layout.ts";
import { drawMiniature } from "../../../field/drawing/miniature.ts";
import { COLORS } from "../../../field/drawing/picture.ts";
import { builtInNames, knownMap, savedMapNames } from "../../../field/find-map.ts";
import { Grid } from "../../../field/maps/grid.ts";
import { LEVELS } from "../../../field/maps/levels.ts";
import { CLASSIC, rowsInPlay } from "../../../field/maps/maps.ts";
import { findStart } from "../../../field/maps/start.ts";
import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import type { SetupAid } from "../../../kit/setup-aid.ts";
import type { Line } from "../../../ui/canvas.ts";
import { grouped, truncate, wrap } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { chosenSize, setupOf, smallDefault } from "../choose-map.ts";
import { snakeScoring } from "../rules/scoring.ts";
import type { Setup, Snake } from "../rules/types.ts";
import { MAP } from "../settings.ts";

const LEAST_MINIATURE_ROWS = 3;
const MUTED = { color: "muted" } as const;

export function setupAid(services: Services<Snake>): SetupAid {
  const bests = new Map<string, number | undefined>();
  const bestScore = (category: string): number | undefined => {
    if (!bests.has(category)) bests.set(category, services.bestScore(category));
    return bests.get(category);
  };
  return {
    choices: ({ flag }) =>
      flag === MAP.flag ? [...builtInNames(), ...savedMapNames(services.folder)] : undefined,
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
      const grid = new Grid(rowsInPlay(setup));
      const snake = { cells: findStart(grid)?.snake ?? [], color: COLORS.snake };
      drawMiniature(canvas.region({ ...canvas.bounds, height: top }), grid, [snake]);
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
  const level = LEVELS.find(({ name }) => name === setup.name);
  const size = `${setup.rows[0]?.length}×${setup.rows.length}`;
  // An open map has no name but its size.
  const name = setup.name === size.replace("×", "x") ? "open map" : setup.name;
  const detail = ` · ${size}`;
  const about = scrolls ? "Too large for this screen: it scrolls." : (level?.about ?? "");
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
