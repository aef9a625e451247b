import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { campaign, cleared, flawless } from "../../../../test/support/snake-campaign.ts";
import { checked } from "../../../engine/json.ts";
import { Match } from "../../../engine/match.ts";
import { DIRECTIONS, Grid } from "../../../field/maps/grid.ts";
import { LEVELS } from "../../../field/maps/levels.ts";
import { CAMPAIGN, levelAt, medalsWon, nextMedal, progressOf } from "../progress.ts";
import { campaignRulebook } from "./rulebook.ts";

function playUntil(match, isDone, player = flawless()) {
  while (!match.outcome() && !isDone(match.view(0))) match.play(player(match.view(0)));
  return match.view(0);
}

const start = (level, seed = "test") => new Match(campaignRulebook, { level }, seed);

test("the levels are Snake's twelve, in order, with fair food", () => {
  const views = CAMPAIGN.map(({ number }) => start(number).view(0));
  expect(views).toMatchObject(LEVELS.map(({ name }) => ({ mapName: name, fairFood: true })));
});

test.each([0, 13, 1.5, "1"])("there is no level %j", (level) => {
  expect(() => checked(campaignRulebook.setupSchema, { level }, "it")).toThrow(/level/);
});

test("a crash has no score", () => {
  const match = start(1);
  playUntil(match, ({ eaten }) => eaten === 2);
  while (!match.outcome()) match.play(match.view(0).heading);
  expect([match.outcome().winner, match.score(0)]).toEqual([null, null]);
});

describe("a bonus", () => {
  test("follows the third meal, beside a wall, and scores by its steps to spare", () => {
    const match = start(1);
    const { bonus, eaten, map } = playUntil(match, (view) => view.bonus);
    const grid = new Grid(map);
    const beside = DIRECTIONS.map((way) => grid.neighbour(grid.cellAt(bonus.at), way));
    expect([eaten, beside.some((cell) => grid.isWall(cell))]).toEqual([3, true]);
    const before = match.moves.length;
    const after = playUntil(match, (view) => !view.bonus);
    const spare = bonus.life - (match.moves.length - before);
    expect(after).toMatchObject({ head: bonus.at, length: 7, score: 30 + 25 + spare });
  });

  test("goes when its steps run out", () => {
    const match = start(1);
    const { bonus, steps, food } = playUntil(match, (view) => view.bonus);
    // To and fro between two cells, as if the food lay there.
    const lures = [8, 30].map((x) => ({ x, y: food.y > 10 ? 3 : 17 }));
    const player = flawless(false);
    const idle = (view) => {
      if (view.head.x === lures[0].x && view.head.y === lures[0].y) lures.reverse();
      return player({ ...view.toJSON(), food: lures[0] });
    };
    const after = playUntil(match, (view) => !view.bonus, idle);
    expect(after).toMatchObject({ steps: steps + bonus.life, score: 30, catches: [] });
  });
});

test.each(CAMPAIGN)("gold can be won on $map, and food alone wins only bronze", (level) => {
  const wins = ["a", "b", "c", "d", "e", "f"].some((seed) => {
    const match = start(level.number, seed);
    const { eaten } = playUntil(match, () => false);
    return eaten === level.target && medalsWon(level, match.score(0)).length === 3;
  });
  expect(wins).toBe(true);
  expect(medalsWon(level, 10 * level.target).map(({ name }) => name)).toEqual(["bronze"]);
});

describe("progress", () => {
  test.each([
    [undefined, "bronze"],
    [119, "silver"],
    [120, "gold"],
    [165, "gold"],
    [166, undefined],
  ])("after a best of %s on level 1, the next medal is %s", (best, name) => {
    expect(nextMedal(levelAt(1), best)?.name).toBe(name);
  });

  test.each([
    [[], "Level 1 of 12"],
    [[cleared(1, 80)], "Level 2 of 12, 1 medal"],
    [[cleared(1, 170), cleared(1, 80), cleared(2, 160)], "Level 3 of 12, 5 medals"],
    [[cleared(1, 170, { unranked: "seeded" }), cleared(1, null, { won: false })], "Level 1 of 12"],
    [[cleared(1, 170, { category: "level 99, moon" })], "Level 1 of 12"],
    [CAMPAIGN.map(({ number }) => cleared(number, 999)), "Complete, 36 of 36 medals"],
  ])("is worked out from the scores (%#)", (results, words) => {
    expect(campaign.progress(results)).toBe(words);
  });

  test("keeps a level open though an earlier score is lost", () => {
    expect(progressOf([cleared(5, 150)]).reached).toBe(6);
  });
});

describeRandomPlay(campaignRulebook, {
  setup: (random) => ({ level: random.roll(12) }),
  move: (_view, random) => random.pick(DIRECTIONS),
});
