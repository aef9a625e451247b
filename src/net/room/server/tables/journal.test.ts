import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryRoomStore, openRoom } from "../../../../../test/support/room.ts";
import {
  battle,
  countDown,
  journalsOf,
  letAdaWin,
  MINUTE,
  moveFor,
  namesAt,
  play,
  playAll,
  replayed,
  SMALL_SEA,
  seated,
  tableOf,
  watcherAt,
  wordsOf,
} from "../../../../../test/support/room-tables.ts";
import { SEAT_KEPT_MS } from "../../limits.ts";
import { RESTORED_TABLE_MS } from "./limits.ts";

/** Keeps a copy of the files after each change, and halfway through each added line. */
function filmedStore(files, onFrame) {
  const store = memoryRoomStore(files);
  const filmed = (name) => (path, text) => {
    if (name === "appendLine" && path.startsWith("tables/")) {
      onFrame(new Map(files).set(path, files.get(path) + text.slice(0, text.length / 2)));
    }
    store[name](path, text);
    onFrame(new Map(files));
  };
  return {
    ...store,
    write: filmed("write"),
    appendLine: filmed("appendLine"),
    remove: filmed("remove"),
  };
}

const nextShot = (cells, { view }) => cells[view.enemy.shots.length];
const nextLetter = (letters, { view }) => letters[view.guessed.length];

/** Each player's next move follows from their view, so they can go on from anywhere. */
const SCRIPTS = {
  battleship: {
    options: SMALL_SEA,
    Ada: (game) => (game.view.phase === "placing" ? "A1 h" : nextShot(["C3", "E4", "E5"], game)),
    Bob: (game) => (game.view.phase === "placing" ? "E4 h" : nextShot(["A1", "B1", "C1"], game)),
  },
  hangman: {
    options: wordsOf("cat", "act"),
    Ada: (game) => nextLetter("cxat", game),
    Bob: (game) => nextLetter("xcyz", game),
  },
};

/** Bob goes first where he can, so his fleet is an early move. */
async function playOn(script, clients, onMove) {
  for (let turn = 0; tableOf(clients.Ada)?.phase === "playing"; turn++) {
    const name = turn % 2 === 0 ? "Bob" : "Ada";
    const game = clients[name].last("game");
    if (!game.isYourTurn) continue;
    await play(clients[name], script[name](game));
    onMove?.();
  }
}

test.each(Object.keys(SCRIPTS))(
  "%s: a kill at any write loses no answered move, and the game ends the same and counts once",
  async (game) => {
    const script = SCRIPTS[game];
    const files = new Map();
    const frames = [];
    let answered = 0;
    const store = filmedStore(files, (copy) => frames.push({ files: copy, answered }));
    const first = await seated(game, ["Ada", "Bob"], { options: script.options, files, store });
    frames.splice(0, frames.length, { files: new Map(files), answered });
    await playOn(script, first, () => answered++);
    const total = answered;
    const recordsOf = (client) => client.all("record").toSorted((a, b) => a.id.localeCompare(b.id));
    expect(frames.length).toBeGreaterThan(2 * total);

    for (const frame of frames) {
      const opened = await openRoom({ files: frame.files, seed: "another" });
      const clients = { Ada: await opened.enter("Ada"), Bob: await opened.enter("Bob") };
      await countDown(opened, clients.Ada);
      let moves = frame.answered;
      await playOn(script, clients, () => moves++);
      // The move that was on its way at the kill may have been stored, or not.
      expect([total - 1, total]).toContain(moves);
      await opened.wait(5000);
      for (const name of ["Ada", "Bob"]) {
        const distinct = new Map(recordsOf(clients[name]).map((news) => [news.id, news]));
        expect([...distinct.values()]).toEqual(recordsOf(first[name]));
      }
      expect(clients.Ada.last("board").leaders).toMatchObject([
        { name: "Ada", played: 1, won: 1 },
        { name: "Bob", played: 1, won: 0 },
      ]);
      expect(journalsOf(opened)).toEqual([]);
    }
  },
);

describe("after a restart", () => {
  test("a waiting table is as it was, with its host, its bots and its words", async () => {
    const opened = await openRoom();
    const teacher = await opened.enter("Teacher");
    const options = wordsOf("cat");
    await teacher.do({ type: "open", game: "hangman", seats: 9, options, sit: false });
    await teacher.do({ type: "add-bot" });
    await (await opened.enter("Ada")).do({ type: "sit", table: 1 });
    const before = tableOf(teacher);
    await opened.restart();
    const [Ada, back] = [await opened.enter("Ada"), await opened.enter("Teacher")];
    expect(tableOf(back)).toEqual(before);
    await back.do({ type: "start" });
    await countDown(opened, Ada);
    await playAll(Ada, "cat");
    expect(Ada.last("game").view.word).toBe("cat");
    const Bob = await opened.enter("Bob");
    await Bob.do({ type: "find", game: "trek" });
    expect(tableOf(Bob).id).toBe(2);
  });

  test("a bot makes the moves that it would have made", async () => {
    const records = [];
    for (const restarts of [false, true]) {
      let { opened, Ada } = await seated("battleship", ["Ada"], { seats: 2, options: SMALL_SEA });
      await Ada.do({ type: "add-bot" });
      for (const move of ["A1 h", "A1", "B3", "C5"]) {
        await play(Ada, move);
        if (restarts) await opened.restart();
        Ada = await opened.enter("Ada");
        await opened.wait(2000);
      }
      await Ada.do({ type: "resign" });
      records.push(Ada.last("record").record);
    }
    expect(records[1]).toEqual(records[0]);
  });

  test("no clock runs until a player is back, and the other then has two minutes", async () => {
    const { opened } = await battle();
    await opened.restart();
    await watcherAt(opened);
    await opened.wait(20 * MINUTE);
    const Ada = await opened.enter("Ada");
    await opened.wait(SEAT_KEPT_MS - 1);
    expect(Ada.last("game").outcome).toBeUndefined();
    await opened.wait(1);
    expect(Ada.last("game").outcome).toEqual({ winner: 0, reason: "lost the connection" });
  });

  test("a table to which nobody comes back closes with no result", async () => {
    const { opened } = await battle();
    await opened.restart();
    await opened.wait(RESTORED_TABLE_MS - 1);
    expect(opened.room.census().tables).toBe(1);
    await opened.wait(1);
    expect(opened.room.census().tables).toBe(0);
    expect(journalsOf(opened)).toEqual([]);
    expect((await opened.enter("Ada")).last("board").recent).toEqual([]);
  });

  test("a race has the time that it had at its last move, and one who left is still out", async () => {
    const { opened, Ada, Bob } = await seated("hangman", ["Ada", "Bob"]);
    const { endsInMs } = Ada.last("race");
    await Bob.do({ type: "leave" });
    await opened.wait(MINUTE);
    await play(Ada, "e");
    await opened.restart();
    await opened.wait(10 * MINUTE);
    expect(tableOf(await opened.enter("Bob"))).toBeNull();
    expect((await opened.enter("Ada")).last("race")).toMatchObject({
      endsInMs: endsInMs - MINUTE,
      racers: [{ isDone: false }, { isDone: true }],
    });
  });

  test("a game in real time is gone", async () => {
    const { opened } = await seated("snakepit", ["Ada", "Bob"]);
    await opened.restart();
    expect(tableOf(await opened.enter("Ada"))).toBeNull();
  });

  test.each([
    ["is newer", (text) => text.replace('"format":1', '"format":2'), "a newer Parlor"],
    ["has newer rules", (text) => text.replace('"rules":1', '"rules":9'), "a newer Parlor"],
    ["is damaged", (text) => text.replace('{"type":"deal"', "{"), "line 3"],
    ["holds an illegal move", (text) => text.replace("E4 h", "E5 h"), "illegal move"],
    ["is empty", () => "", "first line"],
  ])("a journal that %s is named and left alone", async (_, spoil, words) => {
    const { opened } = await battle();
    const [path] = journalsOf(opened);
    const spoilt = spoil(opened.files.get(path));
    opened.files.set(path, spoilt);
    await opened.restart();
    expect(opened.logs).toContainEqual(expect.stringMatching(`${path}.*${words}`));
    expect(tableOf(await opened.enter("Ada"))).toBeNull();
    await opened.wait(RESTORED_TABLE_MS);
    expect(opened.files.get(path)).toBe(spoilt);
  });
});

describe("a disk that fails", () => {
  const complaints = ({ logs }) => logs.filter((line) => line.startsWith("Table 1 cannot"));

  test("stops no game, is reported once, and has every move once it is mended", async () => {
    const { opened, first, second } = await battle();
    opened.host.store.failure = new Error("The disk is full.");
    await play(first, "C1");
    await play(second, "C1");
    expect(complaints(opened)).toEqual(["Table 1 cannot be saved: The disk is full."]);
    opened.host.store.failure = undefined;
    await play(first, "C2");
    await opened.restart();
    expect((await opened.enter("Ada")).last("game").at).toBe(5);
  });

  test("leaves a finished game's journal until its result is stored", async () => {
    const files = new Map();
    const store = memoryRoomStore(files);
    let isFull = false;
    const appendLine = (path, line) => {
      if (isFull && !path.startsWith("tables/")) throw new Error("The disk is full.");
      store.appendLine(path, line);
    };
    const write = (path, text) => {
      if (isFull && !path.startsWith("tables/")) throw new Error("The disk is full.");
      store.write(path, text);
    };
    const { opened, Ada, Bob } = await battle({ files, store: { ...store, appendLine, write } });
    isFull = true;
    await letAdaWin(Ada, Bob);
    await Ada.do({ type: "leave" });
    await Bob.do({ type: "leave" });
    const again = await openRoom({ files: new Map(files) });
    expect((await again.enter("Ada")).last("board").leaders[0]).toMatchObject({ won: 1 });
    expect([journalsOf(opened).length, journalsOf(again).length]).toEqual([1, 0]);
  });
});

test("coming and going does not grow a journal for ever", async () => {
  const { opened, Bob } = await seated("hangman", ["Ada", "Bob"], { seats: 3 });
  for (let times = 0; times < 120; times++) {
    await Bob.do({ type: "leave" });
    await Bob.do({ type: "sit", table: 1 });
    await opened.wait(1000);
  }
  expect(opened.files.get(journalsOf(opened)[0]).split("\n").length).toBeLessThan(110);
});

describe("journals of format 1", () => {
  const roomWith = (name) => {
    const text = fs.readFileSync(`test/fixtures/room/tables-v1/${name}.jsonl`, "utf8");
    return openRoom({ files: new Map([[`tables/${name}.jsonl`, text]]) });
  };

  test("a match, with an early move", async () => {
    const opened = await roomWith("match");
    const [Ada, Bob] = [await opened.enter("Ada"), await opened.enter("Bob")];
    await play(Ada, "A1 h");
    await letAdaWin(Ada, Bob);
    expect(replayed(opened, Bob.last("record")).moves.slice(0, 2)).toEqual(["A1 h", "E4 h"]);
  });

  test("a race, which one has left", async () => {
    const opened = await roomWith("race");
    const Ada = await opened.enter("Ada");
    expect(namesAt(Ada)).toEqual(["Ada", "Bob", "greedy"]);
    expect(Ada.last("race").racers[0]).toMatchObject({ name: "Ada", points: 13 });
    expect(Ada.last("game").view.guessed).toBe("c");
    expect(await Ada.ask(moveFor(Ada, "a"))).toMatchObject({ type: "done" });
  });
});
