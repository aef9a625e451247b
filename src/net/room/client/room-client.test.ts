import { expect, test } from "vitest";
import {
  admit,
  scriptedClient,
  settle,
  tableNews,
} from "../../../../test/support/scripted-room.ts";
import { PATIENCE_MS } from "./room-client.ts";

const TOKEN = "t".repeat(32);

async function inside(options = {}) {
  const scene = scriptedClient({ token: TOKEN, ...options });
  await admit(scene.room, scene.client, { name: "Ada", code: "open sesame" });
  return scene;
}

test("entering ends only once the room has told everything", async () => {
  const { room, client } = scriptedClient();
  await admit(room, client, { name: "Ada" }, [tableNews("waiting")]);
  expect(client.connection).toBe("connected");
  expect(client.state).toMatchObject({ name: "Ada", seat: 0, table: { phase: "waiting" } });
});

test("a refused hello says what it was about, and another may be tried", async () => {
  const { room, client } = scriptedClient();
  const entering = client.enter({ name: "Ada" });
  await settle();
  room.refuse("hello", "code", "This room needs a code.");
  await expect(entering).rejects.toMatchObject({
    about: "code",
    message: "This room needs a code.",
  });
  expect([client.connection, room.isOpen]).toEqual(["outside", false]);
  await admit(room, client, { name: "Ada", code: "7" });
  expect(room.last("hello")).toMatchObject({ version: 1, name: "Ada", code: "7" });
});

test("a room that hangs up on a newcomer gives its reason", async () => {
  const { room, client } = scriptedClient();
  const entering = client.enter();
  await settle();
  room.tell({ type: "bye", cause: "limit", reason: "The room is full.", mayReturn: true });
  await expect(entering).rejects.toThrow("The room is full.");
});

test("a call that is never picked up, and a hello that is never answered, both end", async () => {
  const dial = (signal) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const unheard = scriptedClient({ door: { address: "far.test:1", dial } });
  const calling = unheard.client.enter().catch(String);
  await unheard.clock.advance(10_000);
  expect(await calling).toContain("Nothing answers at far.test:1");

  const { client, clock } = scriptedClient();
  const greeting = client.enter().catch(String);
  await clock.advance(60_000);
  expect(await greeting).toContain("does not answer");
});

test("each request gets its own answer, and a cause from a later version is a mild one", async () => {
  const { room, client } = await inside();
  const answers = [client.ask({ type: "sit", table: 3 }), client.ask({ type: "leave" })];
  room.done("leave");
  room.refuse("sit", "moon-phase", "Not tonight.");
  expect(await Promise.all(answers)).toMatchObject([
    { about: "not-now", message: "Not tonight." },
    undefined,
  ]);
});

test.each([
  [{ type: "say", text: "x".repeat(201) }, "That text is empty, or more"],
  [{ type: "open", game: "g", seats: 2, options: "é".repeat(40_000) }, "at most 64 KiB"],
])("what the room would hang up on is refused unsent", async (request, reason) => {
  const { room, client } = await inside();
  expect((await client.ask(request)).message).toContain(reason);
  expect(room.sent.map(({ type }) => type)).toEqual(["hello"]);
});

test("news that it cannot read is passed over", async () => {
  const { room, client } = await inside();
  room.tell("{", "null", { type: "weather" }, { type: "said" }, { type: "said", text: "Hello" });
  expect(client.state.chat.remarks.map(({ text }) => text)).toEqual(["Hello"]);
});

test("each table has a chat of its own, and the room's is kept meanwhile", async () => {
  const { room, client } = await inside();
  const heard = () => client.state.chat.remarks.map(({ text }) => text);
  room.tell({ type: "said", text: "hall" }, tableNews("waiting"), { type: "said", text: "table" });
  room.tell(tableNews("playing"));
  expect(heard()).toEqual(["table"]);
  room.tell({ type: "table", table: null, seat: null });
  expect(heard()).toEqual(["hall"]);
});

test("after a cut it comes back as the same player, and open requests are answered", async () => {
  const { room, client, cutAndReturn } = await inside();
  const seen = [];
  client.listen((change) => change === "connection" && seen.push(client.connection));
  const answer = client.ask({ type: "leave" });
  await cutAndReturn();
  expect((await answer).message).toContain("was lost");
  expect(seen).toEqual(["reconnecting", "connected"]);
  expect(room.last("hello")).toMatchObject({ token: TOKEN, name: "Ada", code: "open sesame" });
});

test("it tries less and less often, and gives up in the end", async () => {
  const { room, client, clock } = await inside();
  room.isDown = true;
  room.cut();
  await clock.advance(6700);
  expect(room.dials).toBe(1 + 5);
  expect((await client.ask({ type: "leave" })).message).toContain("cannot be reached");
  await clock.advance(PATIENCE_MS);
  expect(client.ending.message).toBe("The room at room.test:7450 has not come back.");
  expect(clock.timers.size).toBe(0);
});

test("a display never gives up", async () => {
  const { room, client, clock } = await inside({ role: "display" });
  room.isDown = true;
  room.cut();
  await clock.advance(2 * PATIENCE_MS);
  expect(client.connection).toBe("reconnecting");
});

test.each([
  ["limit", "reconnecting"],
  ["removed", "ended"],
  ["code", "ended"],
])("refused for %s on its way back, it is %s", async (cause, connection) => {
  const { room, client, clock } = await inside();
  room.cut();
  await clock.advance(200);
  room.refuse("hello", cause);
  await settle();
  expect(client.connection).toBe(connection);
});

test.each([
  [true, "reconnecting", undefined],
  [false, "ended", "Goodbye."],
])("told that it may return: %s, it is %s", async (mayReturn, connection, reason) => {
  const { room, client } = await inside();
  room.tell({ type: "bye", cause: "closing", reason: "Goodbye.", mayReturn });
  expect([client.connection, client.ending?.message]).toEqual([connection, reason]);
});

test("a silent room counts as lost, and one that answers pings does not", async () => {
  const { room, client, clock } = await inside();
  for (let beat = 0; beat < 10; beat++) {
    await clock.advance(5000);
    expect(room.sent.pop()).toEqual({ type: "ping" });
    room.tell({ type: "pong" });
  }
  await clock.advance(19_999);
  expect(client.connection).toBe("connected");
  await clock.advance(1);
  expect(client.connection).toBe("reconnecting");
});

test("the end of the visit hangs up, and frees whoever waits", async () => {
  const { room, client, lifetime } = await inside();
  const waiting = client.until(() => client.state.table !== undefined);
  lifetime.end({ why: "interrupted" });
  expect([await waiting, room.isOpen, client.ending]).toEqual([false, false, undefined]);
});

test("a room that answers pings and nothing else holds nobody for ever", async () => {
  const { room, client, clock } = await inside();
  const answers = [];
  void client.ask({ type: "leave" }).then(({ message }) => answers.push(message));
  for (let beat = 0; beat < 13; beat++) {
    expect(answers).toEqual([]);
    room.tell({ type: "pong" });
    await clock.advance(5000);
  }
  expect([...answers, client.connection]).toEqual([
    "The connection to the room was lost.",
    "reconnecting",
  ]);
});

test("news that would take minutes to draw is cut short", async () => {
  const { room, client } = await inside();
  const leader = { name: "Bo", played: 1, won: 1, drawn: 0, points: 1 };
  room.tell(
    tableNews("waiting", { host: "x".repeat(100_000) }),
    { type: "said", text: "x".repeat(100_000) },
    { type: "board", leaders: Array(60_000).fill(leader), recent: [] },
  );
  const { chat, board, table } = client.state;
  const parts = [chat.remarks[0].text, board.leaders, table.host];
  expect(parts.map(({ length }) => length)).toEqual([1000, 1000, 100]);
});
