import { expect, test } from "vitest";
import { careerScene, careerViewOf } from "../../../../test/support/trek-career.ts";
import { Settings } from "../../../kit/settings.ts";
import { CareerDealer } from "./dealer.ts";
import { describeRank } from "./rulebook.ts";
import { careerDebrief } from "./wording/debrief.ts";

const win = (rank, unranked) => ({
  category: describeRank({ rank }),
  won: true,
  score: 900,
  unranked,
});
const wonView = (rank) => ({ ...careerViewOf(careerScene({ rank })), ending: "won" });

// Each mission was dealt before any rank was won. Its result is the last.
test.each([
  ["a first win", 1, [win(1)], 1],
  ["an assisted win", 1, [win(1, "assisted")], 0],
  ["a win at a rank passed meanwhile", 1, [win(1), win(2), win(1)], 0],
  ["an assisted win, with the rank won meanwhile", 1, [win(1), win(1, "assisted")], 0],
  ["a first win at the last rank", 5, [win(5)], 2],
  [
    "an assisted win at the last rank, with another won meanwhile",
    5,
    [win(1), win(5, "assisted")],
    1,
  ],
])("only a promotion has a ceremony: %s", async (_name, rank, results, screens) => {
  let shown = 0;
  const terminal = { kind: "screen", stage: { show: async () => ++shown } };
  const services = { terminal, results: () => results };
  const dealer = new CareerDealer(new Settings({}), services, { highestWon: 0 });
  dealer.finished({ view: () => wonView(rank) });
  await dealer.deal();
  // The last rank always leads on to the service record.
  expect(shown).toBe(screens);
});

test("a rank that was won while the mission lay saved is not announced again", () => {
  const headlineAfter = (bests) =>
    careerDebrief({
      table: { view: () => wonView(1), events: [] },
      memory: { highestWon: 0 },
      unranked: () => undefined,
      bests: () => bests,
    }).headline;
  expect([headlineAfter([]), headlineAfter([1500])]).toEqual([
    "PROMOTED TO LIEUTENANT!",
    undefined,
  ]);
});
