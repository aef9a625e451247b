import type { AnyTypes, Game } from "../../kit/game.ts";
import type { RoomEntry } from "../../kit/room-entry.ts";
import type { RoomGame } from "../../net/room/game.ts";
import { GAMES } from "../catalogue.ts";

export interface Offered {
  readonly game: Game;
  readonly entry: RoomEntry<AnyTypes>;
}

/** The games that can be played in a room, by name, in the launcher's order. */
export async function loadRoomEntries(): Promise<ReadonlyMap<string, Offered>> {
  const offered = new Map<string, Offered>();
  for (const game of GAMES) {
    if (game.loadRoom) offered.set(game.name, { game, entry: await game.loadRoom() });
  }
  return offered;
}

/** The same, as a server needs them. */
export async function loadRoomGames(): Promise<ReadonlyMap<string, RoomGame<AnyTypes>>> {
  const offered = [...(await loadRoomEntries())];
  return new Map(offered.map(([name, { entry }]) => [name, entry.game]));
}
