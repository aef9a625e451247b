import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { memoryRoomStore, openRoom, tokenOf } from "../../../../test/support/room.ts";
import { countDown } from "../../../../test/support/room-tables.ts";
import { checkRecord } from "../../../engine/record.ts";
import { Board } from "./board.ts";
import { HeldRecords } from "./held-records.ts";
import { Players, playerId } from "./players.ts";

const FIXTURE = path.resolve(import.meta.dirname, "../../../../test/fixtures/room/people-v1");

function shelves(files = new Map()) {
  const logs = [];
  const host = { store: memoryRoomStore(files), log: (line) => logs.push(line) };
  const players = new Players(host, () => {});
  return { files, logs, host, players, board: new Board(host, players) };
}

/** `places` is by name. Whoever is called viper is the room's bot. */
function finished(id, places, idOf = (name) => name) {
  const players = Object.entries(places).map(([name, place]) => ({
    name,
    kind: name === "viper" ? "bot" : "person",
    place,
  }));
  return {
    id,
    result: { game: "snakepit", description: "15×15", finishedAt: "2031-04-09T12:00Z", players },
    members: players.map(({ name, kind }) => (kind === "bot" ? undefined : idOf(name))),
    handouts: [],
  };
}

const rows = (board) => board.news().leaders.map((leader) => Object.values(leader).join(" "));

async function winByResignation(winner, loser) {
  for (const client of [winner, loser]) await client.do({ type: "find", game: "battleship" });
  await loser.do({ type: "resign" });
  for (const client of [winner, loser]) await client.do({ type: "leave" });
}

describe("the board", () => {
  test("gives up to ten points, by the share of rivals beaten, and none to a bot", () => {
    const { board } = shelves();
    board.add(finished("1", { Ada: 1, Bob: 2 }));
    board.add(finished("2", { Ada: 1, Bob: 1 }));
    board.add(finished("3", { viper: 1, Cy: 2, Bob: 3, Ada: 3 }));
    board.add(finished("4", { Di: 1 }));
    expect(rows(board)).toEqual(["Ada 3 1 1 17", "Cy 1 0 0 7", "Bob 3 0 1 7", "Di 1 0 0 0"]);
    expect(board.news().recent.map(({ players }) => players.length)).toEqual([1, 4, 2, 2]);
  });

  test("counts a game once, across restarts, in a file that stays small", () => {
    const { board, files } = shelves();
    for (let game = 0; game < 2500; game++) board.add(finished(`${game}`, { Ada: 1, Bob: 2 }));
    expect(files.get("results.jsonl").split("\n").length).toBeLessThan(1003);
    for (const _ of [1, 2]) {
      const again = shelves(files).board;
      expect(again.add(finished("2499", { Ada: 1, Bob: 2 }))).toBe(true);
      expect(rows(again)).toEqual(["Ada 2500 2500 0 25000", "Bob 2500 0 0 0"]);
      expect(again.news().recent).toHaveLength(20);
    }
  });

  test("follows a player's name, and does not give them a guest's points", () => {
    const { board, players } = shelves();
    for (const id of "12") board.add(finished(id, { Gus: 1, viper: 2 }, () => `guest-${id}`));
    board.add(finished("3", { Ada: 2, viper: 1 }));
    expect(rows(board)).toEqual(["Gus 2 2 0 20", "Ada 1 0 0 0"]);
    players.save({ id: "Ada", name: "Gus", seen: "2031-04-09" });
    expect(rows(board)).toEqual(["Gus 1 0 0 0"]);
  });

  test("loses a removed guest's name", async () => {
    const { room, enter, clock } = await openRoom();
    const ada = await enter("Ada");
    const guest = await enter("Rude", { token: undefined });
    await winByResignation(guest, ada);
    await guest.cut();
    expect(ada.last("board").leaders[0].name).toBe("Rude");
    room.remove("rude");
    await clock.advance(200);
    expect(JSON.stringify(ada.last("board"))).not.toContain("Rude");
  });
});

describe("a record", () => {
  test("is offered at each hello, across a restart, until its own player has kept it", async () => {
    const opened = await openRoom();
    const [ada, bob] = [await opened.enter("Ada"), await opened.enter("Bob")];
    await winByResignation(ada, bob);
    await winByResignation(bob, ada);
    const records = ada.all("record");
    expect(records.map(({ record }) => checkRecord(record).game)).toEqual([
      "battleship",
      "battleship",
    ]);
    for (const { id } of bob.all("record")) await bob.do({ type: "kept", record: id });
    const offeredTo = async (name) => {
      await opened.restart();
      const client = await opened.enter(name);
      await opened.clock.advance(1000);
      return client;
    };
    expect((await offeredTo("Bob")).all("record")).toEqual([]);
    const back = await offeredTo("Ada");
    expect(back.all("record")).toEqual(records);
    await back.do({ type: "kept", record: records[0].id });
    expect((await offeredTo("Ada")).all("record")).toEqual([records[1]]);
  });

  test("goes to a guest, and is not held for them", async () => {
    const { enter, host } = await openRoom();
    const [gus, gil] = await Promise.all(["Gus", "Gil"].map((n) => enter(n, { token: undefined })));
    await winByResignation(gus, gil);
    expect([gus.all("record").length, host.store.list("records")]).toEqual([1, []]);
  });

  test("of a race is held until each of its legs has been kept", async () => {
    const opened = await openRoom();
    const ada = await opened.enter("Ada");
    await ada.do({ type: "open", game: "hangman", seats: 1, options: { legs: 2 } });
    await countDown(opened, ada);
    for (const move of "zqxjkvwfbyzqxjkvwfby") {
      await ada.ask({ type: "move", game: ada.last("game").id, move });
    }
    const [first, second] = ada.all("record");
    await ada.do({ type: "kept", record: first.id });
    const back = await opened.enter("Ada");
    await opened.clock.advance(1000);
    expect(back.all("record")).toEqual([second]);
    expect(opened.host.store.list("records")).toHaveLength(1);
    await back.do({ type: "kept", record: second.id });
    expect(opened.host.store.list("records")).toEqual([]);
  });

  test("that cannot be stored is still sent, and its game counts once after a restart", async () => {
    const opened = await openRoom();
    const [ada, bob] = [await opened.enter("Ada"), await opened.enter("Bob")];
    const { write } = opened.host.store;
    opened.host.store.write = (path, text) => {
      if (path.startsWith("records/")) throw new Error("the disk is full");
      write(path, text);
    };
    await winByResignation(ada, bob);
    expect(opened.logs.join()).toContain("Cannot store a player's record: the disk is full");
    opened.host.store.write = write;
    await opened.restart();
    await opened.restart();
    const back = await opened.enter("Ada");
    expect(back.all("record")).toEqual([ada.last("record")]);
    expect(back.last("board").leaders[0]).toMatchObject({ name: "Ada", played: 1, won: 1 });
  });

  const [ADA, BOB] = ["ada", "bob"].map((token) => playerId("token", token));
  const idsFor = (held, member) => [...held.heldFor(member)].map(({ id }) => id);
  function hold(held, member, id) {
    const message = JSON.stringify({ type: "record", id, seat: 0, isOfRace: false, record: 0 });
    held.hold(member, id, new Map([[id, message]]));
  }

  test("makes way when its player has 200 newer, and another's does not", () => {
    const { host } = shelves();
    const first = new HeldRecords(host);
    hold(first, BOB, "old");
    for (let id = 0; id < 200; id++) hold(first, ADA, `${id}`);
    const second = new HeldRecords(host);
    hold(second, ADA, "200");
    expect(idsFor(second, ADA)).toEqual(Array.from({ length: 200 }, (_, at) => `${at + 1}`));
    expect([idsFor(second, BOB), host.store.list("records").length]).toEqual([["old"], 201]);
  });

  test("of whoever has most makes way when the room holds 256 MiB", () => {
    const { host, files } = shelves();
    hold(new HeldRecords(host), BOB, "old");
    const huge = `records/v1-2-${ADA}-${"0".repeat(32)}-${256 * 1024 * 1024 - 100}.jsonl`;
    files.set(huge, "");
    const held = new HeldRecords(host);
    hold(held, ADA, "new");
    expect([idsFor(held, BOB), idsFor(held, ADA), files.has(huge)]).toEqual([
      ["old"],
      ["new"],
      false,
    ]);
  });
});

describe("the room's files", () => {
  test("as version 1 wrote them still open", async () => {
    const names = fs.readdirSync(FIXTURE, { recursive: true }).filter((name) => name.includes("."));
    const files = new Map(
      names.map((name) => [name, fs.readFileSync(path.join(FIXTURE, name), "utf8")]),
    );
    const { room, connect, clock } = await openRoom({ files, code: "sesame" });
    const ada = connect();
    expect(await ada.hello({ token: tokenOf("Ada") })).toMatchObject({ type: "done" });
    await clock.advance(1000);
    expect(ada.last("welcome").name).toBe("Ada");
    expect(ada.last("board").leaders).toEqual([
      { name: "Ada", played: 2, won: 2, drawn: 0, points: 20 },
      { name: "Bob", played: 1, won: 0, drawn: 0, points: 0 },
      { name: "Gus", played: 1, won: 0, drawn: 0, points: 0 },
    ]);
    expect(ada.all("record").map(({ record }) => checkRecord(record).game)).toEqual(["battleship"]);
    expect(["SHA256:bob", "SHA256:eve"].map((key) => room.admission(key))).toEqual([
      "admitted",
      "removed",
    ]);
  });

  test("lose only a line that was cut short, which is set aside", () => {
    const { players, files } = shelves();
    players.save({ id: "a", name: "Ada", seen: "2031-04-09" });
    files.set("players.jsonl", `${files.get("players.jsonl")}{"format":1,"id":"b","na`);
    const second = shelves(files);
    second.players.save({ id: "c", name: "Cy", seen: "2031-04-09" });
    expect(second.logs).toEqual([expect.stringContaining("players.jsonl.damaged")]);
    expect(files.get("players.jsonl.damaged")).toBe('{"format":1,"id":"b","na\n');
    const third = shelves(files);
    expect([third.logs, third.players.get("a").name, third.players.get("c").name]).toEqual([
      [],
      "Ada",
      "Cy",
    ]);
  });

  test("are left alone if a newer Parlor wrote them", () => {
    const files = new Map([["results.jsonl", 'junk\n{"format":2}\n']]);
    expect(() => shelves(files)).toThrow("A newer Parlor wrote the room's results.jsonl");
    expect([...files]).toEqual([["results.jsonl", 'junk\n{"format":2}\n']]);
  });

  test("catch up after a full disk, which keeps nobody out meanwhile", async () => {
    const opened = await openRoom();
    opened.host.store.failure = new Error("the disk is full");
    await opened.enter("Ada");
    await opened.enter("Bob");
    expect(opened.logs.filter((line) => line.includes("the disk is full"))).toHaveLength(1);
    opened.host.store.failure = undefined;
    await opened.enter("Cy");
    await opened.restart();
    expect(await opened.connect().hello({ name: "Ada" })).toMatchObject({ cause: "name" });
  });

  test("hold 5,000 players, and forget first the longest gone who never played", async () => {
    const { players, board, files } = shelves();
    const ids = Array.from({ length: 5000 }, (_, at) => playerId("token", tokenOf(`N${at}`)));
    for (const [at, id] of ids.entries()) players.save({ id, name: `N${at}`, seen: "2031-04-09" });
    board.add(finished("1", { N0: 1, viper: 2 }, () => ids[0]));
    const { enter } = await openRoom({ files });
    await enter("N1");
    await enter("Newcomer");
    const after = shelves(files).players;
    expect(ids.filter((id) => !after.get(id))).toEqual([ids[2]]);
  });
});
