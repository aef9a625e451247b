// A race in a room in memory, as Ada sees it, against rivals who speak the protocol by hand.

import { onTestFinished } from "vitest";
import { loadRoomEntries } from "../../src/app/room/entries.ts";
import { showRace } from "../../src/app/room/race/show-race.ts";
import { RoomClient } from "../../src/net/room/client/room-client.ts";
import { openRoom, settle, tokenOf } from "./room.ts";
import { openStage } from "./stage.ts";

export { RACE_COUNTDOWN_MS as COUNTDOWN_MS } from "../../src/net/room/game.ts";

export const listOf = (...words) => ({
  list: { name: "week 3", entries: words.map((word) => ({ word })) },
});

/** Ada opens the table. With a `terminal`, she has that in place of the screen. */
export async function startRace(game, options, { rivals = ["Bo"], sit = true, ...stage } = {}) {
  const screen = openStage(stage);
  const { visit, clock } = screen;
  const room = await openRoom({ clock });
  const door = room.door();
  const client = new RoomClient({ door, lifetime: visit.lifetime, token: tokenOf("Ada") });
  onTestFinished(() => client.close());
  await client.enter({ name: "Ada" });
  const seats = rivals.length + Number(sit);
  const refusal = await client.ask({ type: "open", game, seats, options, sit });
  if (refusal) throw refusal;
  const others = [];
  for (const name of rivals) {
    others.push(await room.enter(name));
    await others.at(-1).do({ type: "sit", table: client.state.table.id });
  }
  await client.until(() => client.state.race !== undefined);
  await settle();
  const offered = (await loadRoomEntries()).get(game);
  await offered.entry.loadRacePlay();
  const race = Object.assign(screen, { room, door, client, rivals: others, hasEnded: false });
  race.ended = showRace({ visit, client, offered }).then(() => {
    race.hasEnded = true;
  });
  if (!stage.terminal) await screen.waitFor("Standings");
  return race;
}

/** Plays moves for a rival, each in whichever leg they have come to. */
export async function playAs(rival, moves) {
  for (const move of moves) await rival.do({ type: "move", game: rival.last("game").id, move });
}

/** Of `words`, the one that a client has before it. They must differ in length. */
export function wordIn({ view }, words) {
  return words.find((word) => word.length === view.pattern.length);
}
