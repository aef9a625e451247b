import { expect, test } from "vitest";
import { pitMatch } from "../../../../test/support/snakepit.ts";
import { castOf } from "./cast.ts";
import { resultCard } from "./result.ts";

function cardOf(match) {
  const cast = castOf(["ada", "bob"].map((name) => ({ kind: "bot", name })));
  const table = { events: match.events, view: () => match.view(0), seat: 0 };
  const { lines } = resultCard(table, cast, match.outcome());
  return lines.map((line) => (typeof line === "string" ? line : line[0][0])).join(" ");
}

test("when both snakes forfeit, neither is singled out", () => {
  const match = pitMatch();
  for (const seat of [0, 1]) match.forfeit(seat, "it crashed");
  expect(cardOf(match)).toBe("Nobody won: each forfeited: it crashed Stopped after 0 turns");
});

test("a match of draws is counted in rounds", () => {
  const match = pitMatch({ firstTo: 3 });
  for (let turn = 0; turn < 2 * 99; turn++) match.playText(turn % 2 === 0 ? "U|U" : "D|D");
  expect(cardOf(match)).toMatch(/Drawn after 99 rounds$/);
});
