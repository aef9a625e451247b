import { expect, test } from "vitest";
import { pitMatch } from "../../../../test/support/snakepit.ts";
import { castOf } from "./cast.ts";
import { resultCard } from "./result.ts";
import { exitSentences } from "./story.ts";

function cardOf(match, players = ["ada", "bob"].map((name) => ({ kind: "bot", name }))) {
  const cast = castOf(players);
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

const YOU = { kind: "human", name: "You" };
const peers = (...names) => names.map((name) => ({ kind: "peer", name }));

test.each([
  [["wall", "wall", "wall"], ["You, Cy and Ada hit a wall"]],
  [
    ["wall", "starved", "wall"],
    ["You and Cy hit a wall", "Ada starved"],
  ],
  [
    ["itself", "itself", "itself"],
    ["Cy bit itself", "Ada bit itself", "You bit yourself"],
  ],
  [["wall", "wall", "wall", "wall"], ["You and 3 others hit a wall"]],
])("snakes that go out at once by %j share what words they can", (causes, sentences) => {
  const cast = castOf([...peers("Cy", "Ada"), YOU, ...peers("Di")]);
  const exits = causes.map((cause, seat) => ({ type: "out", seat, turn: 2, exit: { cause } }));
  expect(exitSentences(cast, exits)).toEqual(sentences);
});

test("a resignation is called one, and a snake that never ate did not grow", () => {
  const match = pitMatch();
  match.end({ winner: 0, reason: "resignation" });
  expect(cardOf(match, [YOU, ...peers("Ada")])).toBe("Ada resigned You won You found no food");
});
