import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { compare, optimise, seedsFor } from "../scripts/tune/optimiser.ts";
import { seededRandom } from "../src/engine/random.ts";

/** Best at x = 3 and n = 7, under luck that is far larger than the slope. */
function bowl(better = "lower", seen = []) {
  return {
    better,
    weights: { x: 0, n: 2 },
    ranges: { x: { nudge: 0.5 }, n: { nudge: 1, isWhole: true } },
    play({ x, n }, seed) {
      seen.push({ x, n, seed });
      const shared = 1000 * seededRandom(seed).fraction();
      const own = seededRandom(`${seed} ${x} ${n}`).fraction();
      return (better === "lower" ? 1 : -1) * ((x - 3) ** 2 + (n - 7) ** 2 + shared + own);
    },
  };
}
const EFFORT = { rounds: 400, games: 2, seed: "test" };

describe("the optimiser", () => {
  test.each(["lower", "higher"])("finds the best weights where %s is better", async (better) => {
    const { x, n } = await optimise(bowl(better), EFFORT);
    expect(x).toBeCloseTo(3, 0);
    expect(n).toBe(7);
  });

  test("plays only weights in range, and each seed once on each side", async () => {
    const seen = [];
    const objective = bowl("lower", seen);
    objective.ranges.x = { nudge: 0.5, least: 0, most: 1 };
    expect((await optimise(objective, EFFORT)).x).toBeGreaterThan(0.8);
    expect(seen.filter(({ x, n }) => x < 0 || x > 1 || !Number.isInteger(n))).toEqual([]);
    expect(new Set(seen.map(({ seed }) => seed)).size).toBe(seen.length / 2);
  });

  test("stays put where the weights change nothing", async () => {
    expect(await optimise({ ...bowl(), play: () => 1 }, EFFORT)).toEqual({ x: 0, n: 2 });
  });

  test("compares game by game, so that shared luck adds no error", async () => {
    const seeds = seedsFor("check", 50);
    const { gain, error } = await compare(bowl(), { x: 2, n: 7 }, { x: 3, n: 7 }, seeds);
    expect(Math.abs(gain - 1)).toBeLessThan(3 * error);
    expect(error).toBeLessThan(0.1);
  });
});

describe("npm run tune", () => {
  const tune = (...words) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/tune/main.ts", ...words], {
      encoding: "utf8",
    });

  test("fits the admiral's weights and checks them", () => {
    const { status, stdout } = tune("admiral", "--rounds", "2", "--games", "2", "--check", "4");
    expect(stdout).toMatch(/contrast: [\d.]+, \/\/ from 0.45/);
    expect(stdout).toMatch(/On 4 fresh games: [\d.]+ shots now, [\d.]+ fitted/);
    expect(status).toBe(0);
  });

  test("names the bots that it can tune", () => {
    expect(tune("nobody")).toMatchObject({ status: 2, stderr: expect.stringContaining("admiral") });
  });
});
