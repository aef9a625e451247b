import { describe, expect, test } from "vitest";
import { openRoom } from "../../../../../test/support/room.ts";
import {
  battle,
  journalsOf,
  letAdaWin,
  MINUTE,
  moveFor,
  play,
  replayed,
  SMALL_SEA,
  seated,
  tableOf,
  watcherAt,
} from "../../../../../test/support/room-tables.ts";
import { SEAT_KEPT_MS } from "../../limits.ts";
import { MOVE_MS } from "./limits.ts";

const placing = (room) => seated("battleship", ["Ada", "Bob"], { options: SMALL_SEA, ...room });
const seatOf = (client) => client.last("table").seat;
const nameOf = (client) => client.last("welcome").name;

test("a whole game ends with a record for each player, and none for a watcher", async () => {
  const { opened, Ada, Bob } = await battle();
  const Wes = await watcherAt(opened);
  await letAdaWin(Ada, Bob);
  for (const client of [Ada, Bob, Wes]) {
    expect(client.last("game")).toMatchObject({ isYourTurn: false, outcome: { winner: 0 } });
    expect(tableOf(client).phase).toBe("over");
  }
  expect(Bob.last("record")).toMatchObject({ seat: 1, isOfRace: false });
  expect(Bob.last("record").record.players).toEqual([
    { kind: "peer", name: "Ada" },
    { kind: "human", name: "Bob" },
  ]);
  const match = replayed(opened, Ada.last("record"));
  expect(Ada.last("game").view).toEqual(match.view(0));
  expect(Wes.all("record")).toEqual([]);
  expect(journalsOf(opened)).toEqual([]);
  // Each event came once, whenever they arrived.
  for (const client of [Bob, Wes]) {
    const heard = [];
    for (const { from, events } of client.all("game")) {
      expect(from).toBe(heard.length);
      heard.push(...events);
    }
    expect(heard).toEqual(match.events);
  }
});

test("a move that cannot be played is refused with its reason, and changes nothing", async () => {
  const { opened, first, second } = await battle();
  const Wes = await watcherAt(opened);
  const good = moveFor(first, "C3");
  const heard = Wes.all("game").length;
  for (const [client, request, cause, words] of [
    [second, good, "move", "not your turn"],
    [Wes, good, "not-now", "only watching"],
    [first, { ...good, move: "hello" }, "move", "Give a cell"],
    [first, { ...good, move: "Z9" }, "move", "off the sea"],
    [first, { ...good, at: 1 }, "stale", "moved on"],
    [first, { ...good, game: "other" }, "stale", "is over"],
    [first, { type: "stop" }, "not-now", "Only a race"],
    [first, { type: "find", game: "snakepit" }, "not-now", "in a game"],
    [first, { type: "watch", table: 1 }, "not-now", "have a seat"],
  ]) {
    expect(await client.ask(request)).toMatchObject({
      cause,
      reason: expect.stringContaining(words),
    });
  }
  expect(Wes.all("game")).toHaveLength(heard);
  await first.do(good);
  await play(second, "C3");
  // Sent again after a cut, it is not played twice.
  expect(await first.ask({ ...good, move: "C4" })).toMatchObject({ cause: "stale" });
});

describe("an early move", () => {
  test("is held unseen until its turn", async () => {
    const { Ada, Bob } = await placing();
    expect(Bob.last("game").isYourTurn).toBe(true);
    const heard = Ada.news.length;
    await play(Bob, "E4 h");
    expect(Bob.last("game")).toMatchObject({ at: 0, isYourTurn: false });
    expect(Ada.news).toHaveLength(heard);
    expect(await Bob.ask(moveFor(Bob, "C1 h"))).toMatchObject({ cause: "move" });
    await play(Ada, "A1 h");
    expect(Bob.last("game")).toMatchObject({ at: 2, view: { own: { ships: [{ row: 4 }] } } });
  });

  test("may cross the other's move on its way", async () => {
    const { Ada, Bob } = await placing();
    const chosen = moveFor(Bob, "E4 h");
    await play(Ada, "A1 h");
    await Bob.do(chosen);
    expect(Ada.last("game").view.phase).toBe("firing");
  });

  test("that proves illegal is refused then, and can be made again", async () => {
    const { Ada, Bob } = await placing();
    await play(Bob, "E5 h");
    await play(Ada, "A1 h");
    expect(Bob.last("refused")).toEqual({
      type: "refused",
      cause: "move",
      reason: expect.any(String),
    });
    expect(Bob.last("game")).toMatchObject({ at: 1, isYourTurn: true });
    await play(Bob, "E4 h");
  });
});

describe("giving up", () => {
  test.each([
    ["resign", "here"],
    ["leave", "left"],
  ])("by %s loses the game, even out of turn", async (type, presence) => {
    const { opened, first, second } = await battle();
    const loser = seatOf(second);
    await second.do({ type });
    const outcome = { winner: 1 - loser, reason: "resignation" };
    expect(first.last("game").outcome).toEqual(outcome);
    expect(tableOf(first).sitters[loser].presence).toBe(presence);
    expect(replayed(opened, second.last("record")).outcome()).toEqual(outcome);
  });

  test("is what removal does", async () => {
    const { opened, Ada } = await battle();
    opened.room.remove("Bob");
    await opened.wait(1);
    expect(Ada.last("game").outcome).toEqual({ winner: 0, reason: "was removed from the room" });
  });

  test("is what a guest does by dropping", async () => {
    const { opened, Ada } = await seated("battleship", ["Ada"], { seats: 2 });
    const guest = await opened.enter("Gus", { token: undefined });
    await guest.do({ type: "sit", table: 1 });
    await guest.cut();
    expect(Ada.last("game").outcome).toEqual({ winner: 0, reason: "lost the connection" });
  });
});

describe("a dropped player", () => {
  test("gets the seat back, with all that they missed, until two minutes are up", async () => {
    const { opened, first, second } = await battle();
    await second.cut();
    await play(first, "C3");
    expect(tableOf(first).sitters[seatOf(second)].presence).toBe("away");
    await opened.wait(SEAT_KEPT_MS - 1);
    const back = await opened.enter(nameOf(second));
    expect(back.last("game")).toMatchObject({ at: 3, from: 0, isYourTurn: true });
    expect(back.last("game").events).toEqual(first.all("game").flatMap(({ events }) => events));
    await opened.wait(MINUTE);
    await play(back, "C3");
    expect(tableOf(first).sitters.map(({ presence }) => presence)).toEqual(["here", "here"]);
  });

  test("then forfeits, and gets the record when they next come", async () => {
    const { opened, Ada, Bob } = await battle();
    await Bob.cut();
    await opened.wait(SEAT_KEPT_MS);
    expect(Ada.last("game").outcome).toEqual({ winner: 0, reason: "lost the connection" });
    const back = await opened.enter("Bob");
    expect(tableOf(back)).toBeNull();
    expect(back.last("record").record.ending.winner).toBe(0);
  });
});

describe("the time for a move", () => {
  test.each([
    ["person", MOVE_MS.person],
    ["bot", MOVE_MS.program],
  ])("runs out for a %s, and wrong moves add none", async (role, ms) => {
    const { opened, Ada, Bob } = await placing({ role });
    expect(Bob.last("game").dueInMs).toBe(ms);
    await opened.wait(ms - 1);
    await Ada.ask(moveFor(Ada, "Z1 h"));
    expect(Bob.last("game").outcome).toBeUndefined();
    await opened.wait(1);
    expect(Bob.last("game").outcome).toEqual({ winner: 1, reason: "ran out of time" });
  });

  test("is made longer once for someone who has dropped", async () => {
    const { opened, Ada, Bob } = await placing();
    await opened.wait(MOVE_MS.person - 1000);
    await Ada.cut();
    await opened.wait(MINUTE);
    const back = await opened.enter("Ada");
    expect(back.last("game").dueInMs).toBe(61_000);
    await back.cut();
    await opened.wait(61_000);
    expect(Bob.last("game").outcome).toEqual({ winner: 1, reason: "ran out of time" });
  });
});

describe("a bot", () => {
  async function against(askBot) {
    const opened = await openRoom(askBot && { askBot });
    const Ada = await opened.enter("Ada");
    await Ada.do({ type: "open", game: "battleship", seats: 2, options: SMALL_SEA });
    await Ada.do({ type: "add-bot" });
    await play(Ada, "A1 h");
    return { opened, Ada };
  }

  test("moves at a pace that a person can follow", async () => {
    const { opened, Ada } = await against();
    await opened.wait(opened.host.games.get("battleship").botPaceMs - 1);
    expect(Ada.last("game").at).toBe(1);
    await opened.wait(1);
    expect(Ada.last("game").at).toBe(2);
  });

  test("keeps no program waiting", async () => {
    const { Pip } = await seated("battleship", ["Pip"], { seats: 2, role: "bot" });
    await Pip.do({ type: "add-bot" });
    await play(Pip, "auto");
    expect(Pip.last("game")).toMatchObject({ isYourTurn: true, view: { phase: "firing" } });
  });

  test("is asked again if it fails", async () => {
    const answers = [() => Promise.reject(new Error("The thread died.")), async () => "auto"];
    const { opened, Ada } = await against(() => answers.shift()?.() ?? new Promise(() => {}));
    await opened.wait(1000);
    expect(Ada.last("game").view.phase).toBe("firing");
  });

  test.each([
    ["always fails", () => Promise.reject(new Error("The thread\ndied.")), "The thread died."],
    ["plays an illegal move", async () => "B2", "must be placed first"],
  ])("that %s forfeits, and the operator is told", async (_, askBot, words) => {
    const { opened, Ada } = await against(askBot);
    await opened.wait(1000);
    expect(Ada.last("game").outcome).toEqual({ winner: 0, reason: "the bot broke down" });
    expect(opened.logs).toContainEqual(expect.stringContaining(words));
  });

  test("is told to stop thinking when its game ends", async () => {
    let asked = null;
    const { Ada } = await against((_, signal) => new Promise(() => (asked = signal)));
    expect(asked.aborted).toBe(false);
    await Ada.do({ type: "leave" });
    expect(asked.aborted).toBe(true);
  });
});
