// What many connections can do together, though each keeps to its own limits.

import { expect, test } from "vitest";
import { memoryRoomStore, openRoom, settle } from "../../../../test/support/room.ts";
import { seated, tableOf, watcherAt } from "../../../../test/support/room-tables.ts";
import { Board } from "./board.ts";
import { MAX_PLAYERS } from "./limits.ts";
import { Players } from "./players.ts";

test("slow requests from many connections hold up no timer, and no light client", async () => {
  const { connect, enter, clock, host } = await openRoom();
  const ada = await enter("Ada");
  const crowd = Array.from({ length: 50 }, () => connect());
  const { secureBytes } = host;
  const now = clock.now.bind(clock);
  let workedMs = 0;
  clock.now = () => now() + workedMs;
  host.secureBytes = (length) => {
    workedMs += 2;
    return secureBytes(length);
  };
  for (const client of crowd) {
    for (let time = 0; time < 4; time++) client.send({ type: "hello", version: 1 });
    await settle();
  }
  expect(workedMs).toBeLessThan(10);

  // Meanwhile a timer sends a request, which is not left until the crowd has had its round.
  const at = {};
  const askMeanwhile = () => {
    if (workedMs < 110) return clock.after(0, askMeanwhile);
    at.asked = workedMs;
    ada.wire.listen({ received: () => (at.answered ??= workedMs), closed() {} });
    ada.send({ type: "ping" });
  };
  askMeanwhile();
  await clock.advance(0);
  expect(at.answered - at.asked).toBeLessThan(20);
  expect(crowd.flatMap((client) => client.all("refused"))).toHaveLength(200);
});

test("a crowd of watchers cannot bury a table in chat", async () => {
  const { opened, Ada } = await seated("battleship", ["Ada", "Bob"]);
  for (let number = 0; number < 10; number++) {
    const watcher = await watcherAt(opened, 1, `Watcher ${"abcdefghjk"[number]}`);
    for (let line = 0; line < 8; line++) await watcher.ask({ type: "say", text: "Boo" });
  }
  expect(Ada.all("said")).toHaveLength(60);
  await (await opened.enter("Oz")).do({ type: "say", text: "The lobby is not held up." });
});

test("a stream of guests who score nothing pushes no leader off the board", () => {
  const host = { store: { ...memoryRoomStore(), appendLine() {} }, log() {} };
  const board = new Board(host, new Players(host, () => {}));
  const add = (id, ...names) => {
    const players = names.map((name, seat) => ({ name, kind: "person", place: seat + 1 }));
    const result = { game: "hangman", description: "", finishedAt: "", players };
    board.add({ id, result, members: names.map((name) => `guest-${name}`), handouts: [] });
  };
  add("first", "Ada", "Bob");
  for (let game = 0; game < MAX_PLAYERS; game++) add(`${game}`, `Guest ${game}`);
  expect(board.news().leaders[0]).toMatchObject({ name: "Ada", points: 10 });
});

test("a table that begins game after game is slowed, and no other is", async () => {
  const { opened, Ada } = await seated("trek", ["Ada"], { role: "bot" });
  const games = () => new Set(Ada.all("game").map(({ id }) => id)).size;
  const playAgain = async () => {
    await Ada.do({ type: "resign" });
    await Ada.do({ type: "rematch" });
    await opened.wait(200);
  };
  while (tableOf(Ada).phase === "playing" && games() < 100) await playAgain();
  expect(games()).toBe(33);
  const bob = await opened.enter("Bob");
  await bob.do({ type: "open", game: "trek", seats: 1 });
  expect(tableOf(bob).phase).toBe("playing");
  await opened.wait(2000);
  expect(games()).toBe(34);
});

test.each(["hangman", "battleship", "trek", "snakepit"])(
  "%s: an option that the room does not know is refused, and not ignored",
  async (game) => {
    const ada = await (await openRoom()).enter("Ada");
    const answer = await ada.ask({ type: "open", game, seats: 2, options: { teams: true } });
    expect(answer).toMatchObject({ cause: "options", reason: expect.stringContaining("teams") });
  },
);
