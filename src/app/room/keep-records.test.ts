import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { admit, scriptedRoom } from "../../../test/support/scripted-room.ts";
import { openStage } from "../../../test/support/stage.ts";
import { scoreRow } from "../screens/game-rows.ts";
import { openRoomClient } from "./identity.ts";
import { keepRecords } from "./keep-records.ts";

const fixture = (game) =>
  JSON.parse(
    fs.readFileSync(
      new URL(`../../../test/fixtures/${game}/record-v1.json`, import.meta.url),
      "utf8",
    ),
  );

const PLAYERS = [
  { kind: "human", name: "Ada" },
  { kind: "peer", name: "Bob" },
];
const BATTLE = { ...fixture("battleship"), players: PLAYERS };
const handout = (more = {}) => ({
  type: "record",
  id: "r1",
  seat: 0,
  isOfRace: false,
  record: BATTLE,
  ...more,
});

/** `waiting` are handed out with the welcome, before anyone keeps records. */
async function keeping(waiting, role = "person") {
  const { visit, stored, notices, clock } = openStage();
  const room = scriptedRoom();
  const client = openRoomClient(visit, room.door, role);
  await admit(room, client, {}, waiting);
  const keeper = keepRecords(visit, client);
  await keeper.settled();
  const hand = (news) => {
    room.tell(news);
    return keeper.settled();
  };
  const kept = () => room.sent.filter(({ type }) => type === "kept").map(({ record }) => record);
  return { room, clock, visit, stored, notices, hand, kept };
}

test("a record is stored with its score, once however often it comes", async () => {
  const { visit, stored, hand, kept } = await keeping([handout()]);
  await hand(handout());
  const [score, ...rest] = visit.scores.list();
  expect([rest, kept()]).toEqual([[], ["r1", "r1"]]);
  expect(score).toMatchObject({ game: "battleship", category: expect.stringMatching(/network$/) });
  expect(score.unranked).toBeUndefined();
  expect(JSON.parse(stored.get(score.record))).toMatchObject({
    moves: BATTLE.moves,
    players: PLAYERS,
  });
});

test("a record is stored though the room hangs up straight after it", async () => {
  const { room, visit, hand } = await keeping([]);
  const storing = hand(handout());
  room.tell({ type: "bye", cause: "removed", reason: "Goodbye.", mayReturn: false });
  await storing;
  expect(visit.scores.list()).toHaveLength(1);
});

test("two players who share a data folder each keep their own record of one game", async () => {
  const { visit, hand } = await keeping([handout()]);
  await hand(handout({ seat: 1 }));
  expect(visit.scores.list().map(({ won }) => won)).toEqual(expect.arrayContaining([true, false]));
});

test("a record that is slow to play through leaves time for others, and waits to be acknowledged", async () => {
  const { visit, clock, hand, kept } = await keeping([]);
  let now = 0;
  vi.spyOn(clock, "now").mockImplementation(() => (now += 10));
  const storing = hand(handout());
  await expect.poll(() => clock.timers.size).toBe(2);
  expect([kept(), visit.scores.list()]).toEqual([[], []]);
  await clock.advance(0);
  await storing;
  expect([kept(), visit.scores.list().length]).toEqual([["r1"], 1]);
});

test("a race, and a bot's game, set no records", async () => {
  const race = await keeping([handout({ isOfRace: true, record: fixture("trek") })]);
  const bot = await keeping([handout()], "bot");
  expect([race, bot].map(({ visit }) => visit.scores.list()[0].unranked)).toEqual(["race", "bot"]);
});

test("the room goes on holding a record that could not be written", async () => {
  const { visit, hand, kept } = await keeping([]);
  vi.spyOn(visit.data.storage, "write").mockImplementationOnce(() => {
    throw new Error("the disk is full");
  });
  await hand(handout());
  expect([kept(), visit.scores.list()]).toEqual([[], []]);
  await hand(handout());
  expect(kept()).toEqual(["r1"]);
});

test.each([
  [{ record: 7 }, "not a Parlor record"],
  [{ record: { ...BATTLE, game: "../chess" } }, "does not have its game"],
  [{ record: { ...BATTLE, moves: "" } }, "not of a finished game"],
  [{ record: { ...BATTLE, rules: 99 } }, "a newer Parlor"],
  [{ seat: 2 }, "not of a finished game"],
])("a record that does not hold up is named, and not stored: %#", async (change, reason) => {
  const { visit, notices, kept } = await keeping([handout(change)]);
  expect(notices).toEqual([expect.stringContaining(reason)]);
  expect([kept(), visit.scores.list()]).toEqual([[], []]);
});

test("a row of Replays names the rival, or the word of a race", async () => {
  const race = { ...fixture("hangman"), players: [PLAYERS[0]] };
  const { visit } = await keeping([handout(), handout({ id: "r2", isOfRace: true, record: race })]);
  const details = visit.scores.list().map((score) => scoreRow(score, true)[1][1][0]);
  expect(details.map((detail) => detail.split(" · ")[0])).toEqual([
    "vs Bob",
    race.setup.candidates[0],
  ]);
});
