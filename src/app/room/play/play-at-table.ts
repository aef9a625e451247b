// A match in a room, for a player or a watcher: its game, and each rematch.

import type { AnyTypes } from "../../../kit/game.ts";
import { RemoteTable } from "../../../net/room/client/remote-table.ts";
import { type AtTable, sessionAt, waitForGame } from "../at-table.ts";
import { tellOfParting, watchForParting } from "./parting.ts";
import { playInLines } from "./plain-table.ts";
import type { RoomMatch } from "./room-match.ts";
import { TableChat } from "./table-chat.ts";
import { TableShell } from "./table-shell.ts";

/** Returns once the player has left, the table is waiting again or is gone, or the stay has ended. */
export async function playAtTable(atTable: AtTable): Promise<void> {
  const { visit, client, offered } = atTable;
  const { state } = client;
  const { terminal } = visit;
  const id = state.table?.id;
  const isOn = (): boolean =>
    client.connection !== "ended" && state.table?.id === id && state.table?.phase !== "waiting";
  if (id === undefined) return;
  const play = await offered.game.load();
  const chat = new TableChat(client);
  for (let gameNumber = 1; ; gameNumber++) {
    await waitForGame(atTable, () => !isOn() || state.game !== undefined);
    if (!isOn()) return;
    const table = new RemoteTable(client, offered.entry.game);
    const match: RoomMatch = {
      client,
      game: offered.game,
      play: { ...play, help: offered.entry.help ?? play.help },
      table,
      chat,
      session: sessionAt(atTable, table, gameNumber),
      isGone: goneCheck(table, isOn),
    };
    const stopWatching = watchForParting(match);
    const showing =
      terminal.kind === "screen"
        ? terminal.stage.show<void>((scene, close) => new TableShell(scene, close, match))
        : playInLines(visit, terminal, match);
    await showing.finally(() => table.close());
    const parting = stopWatching();
    if (parting && !isOn()) await tellOfParting(atTable, parting);
  }
}

/** A room that was killed may take back its last move, and a screen can only begin again from that. */
function goneCheck(table: RemoteTable<AnyTypes>, isOn: () => boolean): () => boolean {
  let latest = table.at;
  return () => {
    latest = Math.max(latest, table.at);
    return !isOn() || !table.isCurrent || table.at < latest;
  };
}
