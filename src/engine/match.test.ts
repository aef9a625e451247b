import { describe, expect, test } from "vitest";
import { bidding, sticks } from "../../test/support/toy-games.ts";
import { Match } from "./match.ts";
import { forfeitBy, resultFor, seatPlaces } from "./outcome.ts";
import { checkRecord, recordOf, replay, YOU } from "./record.ts";
import { Refused } from "./rules.ts";

const stored = (match, seats) =>
  checkRecord(JSON.parse(JSON.stringify(recordOf(match, Array(seats).fill(YOU)))));

describe("a joint move", () => {
  test("is hidden until its last part, and is one move in the same order however the parts came", () => {
    const match = new Match(bidding, 3, "seed");
    expect([match.playAs(2, 7), match.playAs(0, 4)]).toEqual([[], []]);
    expect([match.movers(), match.moves, match.view(1)]).toEqual([[1], [], [0, 0, 0]]);
    expect(match.playAs(2, 1)).toBeInstanceOf(Refused);
    expect(match.playAs(1, 5)).toEqual([
      [
        [0, 4],
        [1, 5],
        [2, 7],
      ],
    ]);
    expect([match.moves, match.movers()]).toEqual([["4|5|7"], [1, 2]]);
  });

  test("replays from its record, with every seat's place", () => {
    const match = new Match(bidding, 3, "seed");
    for (const move of ["4|5|7", "9|2"]) match.playText(move);
    const record = stored(match, 3);
    expect(record.moves).toBe("4|5|7;9|2");
    expect(replay(bidding, record).outcome()).toMatchObject({ winner: 1, places: [3, 1, 2] });
  });

  test.each([
    ["1|2", "takes 3 moves"],
    ["1|2|3|4", "takes 3 moves"],
    ["1|x|3", "one digit"],
    ["1|2|0", "Bid something"],
  ])("%s is refused whole", (text, reason) => {
    const match = new Match(bidding, 3, "seed");
    expect(match.playText(text).reason).toContain(reason);
    expect(match.movers()).toEqual([0, 1, 2]);
  });
});

test("a seat cannot move out of turn", () => {
  expect(new Match(sticks(1, 2), 5, "seed").playAs(1, 1).reason).toBe("It is not your turn.");
});

test.each([
  ["a lone win", { winner: 0 }, [1], "won"],
  ["a lone loss", { winner: null }, [2], "lost"],
  ["a duel", { winner: 1 }, [2, 1], "lost won"],
  ["a drawn duel", { winner: null }, [1, 1], "drawn drawn"],
  ["a draw of the last two", { winner: null, places: [1, 3, 1] }, [1, 3, 1], "drawn lost drawn"],
  ["a forfeit among three", forfeitBy([0], 3, ""), [3, 1, 1], "lost drawn drawn"],
])("%s gives each seat a place", (_name, outcome, places, results) => {
  expect(seatPlaces(outcome, places.length)).toEqual(places);
  expect(places.map((_, seat) => resultFor(outcome, seat, places.length)).join(" ")).toBe(results);
});

test("a forfeit's places survive in the record, and must cover every seat", () => {
  const match = new Match(bidding, 3, "seed");
  match.end(forfeitBy([1], 3, "stalled"));
  const record = stored(match, 3);
  expect(replay(bidding, record).outcome().places).toEqual([1, 3, 1]);
  const short = { ...record, ending: { ...record.ending, places: [1] } };
  expect(() => replay(bidding, short)).toThrow("every seat");
});

describe("a record of older rules", () => {
  const [first, second] = [sticks(1, 3), sticks(2, 2, sticks(1, 3))];
  const match = new Match(first, 7, "seed");
  match.play(3);
  const record = stored(match, 2);

  test("plays, goes on and is labelled under them", () => {
    const resumed = replay(sticks(3, 1, second), record);
    expect(resumed.play(3)).toEqual([3]);
    expect(stored(resumed, 2)).toMatchObject({ rules: 1, moves: "3;3" });
  });

  test("leaves new games to the new rules", () => {
    expect(new Match(second, 7, "seed").play(3)).toBeInstanceOf(Refused);
  });

  test("is refused if they are missing, never played under others", () => {
    expect(() => replay(sticks(2, 3), record)).toThrow("version 1 of the sticks rules");
  });
});
