// How things stand at a table, in words that the screen and plain mode share.

import { listed } from "../../../kit/speech.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { TableInfo } from "../../../net/room/news.ts";

type Sitter = TableInfo["sitters"][number];

/** More are only counted. */
const MOST_NAMED = 2;

export function connectionInWords(
  { connection, state }: RoomClient,
  { mayPromise = true } = {},
): string | undefined {
  if (connection !== "reconnecting") return undefined;
  const isKept = mayPromise && state.seat !== undefined;
  return isKept ? "Reconnecting… Your seat is kept." : "Reconnecting…";
}

export function absenceInWords(client: RoomClient): string | undefined {
  const away = othersAt(client).filter(({ presence }) => presence === "away");
  return away.length > 0 ? `Away: ${namesOf(away)}` : undefined;
}

export function hasAskedForRematch({ state }: RoomClient): boolean {
  return state.table?.sitters[state.seat ?? -1]?.wantsRematch ?? false;
}

/** A host who has asked for a rematch need not wait for all, once another player has asked too. */
export function mayStartRematch(client: RoomClient): boolean {
  const { table, name } = client.state;
  const hasRival = othersAt(client).some(
    ({ kind, wantsRematch }) => kind === "bot" || wantsRematch,
  );
  const isAnyoneAwaited = awaitedAt(client).length > 0;
  return table?.host === name && hasAskedForRematch(client) && hasRival && isAnyoneAwaited;
}

/** Undefined until someone has asked for one. */
export function rematchInWords(client: RoomClient): string | undefined {
  if (hasAskedForRematch(client)) {
    const awaited = awaitedAt(client);
    return awaited.length > 0 ? `Waiting for ${namesOf(awaited)}` : undefined;
  }
  const eager = otherPlayersAt(client).filter(({ wantsRematch }) => wantsRematch);
  return eager.length > 0 ? `Rematch offered by ${namesOf(eager)}` : undefined;
}

/** After a game, who will not be in its rematch. */
export function departureInWords(client: RoomClient): string | undefined {
  const gone = othersAt(client).filter(({ presence }) => presence === "left");
  if (client.state.table?.phase !== "over" || gone.length === 0) return undefined;
  return `${namesOf(gone)} ${gone.length > 1 ? "have" : "has"} left`;
}

/** What Enter does after a game. */
export function againInWords(client: RoomClient): string {
  if (mayStartRematch(client)) return "start now";
  const hasRival = othersAt(client).some(({ presence }) => presence !== "left");
  return hasRival ? "rematch" : "new rival";
}

/** A room's own bots are always willing. */
function otherPlayersAt(client: RoomClient): Sitter[] {
  return othersAt(client).filter(({ kind, presence }) => kind !== "bot" && presence !== "left");
}

function awaitedAt(client: RoomClient): Sitter[] {
  return otherPlayersAt(client).filter(({ wantsRematch }) => !wantsRematch);
}

function othersAt({ state }: RoomClient): Sitter[] {
  return state.table?.sitters.filter((_, seat) => seat !== state.seat) ?? [];
}

/** They end each phrase, since a phone may have to cut it short. */
function namesOf(sitters: readonly Sitter[]): string {
  if (sitters.length > MOST_NAMED) return `${sitters.length} players`;
  return listed(sitters.map(({ name }) => name));
}
