// Snake's autopilot away from its lanes: how much of an awkward map it covers, and whether it
// lives through being handed a snake that was steered at random.
//
// SNAKE_LEVELS may name a folder of map files, which are then played in place of generated maps.

import fs from "node:fs";
import path from "node:path";
import { MoveTimes } from "../src/engine/arena/move-times.ts";
import { Match } from "../src/engine/match.ts";
import { seededRandom } from "../src/engine/random.ts";
import type { SnakeMap } from "../src/field/maps/grid.ts";
import { LEVELS } from "../src/field/maps/levels.ts";
import { CLASSIC_SIZE } from "../src/field/maps/limits.ts";
import { readMap } from "../src/field/maps/map-file/read-map.ts";
import { builtInMap, openMap } from "../src/field/maps/maps.ts";
import { createAutopilot } from "../src/games/snake/bots/autopilot.ts";
import { snakeRulebook } from "../src/games/snake/rulebook.ts";
import type { Snake } from "../src/games/snake/rules/types.ts";
import { grouped } from "../src/ui/text.ts";
import { obstacleMaps } from "../test/support/obstacle-maps.ts";
import { canSurvive, handOvers } from "../test/support/snake-survival.ts";
import { table } from "./support.ts";

const SEED = "report";
const MAPS_OF_EACH_KIND = 3;
const HAND_OVERS = 300;
const STEPS_TO_SURVIVE = 20;
const unused = seededRandom(SEED);

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (shares: readonly number[]): string => `${(100 * mean(shares)).toFixed(1)}%`;

function levelsIn(folder: string): SnakeMap[] {
  const names = fs.readdirSync(folder).sort();
  return names.map((name) => readMap(fs.readFileSync(path.join(folder, name), "utf8"), name));
}

function coverage(maps: readonly SnakeMap[]): void {
  const times = new MoveTimes();
  const covered = (map: SnakeMap, fairFood: boolean): number => {
    const match = new Match(snakeRulebook, { ...map, wrap: false, speed: 5, fairFood }, SEED);
    const autopilot = createAutopilot();
    while (!match.outcome()) {
      const started = performance.now();
      match.play(autopilot(match.view(0), unused));
      times.add(performance.now() - started);
    }
    return match.view(0).length / match.view(0).capacity;
  };
  const games = maps.map((map) => ({ ...map, fair: covered(map, true), any: covered(map, false) }));
  const row = (name: string, some: typeof games): string[] => [
    name,
    percent(some.map(({ fair }) => fair)),
    percent(some.map(({ any }) => any)),
  ];
  const names = [...new Set(maps.map(({ name }) => name))];
  table(
    ["Map", "Covered with `--fair-food`", "Without"],
    [
      ...names.map((name) =>
        row(
          name,
          games.filter((game) => game.name === name),
        ),
      ),
      row(`All ${games.length}`, games),
    ],
  );
  const { mean, p99, max } = times.summary();
  table(
    ["Mean move", "99th percentile", "Slowest"],
    [[mean, p99, max].map((ms) => `${Number(ms.toPrecision(2))} ms`)],
  );
}

function survives(match: Match<Snake>): boolean {
  const autopilot = createAutopilot();
  for (let left = STEPS_TO_SURVIVE; left > 0 && !match.outcome(); left--) {
    match.play(autopilot(match.view(0), unused));
  }
  return match.outcome()?.winner !== null;
}

function handOverRow(name: string, maps: readonly SnakeMap[]): string[] {
  const sources = maps.map((map) =>
    handOvers({ ...map, wrap: false, speed: 5, fairFood: true }, SEED),
  );
  const random = seededRandom(`${SEED}/${name}`);
  const results = Array.from({ length: HAND_OVERS }, () => {
    const match = random.pick(sources)(random);
    const view = match.view(0);
    return { length: view.length, can: canSurvive(view, STEPS_TO_SURVIVE), did: survives(match) };
  });
  const possible = results.filter(({ can }) => can);
  const survived = possible.filter(({ did }) => did);
  const length = Math.round(mean(results.map(({ length }) => length)));
  return [name, ...[length, possible.length, survived.length].map(grouped)];
}

const folder = process.env.SNAKE_LEVELS;
const awkward = folder
  ? levelsIn(folder)
  : Array.from({ length: MAPS_OF_EACH_KIND }, (_, index) =>
      obstacleMaps(CLASSIC_SIZE, `${SEED}/${index}`),
    ).flat();
const open = [12, 15, 20, 31].map((width) => openMap({ width, height: 13 }));

coverage(awkward);

table(
  [
    `${HAND_OVERS} hand-overs on`,
    "Mean length",
    "An exhaustive search survives",
    "Of those, the autopilot",
  ],
  [
    handOverRow("open maps", open),
    handOverRow(
      "the levels",
      LEVELS.flatMap(({ name }) => builtInMap(name) ?? []),
    ),
    handOverRow("the maps above", awkward),
  ],
);
