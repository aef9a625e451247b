import { describe, expect, test, vi } from "vitest";
import { openRoom, realGames } from "../../../../../test/support/room.ts";
import {
  moveFor,
  play,
  replayed,
  seated,
  steer,
  tableOf,
  watcherAt,
} from "../../../../../test/support/room-tables.ts";
import { BREAK_MS, COUNTDOWN_MS, tickMs } from "../../../../games/snakepit/timing.ts";
import { MAX_TICKS, UNWATCHED_TICK_MS } from "./limits.ts";

const OPTIONS = { board: { width: 25, height: 25 }, wrap: true, firstTo: 1 };
const pit = (names, more) => seated("snakepit", names, { options: OPTIONS, ...more });
const snakeOf = (client, seat = client.last("game").seat) => client.last("game").view.snakes[seat];
const tickOf = (client) => tickMs(client.last("game").view) + 0.001;

test("play stands still for the countdown, and then ticks whether or not anyone steers", async () => {
  const lates = [];
  const { opened, Ada } = await pit(["Ada", "Bob"], { ticked: (ms) => lates.push(ms) });
  expect(Ada.last("game")).toMatchObject({ at: 0, startsInMs: COUNTDOWN_MS, isYourTurn: true });
  await opened.wait(COUNTDOWN_MS - 500);
  expect((await watcherAt(opened)).last("game")).toMatchObject({ at: 0, startsInMs: 500 });
  await opened.wait(500 + 2 * tickOf(Ada));
  expect(Ada.all("game").map(({ at }) => at)).toEqual([0, 1, 2, 3]);
  expect(Ada.last("game").startsInMs).toBeUndefined();
  expect(lates).toEqual([0, 0, 0]);
});

test("steering is queued a turn to a tick, from the countdown on", async () => {
  const { opened, Ada } = await pit(["Ada", "Bob"]);
  await steer(Ada, "left");
  await opened.wait(COUNTDOWN_MS);
  await steer(Ada, "down");
  await steer(Ada, "right");
  await opened.wait(2 * tickOf(Ada));
  const moves = Ada.all("game").map(({ view }) => view.snakes[0].lastMove);
  expect(moves.slice(1)).toEqual(["left", "down", "right"]);
});

test("a move for one tick is played as it is, or is refused if that tick has passed", async () => {
  const { opened, Ada, Bob, Cy } = await pit(["Ada", "Bob", "Cy"]);
  const late = moveFor(Ada, "left");
  for (const client of [Ada, Bob, Cy]) await play(client, "up");
  await opened.wait(COUNTDOWN_MS + tickOf(Ada));
  expect(await Ada.ask(late)).toMatchObject({ cause: "stale" });
  // Steering would have ignored this turn back onto its own neck.
  await play(Ada, "down");
  await opened.wait(tickOf(Ada));
  expect(snakeOf(Ada).out).toBeTruthy();
  expect(Ada.last("game").isYourTurn).toBe(false);
  expect(await Ada.ask(moveFor(Ada, "up"))).toMatchObject({ reason: "You are out." });
});

test("there is a break between rounds, and each player gets a record of the match", async () => {
  const options = { board: { width: 7, height: 7 }, firstTo: 2 };
  const { opened, Ada } = await pit(["Ada"], { seats: 2, options });
  await Ada.do({ type: "add-bot" });
  while (!Ada.last("game").outcome) await opened.wait(5000);
  const second = Ada.all("game").find(({ view }) => view.round === 2);
  expect(second.startsInMs).toBe(BREAK_MS + COUNTDOWN_MS);
  expect(replayed(opened, Ada.last("record")).view(0)).toEqual(Ada.last("game").view);
  expect(tableOf(Ada).phase).toBe("over");
});

test("a dropped player's snake goes straight on, and is theirs when they are back", async () => {
  const { opened, Ada, Bob } = await pit(["Ada", "Bob"]);
  await steer(Ada, "up");
  await steer(Bob, "up");
  await Bob.cut();
  await opened.wait(COUNTDOWN_MS + tickOf(Ada));
  const back = await opened.enter("Bob");
  expect(back.last("game")).toMatchObject({ at: 2, seat: 1, isYourTurn: true });
  await steer(back, "left");
  await opened.wait(tickOf(Ada));
  expect(snakeOf(Ada, 1).lastMove).toBe("left");
});

describe("leaving", () => {
  test("takes out one snake, and the rest play on", async () => {
    const { opened, Ada, Bob, Cy } = await pit(["Ada", "Bob", "Cy"]);
    await Ada.do({ type: "leave" });
    await opened.wait(COUNTDOWN_MS);
    expect(snakeOf(Bob, 0).out).toEqual({ cause: "forfeit", reason: "resignation" });
    expect(Ada.last("game").at).toBe(0);
    await Cy.do({ type: "resign" });
    await opened.wait(tickOf(Bob));
    expect(replayed(opened, Ada.last("record")).outcome().places).toEqual([3, 1, 2]);
  });

  test("ends the game at once if only bots would be left", async () => {
    const { opened, Ada } = await pit(["Ada"], { seats: 3 });
    await Ada.do({ type: "add-bot" });
    await Ada.do({ type: "add-bot" });
    await Ada.do({ type: "leave" });
    expect(replayed(opened, Ada.last("record")).outcome().places).toEqual([3, 1, 1]);
    expect(opened.room.census().tables).toBe(0);
  });
});

describe("a bot", () => {
  test("that is late holds up no tick, and its question is withdrawn", async () => {
    const asked = [];
    const askBot = ({ withinMs }, signal) => new Promise(() => asked.push({ withinMs, signal }));
    const { opened, Ada } = await pit(["Ada"], { seats: 2, askBot });
    await Ada.do({ type: "add-bot" });
    await opened.wait(COUNTDOWN_MS + tickOf(Ada));
    expect(Ada.last("game").at).toBe(2);
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
    expect(asked[1].withinMs).toBeLessThan(tickOf(Ada));
  });

  test("that keeps failing forfeits", async () => {
    const askBot = () => Promise.reject(new Error("The thread died."));
    const { opened, Ada } = await pit(["Ada"], { seats: 2, askBot });
    await Ada.do({ type: "add-bot" });
    await opened.wait(COUNTDOWN_MS + 2 * tickOf(Ada));
    expect(Ada.last("game").outcome).toEqual({ winner: 0, reason: "the bot broke down" });
  });

  test("can play other bots for a host who watches, and stops when they go", async () => {
    const opened = await openRoom();
    const Ada = await opened.enter("Ada");
    await Ada.do({ type: "open", game: "snakepit", seats: 2, sit: false });
    await Ada.do({ type: "add-bot" });
    await Ada.do({ type: "add-bot" });
    await opened.wait(COUNTDOWN_MS);
    expect(Ada.last("game")).toMatchObject({ at: 1, seat: null, isYourTurn: false });
    await Ada.do({ type: "leave" });
    const askBot = vi.spyOn(opened.host, "askBot");
    await opened.wait(1000);
    expect(askBot).not.toHaveBeenCalled();
    expect(opened.room.census().tables).toBe(0);
  });
});

test("programs alone tick as they answer, within bounds, until a person watches", async () => {
  const { opened, Pip, Rex } = await pit(["Pip", "Rex"], { role: "bot" });
  const { least, most } = UNWATCHED_TICK_MS;
  const ticksAfter = async (ms, ...answering) => {
    const before = Pip.last("game").at;
    for (const client of answering) await play(client, "up");
    await opened.wait(ms);
    return Pip.last("game").at - before;
  };
  expect(await ticksAfter(least - 1, Pip, Rex)).toBe(0);
  expect(await ticksAfter(1)).toBe(1);
  expect(await ticksAfter(most - 1, Pip)).toBe(0);
  expect(await ticksAfter(1)).toBe(1);
  await watcherAt(opened);
  expect(await ticksAfter(least, Pip, Rex)).toBe(1);
  expect(await ticksAfter(least, Pip, Rex)).toBe(0);
  expect(await ticksAfter(tickOf(Pip) - least)).toBe(1);
});

test("a round is hurried once every person is out of it, and the next one is not", async () => {
  const options = { board: { width: 25, height: 25 }, firstTo: 2 };
  const { opened, Ada } = await pit(["Ada"], { seats: 3, options });
  for (const bot of ["random", "random"]) await Ada.do({ type: "add-bot", bot });
  const ticksIn = async (ms) => {
    const before = Ada.last("game").at;
    await opened.wait(ms);
    return Ada.last("game").at - before;
  };
  while (!snakeOf(Ada).out) await opened.wait(UNWATCHED_TICK_MS.least);
  expect(await ticksIn(3 * UNWATCHED_TICK_MS.least)).toBe(3);
  while (Ada.last("game").view.round === 1) await opened.wait(UNWATCHED_TICK_MS.least);
  expect(await ticksIn(BREAK_MS + COUNTDOWN_MS - UNWATCHED_TICK_MS.least - 1)).toBe(0);
  expect(await ticksIn(tickOf(Ada))).toBe(1);
});

test("a game that would never end is drawn", async () => {
  const games = await realGames();
  const game = games.get("snakepit");
  const rules = { ...game.rulebook.rules, playJoint: () => [] };
  const tempo = { ...game.tempo, tickMs: () => 1 };
  games.set("snakepit", { ...game, tempo, rulebook: { ...game.rulebook, rules } });
  const { opened, Ada, Bob } = await pit(["Ada", "Bob"], { games, options: {} });
  await Ada.cut();
  await Bob.cut();
  await opened.wait(COUNTDOWN_MS + MAX_TICKS);
  expect((await opened.enter("Ada")).last("game")).toMatchObject({
    at: MAX_TICKS,
    outcome: { winner: null, reason: "the game went on too long" },
  });
});
