// Draws 100,000 galaxies at each level, and compares them with what the rules should give.

import { seededRandom } from "../src/engine/random.ts";
import { sum } from "../src/games/trek/rules/arithmetic.ts";
import { makeGalaxy, total } from "../src/games/trek/rules/galaxy.ts";
import { table } from "./support.ts";

const GALAXIES = 100_000;
const MEAN_TOLERANCE = 0.1;
const PERCENTILE_TOLERANCE = 1;

const EXPECTED = [
  { level: "normal", mean: 9.2, low: 4, high: 17, bases: 3.25 },
  { level: "difficult", mean: 24.8, low: 14, high: 38, bases: 3.25 },
] as const;

const figures = EXPECTED.flatMap(({ level, mean, low, high, bases }) => {
  const random = seededRandom(`report/${level}`);
  const drawn = Array.from({ length: GALAXIES }, () => {
    const galaxy = makeGalaxy(level, random);
    return { klingons: total(galaxy, "klingons"), bases: total(galaxy, "bases") };
  });
  const klingons = drawn.map((galaxy) => galaxy.klingons).sort((a, b) => a - b);
  const percentile = (part: number) => klingons[Math.floor(part * GALAXIES)] ?? Number.NaN;
  const meanBases = sum(drawn.map((galaxy) => galaxy.bases)) / GALAXIES;
  const figure = (name: string, measured: number, expected: number, tolerance: number) => ({
    cells: [level, name, String(Number(measured.toFixed(2))), `${expected} ± ${tolerance}`],
    agrees: Math.abs(measured - expected) <= tolerance,
  });
  return [
    figure("Klingons, mean", sum(klingons) / GALAXIES, mean, MEAN_TOLERANCE),
    figure("Klingons, 5th percentile", percentile(0.05), low, PERCENTILE_TOLERANCE),
    figure("Klingons, 95th percentile", percentile(0.95), high, PERCENTILE_TOLERANCE),
    figure("Bases, mean", meanBases, bases, MEAN_TOLERANCE),
  ];
});

table(
  ["Level", "Figure", "Measured", "Expected", "Agrees"],
  figures.map(({ cells, agrees }) => [...cells, agrees ? "yes" : "NO"]),
);
if (figures.some(({ agrees }) => !agrees)) process.exitCode = 1;
