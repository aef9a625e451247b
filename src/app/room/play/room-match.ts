// One game at a room's table, as its screen and its plain mode are given it.

import type { AnyTypes, Playable } from "../../../kit/game.ts";
import type { Play } from "../../../kit/play.ts";
import type { RemoteTable } from "../../../net/room/client/remote-table.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { RoomSession } from "../at-table.ts";
import type { TableChat } from "./table-chat.ts";

export interface RoomMatch {
  readonly client: RoomClient;
  readonly game: Playable;
  readonly play: Play<AnyTypes>;
  readonly table: RemoteTable<AnyTypes>;
  readonly session: RoomSession;
  readonly chat: TableChat;
  /** Whether it can be shown no longer, as when a rematch has begun or the player has left. */
  isGone(): boolean;
}

/** Whether leaving now would give up a game. */
export function hasStake({ table }: RoomMatch): boolean {
  return !table.isWatching && !table.outcome();
}
