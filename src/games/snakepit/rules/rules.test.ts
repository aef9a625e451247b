import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { pitMatch, pitSetup } from "../../../../test/support/snakepit.ts";
import { Forfeit } from "../../../engine/agents.ts";
import { checked } from "../../../engine/json.ts";
import { playOut } from "../../../engine/loop.ts";
import { checkRecord, recordOf, replay, YOU } from "../../../engine/record.ts";
import { randomBot } from "../bots/random.ts";
import { snakepitRulebook } from "../rulebook.ts";
import { viewSchema } from "./schemas.ts";

describeRandomPlay(snakepitRulebook, {
  setup: (random) =>
    pitSetup({
      board: { width: 5 + random.below(5), height: 5 + random.below(5) },
      wrap: random.below(2) === 0,
      snakes: 2 + random.below(7),
      firstTo: random.roll(2),
    }),
  move: (view, random) =>
    view.snakes
      .flatMap(({ out }, you) => (out ? [] : randomBot({ ...view, you }, random)))
      .map((move) => random.pick([...Array(200).fill(move), "sideways", "!gave up"]))
      .join("|"),
});

/** Plays two turns, in the second of which the `losers` turn straight back. */
function knockOut(match, ...losers) {
  const inward = ({ body, lastMove }) => lastMove ?? (body[0].x === 1 ? "right" : "left");
  const moves = new Map(match.movers().map((seat) => [seat, inward(match.view(0).snakes[seat])]));
  const back = { left: "right", right: "left" };
  for (const [seat, move] of moves) match.playAs(seat, move);
  for (const [seat, move] of moves) match.playAs(seat, losers.includes(seat) ? back[move] : move);
}

function replayed(match) {
  const players = Array(match.setup.snakes).fill(YOU);
  return replay(
    snakepitRulebook,
    checkRecord(JSON.parse(JSON.stringify(recordOf(match, players)))),
  );
}

describe("a single round", () => {
  test("is won by the last snake left, and those that go out together share a place", () => {
    const match = pitMatch({ board: 19, snakes: 4 });
    knockOut(match, 0, 3);
    expect([match.outcome(), match.movers()]).toEqual([undefined, [1, 2]]);
    knockOut(match, 2);
    expect(match.outcome()).toEqual({
      winner: 1,
      places: [3, 1, 2, 3],
      reason: "snake 3 bit itself",
    });
  });

  test("is drawn if the last go out together", () => {
    const match = pitMatch({ board: 19, snakes: 3 });
    knockOut(match, 1);
    knockOut(match, 0, 2);
    expect(match.outcome()).toMatchObject({ winner: null, places: [1, 3, 1] });
  });
});

test("a match goes on, past a drawn round, until a snake has won three", () => {
  const match = pitMatch({ firstTo: 3 });
  for (const losers of [[0], [0, 1], [1], [0]]) knockOut(match, ...losers);
  expect(match.view(0)).toMatchObject({ round: 5, turn: 0, wins: [1, 2] });
  expect(match.view(0).snakes).toMatchObject([{ health: 100, out: null }, { lastMove: null }]);
  knockOut(match, 0);
  expect(match.outcome()).toEqual({ winner: 1, places: [2, 1], reason: "won 3 rounds" });
  const winners = match.events.filter(({ type }) => type === "round-ended").map((e) => e.winner);
  expect(winners).toEqual([1, null, 0, 1, 1]);
});

test.each([
  [[0, 1], { winner: null, places: [1, 1] }],
  [[0], { winner: 1, places: [2, 1] }],
])("draws end with round 99, and the most rounds win: %j out in the first", (losers, outcome) => {
  const match = pitMatch({ firstTo: 3 });
  knockOut(match, ...losers);
  for (let round = 2; round <= 99; round++) knockOut(match, 0, 1);
  expect(match.outcome()).toEqual({ ...outcome, reason: "99 rounds were played" });
  expect(match.view(0).round).toBe(99);
});

describe("a forfeit", () => {
  const quitter = (reason) => ({ choose: async () => Promise.reject(new Forfeit(reason)) });
  const climber = { choose: () => "up" };

  test("between two snakes ends the match", async () => {
    const match = pitMatch({ firstTo: 3 });
    await playOut(match, [quitter("gave up"), climber]);
    expect([match.ending, [...match.forfeits]]).toEqual([
      { winner: 1, reason: "gave up" },
      [[0, "gave up"]],
    ]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("by both snakes on one turn is a draw, whichever comes first: %i, %i", (...seats) => {
    const match = pitMatch({ firstTo: 3 });
    for (const seat of seats) match.forfeit(seat, ["crashed", "stalled"][seat]);
    const reason = "each forfeited: crashed / stalled";
    expect([replayed(match).ending, match.forfeits.size]).toEqual([{ winner: null, reason }, 2]);
  });

  test("among more takes out that snake alone, and replays with its reason", async () => {
    const match = pitMatch({ snakes: 3 });
    await playOut(match, [climber, quitter("said a|b; then left"), climber]);
    expect([match.moves.slice(0, 2), match.ending]).toEqual([
      ["U|!said a/b, then left|U", "U|U"],
      undefined,
    ]);
    const again = replayed(match);
    expect([again.outcome().places[1], again.events]).toEqual([3, match.events]);
    expect([...again.forfeits]).toEqual([[1, "said a/b, then left"]]);
  });

  test("by all but one hands that one the match before it moves", async () => {
    const match = pitMatch({ snakes: 8, firstTo: 3 });
    await playOut(match, [...Array(7).fill(quitter("x".repeat(900))), climber]);
    expect(replayed(match).outcome()).toMatchObject({ winner: 7, reason: "the others forfeited" });
  });

  test("lasts for the rest of the match", () => {
    const match = pitMatch({ snakes: 3, firstTo: 2 });
    match.playText("!gave up|U|U");
    match.playText("D|L");
    expect([match.view(0).round, match.movers()]).toEqual([2, [1, 2]]);
    knockOut(match, 1);
    expect(match.outcome().places).toEqual([3, 2, 1]);
  });

  test("is no move between two snakes", () => {
    expect(pitMatch().playText("!gave up|U").reason).toMatch(/A move is up/);
  });
});

test("a view is plain JSON, and changing it changes nothing", () => {
  const match = pitMatch();
  while (!match.outcome()) match.playText("U|U");
  const json = JSON.stringify(match.view(1));
  expect(checked(viewSchema, JSON.parse(json), "the view")).toEqual(match.view(1));
  const view = match.view(1);
  view.snakes[0].body[0].x++;
  view.food.length = 0;
  expect(JSON.stringify(match.view(1))).toBe(json);
});

test.each([
  ["record-v1.json", 485, [1, 2, 3, 4]],
  ["record-v1-fair-start.json", 454, [2, 1, 2, 4]],
])("the starts and the food of %s fall as they always did", (name, turns, places) => {
  const record = JSON.parse(fs.readFileSync(`test/fixtures/snakepit/${name}`, "utf8"));
  const match = replay(snakepitRulebook, checkRecord(record));
  expect([match.moves.length, match.outcome().places]).toEqual([turns, places]);
});
