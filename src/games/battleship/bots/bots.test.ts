import { describe, expect, test } from "vitest";
import { botAgent, findBot } from "../../../engine/agents.ts";
import { functionEntrant } from "../../../engine/arena/entrant.ts";
import { MoveTimes } from "../../../engine/arena/move-times.ts";
import { refereeGame } from "../../../engine/arena/referee.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { battleshipArena } from "../arena.ts";
import { battleshipRulebook } from "../rulebook.ts";
import { indexOfCell } from "../rules/cells.ts";
import { answer, emptyChart, recordShot, UNTRIED } from "../rules/chart.ts";
import { formatPlacement, parseCells, parsePlacements } from "../rules/moves.ts";
import { everyBerth } from "../rules/random-fleet.ts";
import { STANDARD_SETUP } from "../rules/setup.ts";
import { cellsOf, checkFleet, shipsAt, shipTypes } from "../rules/ships.ts";
import { admiralBot } from "./admiral.ts";
import { Berths } from "./berths.ts";
import { admiralAttack, shipChances } from "./coach.ts";
import { bestByPlayout, listFleets } from "./endgame.ts";
import { gatherEvidence } from "./evidence.ts";
import { appraise } from "./merit.ts";
import { survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";
import { findWrecks } from "./wrecks.ts";

const BOTS = ["random", "thoughtful", "admiral"];

async function play(name, options, games) {
  const contest = await battleshipArena.contest(options);
  const bot = findBot(battleshipRulebook, name).create();
  const run = { rulebook: battleshipRulebook, contest, seed: "test" };
  const entrant = functionEntrant(bot, new MoveTimes(), () => 0);
  const played = await Promise.all(
    Array.from({ length: games }, (_, at) => refereeGame(run, at, entrant)),
  );
  for (const { match } of played) expect(match.ending).toBeUndefined();
  return played;
}

async function meanShots(name, options, games) {
  return (await play(name, options, games)).reduce((sum, { measure }) => sum + measure, 0) / games;
}

function seaAfter(setup, fleet, cells) {
  const chart = emptyChart(setup);
  const ships = shipsAt(setup, typeof fleet === "string" ? parsePlacements(fleet) : fleet);
  for (const shot of answer(ships, chart, cells.split(" ").flatMap(parseCells))) {
    recordShot(setup, chart, shot);
  }
  const afloat = shipTypes(setup.fleet).filter(
    ({ name }) => !chart.shots.some(({ ship }) => ship === name),
  );
  return { ...chart, afloat, ships: null };
}

/** The true posterior, from trying every fleet against the shots. */
function chancesByBruteForce(setup, sea) {
  const counts = Array(setup.width * setup.height).fill(0);
  const marks = sea.grid.join("");
  let fleets = 0;
  const extend = (placed) => {
    const partial = { ...setup, fleet: setup.fleet.slice(0, placed.length) };
    if (checkFleet(partial, placed)) return;
    const length = setup.fleet[placed.length];
    if (length) {
      for (const berth of everyBerth(setup, length)) extend([...placed, berth]);
      return;
    }
    const ships = shipsAt(setup, placed);
    if (JSON.stringify(answer(ships, emptyChart(setup), sea.shots)) !== JSON.stringify(sea.shots))
      return;
    fleets++;
    for (const cell of ships.flatMap(cellsOf)) counts[indexOfCell(setup, cell)]++;
  };
  extend([]);
  return counts.map((count, cell) => (marks[cell] === UNTRIED ? count / fleets : 0));
}

describe.each(BOTS)("%s", (name) => {
  test.each([
    { salvo: true, noTouch: true },
    { width: 5, height: 5, fleet: [4, 3, 3, 3, 2, 2, 2, 1, 1, 1] },
    { width: 5, height: 12, fleet: [9, 2, 1], noTouch: true },
    { width: 26, height: 26, fleet: [8, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2], salvo: true },
  ])("places and fires legally under %j", async (options) => {
    const [{ match }] = await play(name, { ...options, against: "random" }, 1);
    expect(match.outcome().reason).toBe("sank the whole fleet");
  });

  test("keeps no memory that changes its play", () => {
    const match = new Match(battleshipRulebook, { ...STANDARD_SETUP, solo: true }, "memory");
    const ask = (bot) => botAgent(bot, match, 0).choose(match.view(0));
    const { create } = findBot(battleshipRulebook, name);
    for (const veteran = create(); !match.outcome(); ) {
      expect(ask(create())).toEqual(ask(veteran));
      match.play(ask(veteran));
    }
  });
});

test("each bot is stronger than the last, in salvo too, and no-touch helps the admiral", async () => {
  expect(await meanShots("random", {}, 60)).toBeCloseTo(95.4, -0.5);
  expect(await meanShots("thoughtful", {}, 60)).toBeLessThan(55.2);
  expect(await meanShots("admiral", {}, 60)).toBeLessThan(47);
  expect(await meanShots("admiral", { noTouch: true }, 30)).toBeLessThan(42);
  expect(await meanShots("admiral", { salvo: true }, 30)).toBeLessThan(
    await meanShots("thoughtful", { salvo: true }, 30),
  );
});

describe("the posterior", () => {
  const small = { ...STANDARD_SETUP, width: 5, height: 5, fleet: [3, 2, 2] };

  test.each([
    ["two ships side by side", small, "B2 h, C2 h, E4 h", "B3 C3 A1 D3"],
    ["a wreck that could lie two ways", small, "B1 h, C3 h, E4 h", "B3 C4 C3"],
    ["no-touch", { ...small, noTouch: true }, "A1 h, C2 h, E4 h", "C3 A2 D5"],
  ])("the coach is exact with %s", (_, setup, fleet, cells) => {
    const sea = seaAfter(setup, fleet, cells);
    const truth = chancesByBruteForce(setup, sea);
    expect([...shipChances(new Berths(setup), sea)]).toEqual(
      truth.map((it) => expect.closeTo(it, 9)),
    );
  });

  test.each([
    ["a full survey", undefined, 0.05],
    ["a survey with no budget", 0, 0.15],
  ])("%s comes close to the truth", (_, budget, tolerance) => {
    const setup = { ...STANDARD_SETUP, fleet: [4, 3] };
    const sea = seaAfter(setup, "C3 h, G7 v", "C4 B4 E5 C5 H2");
    const evidence = gatherEvidence(new Berths(setup), sea);
    const { chance } = appraise(setup, evidence, survey(evidence, budget), WEIGHTS);
    const errors = chancesByBruteForce(setup, sea).map((it, cell) => Math.abs(it - chance[cell]));
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  });

  test("playing out prefers the shot that leaves fewest misses, and the first among equals", () => {
    // The destroyer is somewhere in A1 to A5, where A2 and A4 are equally good.
    const setup = { ...small, fleet: [2] };
    const elsewhere = [..."BCDE"].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));
    const evidence = gatherEvidence(
      new Berths(setup),
      seaAfter(setup, "A1 h", elsewhere.join(" ")),
    );
    const fleets = listFleets(evidence, 10);
    expect(fleets).toHaveLength(4);
    expect(bestByPlayout(fleets, [0, 1, 3], new Float64Array(25))).toBe(1);
    expect(listFleets(evidence, 3)).toBeUndefined();
  });

  test("a wreck is found only once the hits leave no doubt", () => {
    const wrecks = (cells) =>
      findWrecks(small, seaAfter(small, "B1 h, C3 h, E4 h", cells)).map(formatPlacement);
    expect(wrecks("B3 C4 C3")).toEqual([]);
    expect(wrecks("B3 C4 C3 B2 B1")).toEqual(["B1 h", "C3 h"]);
  });
});

test("the admiral's own fleet makes no cell a good guess", () => {
  const admiral = admiralBot();
  const random = seededRandom("hiding");
  const view = new Match(battleshipRulebook, STANDARD_SETUP, "hiding").view(0);
  const counts = Array(100).fill(0);
  for (let fleet = 0; fleet < 5000; fleet++) {
    const ships = shipsAt(STANDARD_SETUP, admiral(view, random).place);
    for (const cell of ships.flatMap(cellsOf)) counts[indexOfCell(STANDARD_SETUP, cell)]++;
  }
  // An even spread is 17%. Uniformly random fleets range from 8% to 21%.
  expect(Math.min(...counts) / 5000).toBeGreaterThan(0.145);
  expect(Math.max(...counts) / 5000).toBeLessThan(0.195);
});

test("the admiral's attack on a fleet is the same each time", () => {
  const ships = shipsAt(STANDARD_SETUP, parsePlacements("A1 h, C2 v, G2 h, G10 v, F6 v"));
  const shots = [...admiralAttack(STANDARD_SETUP, ships)];
  expect(shots.at(-1)).toBeGreaterThanOrEqual(17);
  expect([...admiralAttack(STANDARD_SETUP, ships)]).toEqual(shots);
});
