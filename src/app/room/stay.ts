import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { Visit } from "../visit.ts";
import type { Offered } from "./entries.ts";

/** The games that both this copy and the room can play, by name. */
export type Offers = ReadonlyMap<string, Offered>;

/** One visit's time in a room. */
export interface Stay {
  readonly visit: Visit;
  readonly client: RoomClient;
  readonly offers: Offers;
}

export function offersIn({ state }: RoomClient, entries: Offers): Offers {
  return new Map([...entries].filter(([name]) => state.games.includes(name)));
}
