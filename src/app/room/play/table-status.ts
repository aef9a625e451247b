// How things stand at a table, in words that the screen and plain mode share.

import { listed } from "../../../kit/speech.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { TableInfo } from "../../../net/room/news.ts";

type Sitter = TableInfo["sitters"][number];

/** More are only counted. */
const MOST_NAMED = 2;

export function connectionInWords({ connection, state }: RoomClient): string | undefined {
  if (connection !== "reconnecting") return undefined;
  return state.seat === undefined ? "Reconnecting…" : "Reconnecting… Your seat is kept.";
}

export function absenceInWords(client: RoomClient): string | undefined {
  const away = othersAt(client).filter(({ presence }) => presence === "away");
  return away.length > 0 ? `${namesOf(away)} ${away.length > 1 ? "are" : "is"} away` : undefined;
}

export function hasAskedForRematch({ state }: RoomClient): boolean {
  return state.table?.sitters[state.seat ?? -1]?.wantsRematch ?? false;
}

/** Undefined until someone has asked for one. A room's own bots are always willing. */
export function rematchInWords(client: RoomClient): string | undefined {
  const others = othersAt(client).filter(
    ({ kind, presence }) => kind !== "bot" && presence !== "left",
  );
  if (hasAskedForRematch(client)) {
    const awaited = others.filter(({ wantsRematch }) => !wantsRematch);
    return awaited.length > 0 ? `Waiting for ${namesOf(awaited)}` : undefined;
  }
  const eager = others.filter(({ wantsRematch }) => wantsRematch);
  if (eager.length === 0) return undefined;
  return `${namesOf(eager)} ${eager.length > 1 ? "want" : "wants"} a rematch`;
}

function othersAt({ state }: RoomClient): Sitter[] {
  return state.table?.sitters.filter((_, seat) => seat !== state.seat) ?? [];
}

function namesOf(sitters: readonly Sitter[]): string {
  if (sitters.length > MOST_NAMED) return `${sitters.length} players`;
  return listed(sitters.map(({ name }) => name));
}
