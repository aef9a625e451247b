import { expect, test } from "vitest";
import { openRoom } from "../../../../../test/support/room.ts";
import {
  moveFor,
  play,
  playAll,
  replayed,
  seated,
  tableOf,
  watcherAt,
  wordsOf,
} from "../../../../../test/support/room-tables.ts";
import { MAX_MOVES_IN_LEG } from "./limits.ts";

/** Either word is found by the same three letters. */
const race = (names, more) => seated("hangman", names, { options: wordsOf("cat", "act"), ...more });
const standings = (client) =>
  client.last("race").racers.map(({ place, name, points }) => `${place} ${name} ${points}`);

test("everyone gets the same words, and their records come only when all have finished", async () => {
  const { opened, Ada, Bob } = await race(["Ada", "Bob"]);
  await playAll(Ada, "cat");
  const [found, next] = Ada.all("game").slice(-2);
  expect(found).toMatchObject({ at: 3, seat: 0, outcome: { winner: 0 } });
  expect(next).toMatchObject({ at: 0, isYourTurn: true, view: { pattern: "___" } });
  expect(await Ada.ask({ ...moveFor(Ada, "c"), game: found.id })).toMatchObject({ cause: "stale" });
  await playAll(Ada, "xcat");
  await opened.wait(1000);
  expect(Bob.last("race")).toMatchObject({
    legs: 2,
    isOver: false,
    racers: [
      { name: "Ada", place: 1, points: 25, isDone: true },
      { name: "Bob", place: 2, points: 0, isDone: false },
    ],
  });
  expect(Ada.all("record")).toEqual([]);
  await playAll(Bob, "catcat");
  expect(standings(Ada)).toEqual(["1 Bob 26", "2 Ada 25"]);
  expect(tableOf(Ada)).toMatchObject({ phase: "over", sitters: [{ wins: 0 }, { wins: 1 }] });
  const dealtTo = (client) => client.all("record").map(({ record }) => [record.setup, record.seed]);
  expect(dealtTo(Ada)).toHaveLength(2);
  expect(dealtTo(Ada)).toEqual(dealtTo(Bob));
  expect(Bob.last("record")).toMatchObject({
    seat: 0,
    isOfRace: true,
    record: { players: [{ kind: "human", name: "Bob" }], moves: "c;a;t" },
  });
});

test("everyone gets the same galaxy", async () => {
  const { Ada, Bob } = await seated("trek", ["Ada", "Bob"]);
  expect(Ada.last("game").view).toEqual(Bob.last("game").view);
});

test("of those level on points the first to have them leads, unless they have none", async () => {
  const { Ada, Bob, Cy, Di } = await race(["Ada", "Bob", "Cy", "Di"]);
  await playAll(Cy, "xyzxyz");
  await playAll(Bob, "catcat");
  await playAll(Ada, "catcat");
  await playAll(Di, "xyzxyz");
  expect(standings(Ada)).toEqual(["1 Bob 26", "2 Ada 26", "3 Cy 0", "3 Di 0"]);
});

test("standings go out a few times a second, to watchers and the room's list too", async () => {
  const { opened, Ada } = await race(["Ada", "Bob"]);
  const Wes = await watcherAt(opened);
  const outside = await opened.enter("Oz");
  await playAll(Ada, "catca");
  await opened.wait(3000);
  expect(Wes.all("race")).toHaveLength(2);
  expect(standings(Wes)).toEqual(["1 Ada 13", "2 Bob 0"]);
  expect(outside.last("room").tables[0].racers).toEqual(Wes.last("race").racers);
});

test("when time is up, racers are placed as they stand, with a record of each leg begun", async () => {
  const { opened, Ada, Bob } = await race(["Ada", "Bob"]);
  await playAll(Bob, "catc");
  await opened.wait(Ada.all("race")[0].endsInMs - 1);
  expect(Ada.last("race").isOver).toBe(false);
  await opened.wait(1);
  expect(Ada.last("race")).toMatchObject({ isOver: true, endsInMs: 0 });
  expect(standings(Ada)).toEqual(["1 Bob 13", "2 Ada 0"]);
  expect(Ada.all("record")).toHaveLength(1);
  expect(Bob.all("record").map((news) => replayed(opened, news).outcome())).toEqual([
    expect.objectContaining({ winner: 0 }),
    { winner: null, reason: "time ran out" },
  ]);
});

test("a teacher who only watches can start it and stop it, and nobody else can", async () => {
  const opened = await openRoom();
  const [teacher, Ada] = [await opened.enter("Teacher"), await opened.enter("Ada")];
  await teacher.do({ type: "open", game: "hangman", seats: 30, sit: false });
  await Ada.do({ type: "sit", table: 1 });
  await teacher.do({ type: "start" });
  expect((await Ada.ask({ type: "stop" })).reason).toContain("Only Teacher");
  await teacher.do({ type: "stop" });
  expect(Ada.last("game").outcome.reason).toBe("the race was stopped");
  expect(tableOf(Ada)).toMatchObject({ phase: "over", sitters: [{ wins: 0 }] });
  expect(teacher.all("record")).toEqual([]);
});

test("one who leaves keeps their points, and gets their records when the rest finish", async () => {
  const { Ada, Bob } = await race(["Ada", "Bob"]);
  await playAll(Ada, "cat");
  await Ada.do({ type: "leave" });
  expect(Ada.all("record")).toEqual([]);
  await playAll(Bob, "xyzxyz");
  expect(standings(Bob)).toEqual(["1 Ada 13", "2 Bob 0"]);
  expect(Ada.last("record").record.ending).toEqual({ winner: null, reason: "resignation" });
});

test("a bot keeps its pace until the people have finished, and then keeps nobody waiting", async () => {
  const { opened, Ada } = await race(["Ada"], { seats: 2 });
  await Ada.do({ type: "add-bot" });
  const { botPaceMs } = opened.host.games.get("hangman");
  await opened.wait(2 * botPaceMs);
  expect(Ada.last("race").racers.map(({ progress }) => progress)).toEqual([0, 0]);
  await playAll(Ada, "catcat");
  await opened.wait(botPaceMs);
  expect(Ada.last("race").isOver).toBe(true);
});

test("it ends with a record if the last person leaves the bots to it", async () => {
  const { opened, Ada } = await race(["Ada"], { seats: 2 });
  await Ada.do({ type: "add-bot" });
  await Ada.do({ type: "leave" });
  expect(Ada.all("record")).toHaveLength(1);
  expect(opened.room.census().tables).toBe(0);
});

test("a leg of free moves cannot go on for ever", async () => {
  const { opened, Ada } = await seated("trek", ["Ada"]);
  const { at: _, ...scan } = moveFor(Ada, "scan");
  for (let moves = 1; moves < MAX_MOVES_IN_LEG; moves++) {
    Ada.send(scan);
    if (moves % 40 === 0) await opened.wait(1000);
  }
  await opened.wait(1000);
  expect(Ada.last("game")).toMatchObject({ at: MAX_MOVES_IN_LEG - 1, isYourTurn: true });
  await play(Ada, "scan");
  expect(replayed(opened, Ada.last("record")).outcome().reason).toBe("the game went on too long");
});
