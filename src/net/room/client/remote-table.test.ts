import * as v from "valibot";
import { expect, test } from "vitest";
import {
  admit,
  scriptedClient,
  settle,
  tableNews,
} from "../../../../test/support/scripted-room.ts";
import { sticks } from "../../../../test/support/toy-games.ts";
import { RemoteTable } from "./remote-table.ts";

const PLAYERS = [
  { kind: "human", name: "Ada" },
  { kind: "peer", name: "Bob" },
];

/** The whole game after these moves, from ten sticks. */
const whole = (events, more = {}) => ({
  ...{ type: "game", id: "g1", game: "sticks", rules: 1, seat: 0, players: PLAYERS },
  ...{ at: events.length, view: events.reduce((left, taken) => left - taken, 10), from: 0, events },
  ...{ isYourTurn: events.length % 2 === 0, ...more },
});

/** Only the last of these moves. */
const latest = (events, more = {}) =>
  whole(events, { players: undefined, from: events.length - 1, events: events.slice(-1), ...more });

async function seated(kind = {}, first = whole([])) {
  const scene = scriptedClient();
  await admit(scene.room, scene.client, {}, [tableNews("playing"), first]);
  const schemas = { viewSchema: v.number(), eventSchema: v.number() };
  const roomGame = { kind: "match", rulebook: sticks(1, 3), ...schemas, ...kind };
  const table = new RemoteTable(scene.client, roomGame);
  const heard = [];
  table.listen((events) => heard.push(...events));
  const moves = () => scene.room.sent.filter(({ type }) => type === "move");
  const comeBackTo = (game) => scene.cutAndReturn(tableNews("playing"), game);
  return { ...scene, table, heard, moves, comeBackTo };
}

test("it opens in mid-game, and follows the news", async () => {
  const { room, table, heard } = await seated({}, whole([1]));
  expect([table.view(), table.isMyTurn(), table.players]).toEqual([9, false, PLAYERS]);
  room.tell(latest([1, 3]));
  expect([table.view(), table.isMyTurn(), table.events, heard]).toEqual([6, true, [1, 3], [3]]);
});

test("a second key does not spend the next turn", async () => {
  const { room, table, moves } = await seated();
  const answer = table.send(2);
  expect(table.play(3).reason).toBe("It is not your turn.");
  expect(moves()).toMatchObject([{ game: "g1", move: "2", at: 0 }]);
  room.tell(latest([2]));
  room.done("move");
  expect([await answer, table.view()]).toEqual([undefined, 8]);
});

test("a move that the room refuses is heard of, and the turn comes back", async () => {
  const { room, table } = await seated();
  const reasons = [];
  table.onRefused(({ reason }) => reasons.push(reason));
  table.play(9);
  room.refuse("move", "move", "Too many.");
  await settle();
  expect([reasons, table.isMyTurn()]).toEqual([["Too many."], true]);
});

test("a move that was lost in a cut is sent again", async () => {
  const { table, moves, comeBackTo } = await seated();
  table.play(2);
  await comeBackTo(whole([]));
  expect(moves()).toMatchObject([{ move: "2", at: 0 }]);
});

test("a move whose answer was lost is not played twice, nor is any event heard twice", async () => {
  const { table, moves, heard, comeBackTo } = await seated({}, whole([1, 1]));
  const answer = table.send(2);
  await comeBackTo(whole([1, 1, 2, 3]));
  expect([moves(), await answer, heard]).toEqual([[], undefined, [2, 3]]);
  expect([table.events, table.isMyTurn()]).toEqual([[1, 1, 2, 3], true]);
});

test("a move that is made while the room is away waits for it", async () => {
  const { room, clock, table, moves } = await seated();
  room.cut();
  table.play(1);
  await clock.advance(200);
  room.welcome(tableNews("playing"), whole([]));
  await settle();
  expect(moves()).toMatchObject([{ move: "1", at: 0 }]);
});

test("a move is not played in a position that its player never saw", async () => {
  const { table, moves, comeBackTo } = await seated({}, whole([1, 1]));
  table.play(2);
  await comeBackTo(whole([]));
  expect([moves(), table.events, table.view()]).toEqual([[], [], 10]);
});

test("an early move names no position, since the rival's may come first", async () => {
  const { table, moves, comeBackTo } = await seated({ mayMoveEarly: () => true });
  table.play(2);
  await comeBackTo(whole([1], { isYourTurn: true }));
  expect(moves().map(({ move, at }) => [move, at])).toEqual([["2", undefined]]);
});

test("an early move that is refused when its turn comes is heard of then", async () => {
  const { room, client, table } = await seated({ mayMoveEarly: () => true });
  const reasons = [];
  table.onRefused(({ reason }) => reasons.push(reason));
  const saying = client.ask({ type: "say", text: "Ready" });
  room.tell({ type: "refused", cause: "move", reason: "Too many." });
  room.done("say");
  expect([reasons, await saying]).toEqual([["Too many."], undefined]);
});

test("a racer types ahead, and each move follows the one before", async () => {
  const { room, table, moves } = await seated({ kind: "race" });
  table.play(1);
  table.play(2);
  expect(moves()).toHaveLength(1);
  room.tell(latest([1], { isYourTurn: true }));
  room.done("move");
  await settle();
  expect(moves()).toMatchObject([
    { move: "1", at: 0 },
    { move: "2", at: 1 },
  ]);
});

test("steering goes at once, and is never sent again", async () => {
  const { table, moves, comeBackTo } = await seated({ tempo: {} });
  table.play(1);
  table.play(2);
  expect(moves().map(({ move, at }) => [move, at])).toEqual([
    ["1", undefined],
    ["2", undefined],
  ]);
  await comeBackTo(whole([]));
  expect(moves()).toEqual([]);
});

test("times run down by the client's own clock", async () => {
  const { clock, table } = await seated({}, whole([], { startsInMs: 3000, dueInMs: 500 }));
  await clock.advance(1000);
  expect([table.startsInMs(), table.dueInMs()]).toEqual([2000, 0]);
});

test("a finished table keeps its last position when the next game begins", async () => {
  const { room, table } = await seated();
  const outcome = { winner: 0, reason: "resigned" };
  room.tell(latest([1], { outcome }), whole([], { id: "g2" }));
  expect([table.view(), table.outcome(), table.isCurrent]).toEqual([9, outcome, false]);
  expect(table.play(1).reason).toBe("The game is over.");
});

test("a watcher cannot move", async () => {
  const { table } = await seated({}, whole([], { seat: null, isYourTurn: false }));
  expect(table.play(1).reason).toBe("You are only watching.");
});

test("news that skips some events makes the client ask for everything again", async () => {
  const { room, client, table } = await seated();
  room.tell(latest([1, 1, 1]));
  expect([client.connection, table.events]).toEqual(["reconnecting", []]);
});

test("newer rules, or a view that does not fit, are never drawn", async () => {
  await expect(seated({}, whole([], { rules: 2 }))).rejects.toThrow("Upgrade");
  const { room, client, table } = await seated();
  room.tell(latest([1], { view: "nine" }));
  expect([table.view(), client.ending.about]).toEqual([10, "version"]);
});

test("a move that crosses the room's goodbye is sent again once the room is back", async () => {
  const { room, clock, table, moves } = await seated();
  table.play(2);
  room.tell({ type: "bye", cause: "closing", reason: "Restarting.", mayReturn: true });
  await clock.advance(200);
  room.welcome(tableNews("playing"), whole([]));
  await settle();
  expect(moves()).toMatchObject([{ move: "2", at: 0 }]);
});

test.each([
  ["is waiting again", tableNews("waiting")],
  ["has gone on without the player", { ...tableNews("playing"), seat: null }],
])("a game whose end was missed is gone if its table %s", async (_how, news) => {
  const { table, cutAndReturn } = await seated();
  await cutAndReturn(news);
  expect([table.isCurrent, table.isMyTurn()]).toEqual([false, false]);
});
