// Those who come to a race, and go from it, while it is being run.

import { describe, expect, test } from "vitest";
import {
  countDown,
  journalsOf,
  MINUTE,
  namesAt,
  play,
  playAll,
  seated,
  tableOf,
  watcherAt,
  wordsOf,
} from "../../../../../test/support/room-tables.ts";

/** Either word is found by the same three letters. */
const race = (names, more) => seated("hangman", names, { options: wordsOf("cat", "act"), ...more });
const standings = (client) =>
  client.last("race").racers.map(({ place, name, points }) => `${place} ${name} ${points}`);
const SIT = { type: "sit", table: 1 };

async function begun(names, seats = 4) {
  const room = await race(names, { seats });
  await room.Ada.do({ type: "start" });
  await countDown(room.opened, room.Ada);
  return room;
}

async function lastResult(opened) {
  const { players } = (await opened.enter("Oz")).last("board").recent[0];
  return players.map(({ name, place }) => `${place} ${name}`);
}

test("until the countdown is over, no game is shown, no bot moves and the clock stands still", async () => {
  const { opened, Ada } = await race(["Ada"], { seats: 3 });
  await Ada.do({ type: "add-bot" });
  await Ada.do({ type: "start" });
  const { startsInMs, endsInMs } = Ada.last("race");
  await opened.clock.advance(startsInMs - 1);
  const late = await opened.enter("Bob");
  await late.do(SIT);
  expect(await Ada.ask({ type: "move", game: "any", move: "c" })).toMatchObject({
    cause: "not-now",
  });
  expect([startsInMs, Ada.all("game"), late.all("game")]).toEqual([3000, [], []]);
  expect(opened.files.get(journalsOf(opened)[0])).not.toContain('"move"');
  await opened.clock.advance(1);
  expect(Ada.last("race")).toMatchObject({ endsInMs });
  expect(Ada.last("race").startsInMs).toBeUndefined();
  for (const racer of [Ada, late]) await play(racer, "c");
});

test("programs alone are given no countdown", async () => {
  const { Ada } = await race(["Ada"], { seats: 2, role: "bot" });
  await Ada.do({ type: "start" });
  await play(Ada, "c");
});

describe("a racer who ends the race", () => {
  test("is placed last, if others were still playing", async () => {
    const { opened, Ada, Bob } = await race(["Ada", "Bob", "Cy"]);
    await playAll(Ada, "cat");
    await playAll(Bob, "xcat");
    await Ada.do({ type: "stop" });
    expect(standings(Bob)).toEqual(["1 Bob 12", "2 Cy 0", "3 Ada 13"]);
    expect(await lastResult(opened)).toEqual(["3 Ada", "1 Bob", "2 Cy"]);
  });

  test("keeps their place, if the others have not moved for a minute", async () => {
    const { opened, Ada, Bob } = await race(["Ada", "Bob"]);
    await play(Bob, "c");
    await playAll(Ada, "catcat");
    await opened.wait(MINUTE);
    await Ada.do({ type: "stop" });
    expect(standings(Bob)).toEqual(["1 Ada 26", "2 Bob 0"]);
  });

  test("by walking out on the bots does not beat them", async () => {
    const { opened, Ada } = await race(["Ada"], { seats: 2 });
    await Ada.do({ type: "add-bot" });
    await countDown(opened, Ada);
    await playAll(Ada, "cat");
    await Ada.do({ type: "leave" });
    expect(await lastResult(opened)).toEqual(["2 Ada", "1 greedy"]);
  });

  test("is still last if a restart comes before the result is stored", async () => {
    const { opened, Ada } = await race(["Ada", "Bob"]);
    await playAll(Ada, "cat");
    const { store } = opened.host;
    const { write } = store;
    store.write = () => {
      throw new Error("The disk is full.");
    };
    await Ada.do({ type: "stop" });
    store.write = write;
    await opened.restart();
    expect(await lastResult(opened)).toEqual(["2 Ada", "1 Bob"]);
  });
});

describe("a latecomer", () => {
  test("starts at the first word, with the time that is left, and is waited for", async () => {
    const { opened, Ada } = await begun(["Ada"]);
    const { endsInMs } = Ada.last("race");
    await playAll(Ada, "cat");
    await opened.wait(MINUTE);
    const Wes = await watcherAt(opened);
    expect(tableOf(Wes).freeSeats).toBe(3);
    await Wes.do(SIT);
    expect(Wes.last("table")).toMatchObject({ seat: 1, table: { freeSeats: 2, watchers: 0 } });
    expect(Wes.last("race").endsInMs).toBe(endsInMs - MINUTE);
    expect(Wes.last("game")).toMatchObject({ id: Ada.all("game")[0].id, at: 0, isYourTurn: true });
    await playAll(Ada, "xcat");
    await opened.wait(1000);
    expect(standings(Ada)).toEqual(["1 Ada 25", "2 Wes 0"]);
    await playAll(Wes, "catcat");
    expect(Wes.all("record")).toHaveLength(2);
    expect(await lastResult(opened)).toEqual(["2 Ada", "1 Wes"]);
  });

  test("keeps their game across a restart, and does not wake a race for those still away", async () => {
    const { opened } = await begun(["Ada"]);
    const Bob = await opened.enter("Bob");
    await Bob.do(SIT);
    await play(Bob, "c");
    await opened.restart();
    const Cy = await opened.enter("Cy");
    expect((await Cy.ask(SIT)).reason).toContain("has begun");
    expect((await opened.enter("Bob")).last("game").view.guessed).toBe("c");
    await Cy.do(SIT);
    expect(namesAt(Cy)).toEqual(["Ada", "Bob", "Cy"]);
  });

  test("gets no seat in a full race, nor a second go at words that they have seen", async () => {
    const { opened, Bob } = await begun(["Ada", "Bob"], 3);
    await Bob.do({ type: "leave" });
    await Bob.do({ type: "rename", name: "Rob" });
    expect((await Bob.ask(SIT)).reason).toContain("been in that race");
    const guest = await opened.enter("Bob", { token: undefined });
    expect((await guest.ask(SIT)).reason).toContain("been in that race");
    await (await opened.enter("Cy")).do(SIT);
    expect((await (await opened.enter("Di")).ask(SIT)).reason).toContain("is taken");
  });

  test("does not share a name with a bot", async () => {
    const { opened, Ada } = await race(["Ada"], { seats: 4 });
    await Ada.do({ type: "add-bot" });
    await Ada.do({ type: "start" });
    await (await opened.enter("greedy")).do(SIT);
    expect(namesAt(Ada)).toEqual(["Ada", "greedy 2", "greedy"]);
  });
});

test("a new name is in the standings at once", async () => {
  const { opened, Ada, Bob } = await race(["Ada", "Bob"]);
  await Bob.do({ type: "rename", name: "Rob" });
  await opened.wait(1000);
  expect(standings(Ada)).toEqual(["1 Ada 0", "1 Rob 0"]);
});

test.each([
  ["a player", {}, false],
  ["a guest", { token: undefined }, false],
  ["a guest who has gone", { token: undefined }, true],
])("the name of %s who is removed leaves the standings and the board", async (_, hello, goes) => {
  const { opened, Ada } = await race(["Ada"], { seats: 2 });
  const rude = await opened.enter("Rude", hello);
  await rude.do(SIT);
  await countDown(opened, rude);
  await playAll(rude, "cat");
  if (goes) await rude.cut();
  expect(opened.room.remove("rude")).toBe("Rude");
  await opened.wait(1000);
  expect(standings(Ada)).toEqual(["1 Ada 0", "2 (removed) 13"]);
  await Ada.do({ type: "resign" });
  const { news } = await opened.enter("Oz");
  expect(JSON.stringify(news)).not.toContain("Rude");
  expect(news.find(({ type }) => type === "board").leaders).toMatchObject([{ name: "Ada" }]);
});
