// What a match and a race have in common: waiting for the game, its session, and leaving.

import { seededRandom } from "../../engine/random.ts";
import type { Controls } from "../../engine/table.ts";
import type { AnyTypes } from "../../kit/game.ts";
import type { Session } from "../../kit/play.ts";
import { Settings } from "../../kit/settings.ts";
import type { RemoteTable } from "../../net/room/client/remote-table.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import { NO_DRAFT, NO_RECORDS } from "../playing/game-keeper.ts";
import { freshSeed } from "../random-text.ts";
import type { Visit } from "../visit.ts";
import type { Offered } from "./entries.ts";
import { waitInSight } from "./wait-in-sight.ts";

export interface AtTable {
  readonly visit: Visit;
  readonly client: RoomClient;
  readonly offered: Offered;
}

export type RoomSession = Session<AnyTypes> & { readonly controls: Controls<AnyTypes> };

/** A table's news comes before its game's, and the connection may be cut between the two. */
export async function waitForGame(
  { visit, client }: AtTable,
  isReady: () => boolean,
): Promise<void> {
  const leave = (): void => client.watch(leaveTable(client));
  await waitInSight(visit, client.until(isReady), "Waiting for the game…", leave);
}

export function sessionAt(
  { visit, client }: AtTable,
  table: RemoteTable<AnyTypes>,
  gameNumber: number,
): RoomSession {
  const winner = table.outcome()?.winner;
  const sitters = client.state.table?.sitters ?? [];
  return {
    table,
    controls: table,
    inRoom: {
      isWatching: table.isWatching,
      sharesThread: visit.isRemote ?? false,
      earlierWins: sitters.map(({ wins }, seat) => Math.max(0, wins - Number(seat === winner))),
      startsInMs: () => table.startsInMs(),
    },
    settings: new Settings(),
    origin: table.at === 0 ? "new" : "resumed",
    gameNumber,
    streak: 0,
    // Nothing that the others know can foretell it.
    random: seededRandom(freshSeed(visit.machine)),
    wasOnAutopilot: false,
    draft: NO_DRAFT,
    ...NO_RECORDS,
    leaving: () => undefined,
  };
}

/** If the room cannot or will not let the player go, the stay ends, so that nobody is held. */
export async function leaveTable(client: RoomClient): Promise<void> {
  const { state } = client;
  const id = state.table?.id;
  await client.ask({ type: "leave" });
  if (state.table && state.table.id === id) client.close();
}
