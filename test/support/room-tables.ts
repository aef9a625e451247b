// Tables that are ready to play at, in a room of test/support/room.ts.

import { replay } from "../../src/engine/record.ts";
import { openRoom } from "./room.ts";

export const MINUTE = 60_000;
export const SMALL_SEA = { width: 5, height: 5, fleet: [2] };

/** A race through one word, or more. */
export const wordsOf = (...words) => ({
  legs: words.length,
  chances: 3,
  list: { name: "spelling", entries: words.map((word) => ({ word })) },
});

export const tableOf = (client) => client.last("table").table;
export const namesAt = (client) => tableOf(client).sitters.map(({ name }) => name);

/** For the game as this client last saw it. */
export function moveFor(client, move) {
  const { id, at } = client.last("game");
  return { type: "move", game: id, at, move };
}

export const play = (client, move) => client.do(moveFor(client, move));
export const steer = (client, move) => client.do({ ...moveFor(client, move), at: undefined });

export async function playAll(client, moves) {
  for (const move of moves) await play(client, move);
}

/** The first opens a table and the rest sit at it. Gives the room, and each client by name. */
export async function seated(game, names, { options, seats = names.length, role, ...room } = {}) {
  const opened = await openRoom(room);
  const clients = {};
  for (const name of names) clients[name] = await opened.enter(name, { role });
  const [opener, ...others] = Object.values(clients);
  await opener.do({ type: "open", game, seats, options });
  for (const client of others) await client.do({ type: "sit", table: tableOf(opener).id });
  await countDown(opened, opener);
  return { opened, ...clients };
}

/** Waits for the start of the client's race, if it is counting down. */
export const countDown = ({ clock }, client) => clock.advance(client.last("race")?.startsInMs ?? 0);

export async function watcherAt(opened, table = 1, name = "Wes") {
  const client = await opened.enter(name);
  await client.do({ type: "watch", table });
  return client;
}

/** Ada's ship is on A1 and A2, and Bob's on E4 and E5. The dice choose who is `first`. */
export async function battle(room) {
  const { opened, Ada, Bob } = await seated("battleship", ["Ada", "Bob"], {
    options: SMALL_SEA,
    ...room,
  });
  await play(Ada, "A1 h");
  await play(Bob, "E4 h");
  const [first, second] = Ada.last("game").isYourTurn ? [Ada, Bob] : [Bob, Ada];
  return { opened, Ada, Bob, first, second };
}

/** Plays `battle` to Ada's win. */
export async function letAdaWin(Ada, Bob) {
  if (Bob.last("game").isYourTurn) await play(Bob, "C1");
  await play(Ada, "E4");
  await play(Bob, "C2");
  await play(Ada, "E5");
}

/** Throws unless the record is legal, and gives its match. */
export const replayed = (opened, { record }) =>
  replay(opened.host.games.get(record.game).rulebook, record);

export const journalsOf = ({ files }) =>
  [...files.keys()].filter((path) => path.startsWith("tables/"));
