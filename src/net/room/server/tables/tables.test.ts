import { describe, expect, test } from "vitest";
import { openRoom, realGames } from "../../../../../test/support/room.ts";
import {
  battle,
  countDown,
  journalsOf,
  letAdaWin,
  MINUTE,
  namesAt,
  play,
  SMALL_SEA,
  seated,
  tableOf,
  watcherAt,
  wordsOf,
} from "../../../../../test/support/room-tables.ts";
import { IDLE_TABLE_MS, MAX_BOTS, MAX_BOTS_AT_TABLE, MAX_TABLES } from "./limits.ts";

const refused = (cause, words) => ({ cause, reason: expect.stringContaining(words) });

/** The real games, but that one of them has these parts instead. */
async function gamesWith(name, change) {
  const games = await realGames();
  return games.set(name, { ...games.get(name), ...change(games.get(name)) });
}

describe("opening a table", () => {
  test("seats the opener, who runs it", async () => {
    const { Ada } = await seated("snakepit", ["Ada"], { seats: 4 });
    expect(Ada.last("table")).toEqual({
      type: "table",
      seat: 0,
      table: {
        id: 1,
        game: "snakepit",
        description: expect.stringContaining("15×15"),
        host: "Ada",
        phase: "waiting",
        seats: 4,
        sitters: [{ name: "Ada", kind: "person", presence: "here", wantsRematch: false, wins: 0 }],
        freeSeats: 3,
        watchers: 0,
      },
    });
  });

  test.each([
    [{ game: "chess", seats: 2 }, refused("nonsense", "Choose from: hangman")],
    [{ game: "battleship", seats: 3 }, refused("options", "has 2 seats")],
    [{ game: "snakepit", seats: 9 }, refused("options", "from 2 to 8 seats")],
    [{ game: "battleship", seats: 2, options: { width: 999 } }, refused("options", "width")],
  ])("refuses %j, and leaves the opener where they were", async (request, refusal) => {
    const { opened, Ada } = await seated("snakepit", ["Ada"], { seats: 4 });
    expect(await Ada.ask({ type: "open", ...request })).toMatchObject(refusal);
    expect(tableOf(Ada).id).toBe(1);
    expect(opened.room.census().tables).toBe(1);
  });

  test("leaves the last one, which closes if it is empty", async () => {
    const { opened, Ada } = await seated("battleship", ["Ada"], { seats: 2 });
    await Ada.do({ type: "open", game: "snakepit", seats: 2 });
    expect(tableOf(Ada).id).toBe(2);
    expect(opened.room.census().tables).toBe(1);
    expect(journalsOf(opened)).toEqual([]);
    expect(await Ada.ask({ type: "sit", table: 1 })).toMatchObject(refused("stale", "no table 1"));
  });

  test("comes to nothing if the opener has gone before its offer is ready", async () => {
    const slow = {};
    const ready = new Promise((resolve) => Object.assign(slow, { resolve }));
    const games = await gamesWith("battleship", ({ offer }) => ({
      offer: (...args) => ready.then(() => offer(...args)),
    }));
    const opened = await openRoom({ games });
    const Ada = await opened.enter("Ada");
    Ada.send({ type: "open", game: "battleship", seats: 2 });
    await opened.wait(1);
    opened.room.remove("Ada");
    slow.resolve();
    await opened.wait(1);
    expect(opened.room.census().tables).toBe(0);
  });

  test("two who look for a game at the same moment find each other", async () => {
    const opened = await openRoom();
    const both = [await opened.enter("Ada"), await opened.enter("Bob")];
    await Promise.all(both.map((client) => client.do({ type: "find", game: "battleship" })));
    expect(tableOf(both[0])).toMatchObject({ id: 1, phase: "playing" });
    expect(namesAt(both[1])).toEqual(["Ada", "Bob"]);
  });

  test("nobody is sent to a table whose host is away", async () => {
    const { opened, Ada } = await seated("battleship", ["Ada"], { seats: 2 });
    await Ada.cut();
    const Bob = await opened.enter("Bob");
    await Bob.do({ type: "find", game: "battleship" });
    await Bob.do({ type: "find", game: "battleship" });
    expect(tableOf(Bob)).toMatchObject({ id: 2, phase: "waiting" });
  });
});

describe("a waiting table", () => {
  test("seats people, then programs, then bots, each under a name of its own", async () => {
    const { opened, Ada } = await seated("snakepit", ["Ada"], { seats: 5 });
    await Ada.do({ type: "add-bot" });
    await Ada.do({ type: "add-bot" });
    await (await opened.enter("Pip", { role: "bot" })).do({ type: "sit", table: 1 });
    const Bob = await opened.enter("Bob");
    await Bob.do({ type: "sit", table: 1 });
    expect(namesAt(Bob)).toEqual(["Ada", "Bob", "Pip", "hungry", "hungry 2"]);
    expect(Bob.last("game")).toMatchObject({ seat: 1, view: { you: 1, people: 2 } });
    expect(Bob.last("game").players.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      "peer Ada",
      "human Bob",
      "peer Pip",
      "bot hungry",
      "bot hungry",
    ]);
  });

  test("is started early only by its host, and only with enough players", async () => {
    const { opened, Ada, Bob } = await seated("snakepit", ["Ada", "Bob"], { seats: 4 });
    expect(await Bob.ask({ type: "start" })).toMatchObject(refused("not-now", "Only Ada"));
    await Bob.do({ type: "watch", table: 1 });
    expect(await Ada.ask({ type: "start" })).toMatchObject(refused("not-now", "needs 2 players"));
    expect(await Bob.ask({ type: "add-bot" })).toMatchObject(refused("not-now", "only watching"));
    await Bob.do({ type: "sit", table: 1 });
    await Ada.do({ type: "start" });
    expect(Bob.last("game").view.snakes).toHaveLength(2);
    const Cy = await opened.enter("Cy");
    expect(await Cy.ask({ type: "sit", table: 1 })).toMatchObject(refused("not-now", "has begun"));
  });

  test("takes only the game's own bots, and lets the last one go", async () => {
    const { Ada } = await seated("snakepit", ["Ada"], { seats: 4 });
    const answer = await Ada.ask({ type: "add-bot", bot: "exec:true" });
    expect(answer).toMatchObject(refused("nonsense", "random, hungry, viper"));
    expect(await Ada.ask({ type: "remove-bot" })).toMatchObject(refused("not-now", "no bot"));
    await Ada.do({ type: "add-bot", bot: "viper" });
    await Ada.do({ type: "add-bot", bot: "random" });
    await Ada.do({ type: "remove-bot" });
    expect(namesAt(Ada)).toEqual(["Ada", "viper"]);
  });

  test("does not begin while a sitter is away, and begins when they are back", async () => {
    const { opened, Ada } = await seated("battleship", ["Ada"], { seats: 2 });
    await Ada.cut();
    const Bob = await opened.enter("Bob");
    await Bob.do({ type: "sit", table: 1 });
    expect(tableOf(Bob).phase).toBe("waiting");
    const Cy = await opened.enter("Cy");
    expect(await Cy.ask({ type: "sit", table: 1 })).toMatchObject(refused("not-now", "is taken"));
    await opened.enter("Ada");
    expect(tableOf(Bob).phase).toBe("playing");
  });

  test("passes to a sitter before a watcher when its host leaves", async () => {
    const { opened, Ada } = await seated("snakepit", ["Ada"], { seats: 4 });
    const Wes = await watcherAt(opened);
    await (await opened.enter("Bob")).do({ type: "sit", table: 1 });
    await Ada.do({ type: "leave" });
    expect(tableOf(Ada)).toBeNull();
    expect(tableOf(Wes)).toMatchObject({ host: "Bob", watchers: 1, sitters: [{ name: "Bob" }] });
  });

  test("deals again if someone leaves while it deals", async () => {
    const deals = [];
    const games = await gamesWith("snakepit", ({ offer }) => ({
      async offer(...args) {
        const made = await offer(...args);
        const deal = (...given) =>
          new Promise((resolve) => deals.push(() => resolve(made.deal(...given))));
        return { ...made, deal };
      },
    }));
    const { opened, Ada, Cy } = await seated("snakepit", ["Ada", "Bob", "Cy"], { seats: 4, games });
    Ada.send({ type: "start" });
    await opened.wait(1);
    await Cy.do({ type: "leave" });
    for (const deal of deals) {
      deal();
      await opened.wait(1);
    }
    expect(deals).toHaveLength(2);
    expect(Ada.last("game").view.snakes).toHaveLength(2);
  });

  test("shows a new name", async () => {
    const { Ada, Bob } = await seated("snakepit", ["Ada", "Bob"], { seats: 4 });
    await Ada.do({ type: "rename", name: "Adele" });
    expect(tableOf(Bob)).toMatchObject({ host: "Adele", sitters: [{ name: "Adele" }, {}] });
  });

  test("tells a crowd of many arrivals at once", async () => {
    const names = Array.from(
      { length: 30 },
      (_, at) => `Pupil ${String.fromCharCode(65 + at / 5)}${"vwxyz"[at % 5]}`,
    );
    const { opened, ...pupils } = await seated("hangman", names, { seats: 40 });
    await opened.wait(200);
    expect(namesAt(pupils[names[0]])).toEqual(names);
    expect(pupils[names[0]].all("table").length).toBeLessThan(12);
  });
});

describe("a rematch", () => {
  test("begins when both have asked, and the table counts wins", async () => {
    const { Ada, Bob } = await battle();
    expect(await Ada.ask({ type: "rematch" })).toMatchObject({ cause: "not-now" });
    await letAdaWin(Ada, Bob);
    const first = Ada.last("game").id;
    await Bob.do({ type: "rematch" });
    expect(tableOf(Ada)).toMatchObject({
      phase: "over",
      sitters: [
        { wins: 1, wantsRematch: false },
        { wins: 0, wantsRematch: true },
      ],
    });
    await Ada.do({ type: "rematch" });
    expect(tableOf(Bob)).toMatchObject({ phase: "playing", sitters: [{ wins: 1 }, { wins: 0 }] });
    expect(Bob.last("game")).toMatchObject({ at: 0, view: { rules: SMALL_SEA } });
    expect(Bob.last("game").id).not.toBe(first);
  });

  test("needs no word from a bot", async () => {
    const { Ada } = await seated("battleship", ["Ada"], { seats: 2 });
    await Ada.do({ type: "add-bot" });
    await Ada.do({ type: "resign" });
    await Ada.do({ type: "rematch" });
    expect(tableOf(Ada)).toMatchObject({ phase: "playing", sitters: [{ wins: 0 }, { wins: 1 }] });
  });

  test.each(["before", "after"])("waits for a newcomer if the other leaves %s", async (when) => {
    const { Ada, Bob } = await battle();
    await letAdaWin(Ada, Bob);
    if (when === "before") await Bob.do({ type: "leave" });
    await Ada.do({ type: "rematch" });
    if (when === "after") await Bob.do({ type: "leave" });
    expect(tableOf(Ada)).toMatchObject({ phase: "waiting", sitters: [{ name: "Ada" }] });
  });

  test("gives a watcher the chance of a free seat", async () => {
    const { opened, Ada } = await seated("hangman", ["Ada"], { seats: 3, options: wordsOf("a") });
    await Ada.do({ type: "start" });
    const Wes = await watcherAt(opened);
    await countDown(opened, Ada);
    await play(Ada, "a");
    expect(await Wes.ask({ type: "rematch" })).toMatchObject(refused("not-now", "only watching"));
    await Ada.do({ type: "rematch" });
    await Wes.do({ type: "sit", table: 1 });
    expect(namesAt(Ada)).toEqual(["Ada", "Wes"]);
  });

  test("can be started by the host with those who asked, and the rest watch", async () => {
    const { Ada, Bob, Cy } = await seated("hangman", ["Ada", "Bob", "Cy"]);
    await Ada.do({ type: "stop" });
    await Cy.do({ type: "rematch" });
    await Ada.do({ type: "start" });
    expect(Bob.last("table")).toMatchObject({
      seat: null,
      table: { phase: "playing", watchers: 1 },
    });
    expect(namesAt(Bob)).toEqual(["Ada", "Cy"]);
  });
});

describe("limits", () => {
  test("on tables", async () => {
    const opened = await openRoom();
    const open = async () => {
      const client = await opened.enter(`P${"abcdefghjk"[count % 10]}${Math.floor(count++ / 10)}`);
      return client.ask({ type: "open", game: "snakepit", seats: 2 });
    };
    let count = 0;
    while (count < MAX_TABLES) expect(await open()).toMatchObject({ type: "done" });
    expect(await open()).toMatchObject(refused("limit", `${MAX_TABLES} tables`));
  });

  test("on bots, at a table and in the room", async () => {
    const opened = await openRoom();
    let host = null;
    for (let bots = 0; bots <= MAX_BOTS; bots++) {
      if (bots % MAX_BOTS_AT_TABLE === 0) {
        if (host && bots < MAX_BOTS) {
          expect(await host.ask({ type: "add-bot" })).toMatchObject(refused("limit", "A table"));
        }
        host = await opened.enter(`Host ${bots}`);
        await host.do({ type: "open", game: "trek", seats: 20 });
      }
      const answer = await host.ask({ type: "add-bot" });
      expect(answer).toMatchObject(bots < MAX_BOTS ? { type: "done" } : refused("limit", "busy"));
    }
  });

  test("on a table at which nothing happens", async () => {
    const { opened, Ada } = await seated("battleship", ["Ada"], { seats: 2 });
    await opened.wait(IDLE_TABLE_MS - MINUTE);
    await Ada.do({ type: "say", text: "Anyone?" });
    expect(tableOf(Ada).id).toBe(1);
    await opened.wait(MINUTE);
    expect(tableOf(Ada)).toBeNull();
    expect(Ada.last("said").text).toContain("Table 1 has closed");
    expect(journalsOf(opened)).toEqual([]);
  });
});

test("a fault in one game closes its table, and the others play on", async () => {
  const games = await gamesWith("snakepit", ({ tempo }) => ({
    tempo: {
      ...tempo,
      breakMs() {
        throw new Error("A bug.");
      },
    },
  }));
  const { opened, Ada, Bob } = await battle({ games, allowsFaults: true });
  const Cy = await opened.enter("Cy");
  await Cy.do({ type: "open", game: "snakepit", seats: 2 });
  await Cy.do({ type: "add-bot" });
  await opened.wait(3000);
  expect(tableOf(Cy)).toBeNull();
  expect(Cy.last("said").text).toBe("Table 2 has closed. Its game broke down.");
  expect(opened.logs).toContainEqual(expect.stringContaining("A fault closed table 2 (snakepit)"));
  await letAdaWin(Ada, Bob);
  expect(Bob.last("game").outcome.winner).toBe(0);
});
