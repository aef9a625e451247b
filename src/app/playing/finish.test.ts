import { expect, test } from "vitest";
import { openStage } from "../../../test/support/stage.ts";
import { sticks } from "../../../test/support/toy-games.ts";
import { Match } from "../../engine/match.ts";
import { MAX_RECORD_BYTES, recordOf, YOU } from "../../engine/record.ts";
import { finishGame } from "./finish.ts";

const PEERS = ["Ada", "Bob"].map((name) => ({ kind: "peer", name }));

function finish(visit, { hasSave = false, setup = 1, ending = undefined } = {}) {
  const match = new Match(sticks(1, 1), setup, "seed");
  match.end(ending ?? { winner: 0, reason: "resigned" });
  const game = { setup, players: PEERS, seat: 0, outcome: match.outcome(), match };
  return finishGame(visit, match.rulebook, game, { id: "id", hasSave }).isStored;
}

function withNoRoomForFiles() {
  const screen = openStage();
  screen.visit.storage.write = () => expect.unreachable("full");
  return screen;
}

test("a network game's result is kept though its record cannot be", () => {
  const { visit, notices } = withNoRoomForFiles();
  expect(finish(visit)).toBe(true);
  expect(visit.scores.list()).toMatchObject([
    { won: true, category: "toy, network", record: null },
  ]);
  expect(notices).toHaveLength(1);
});

test("a game with a save is left to be finished again instead", () => {
  const { visit } = withNoRoomForFiles();
  expect([finish(visit, { hasSave: true }), visit.scores.list()]).toEqual([false, []]);
});

test("a draw is neither won nor lost", () => {
  const { visit } = openStage();
  finish(visit, { ending: { winner: null, reason: "both resigned" } });
  expect(visit.scores.list()).toMatchObject([{ won: false, drawn: true }]);
});

test("a game too long to read back keeps its score, and writes no record", () => {
  const { visit, stored, notices } = openStage();
  expect(finish(visit, { hasSave: true, setup: "x".repeat(MAX_RECORD_BYTES) })).toBe(true);
  expect([...stored.keys()]).toEqual(["scores.jsonl"]);
  expect(notices).toEqual([expect.stringContaining("64 MiB")]);
});

test.each([
  ["letters", "U".repeat(MAX_RECORD_BYTES)],
  ["wide letters", "я".repeat(MAX_RECORD_BYTES / 2)],
])("a save that has outgrown the limit in %s leaves the last one in place", (_name, moves) => {
  const { visit, stored, notices } = openStage();
  const record = recordOf(new Match(sticks(1, 1), 9, "seed"), [YOU, YOU]);
  const notes = { id: "id", settings: {} };
  visit.saves.write("saves/game.json", record, notes);
  const before = new Map(stored);
  expect(visit.saves.write("saves/game.json", { ...record, moves }, notes)).toBe(false);
  expect(stored).toEqual(before);
  expect(notices).toEqual([expect.stringContaining("64 MiB")]);
});
