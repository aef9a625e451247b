// A match in a room, for a player or a watcher: its game, and each rematch.

import { seededRandom } from "../../../engine/random.ts";
import type { AnyTypes } from "../../../kit/game.ts";
import { Settings } from "../../../kit/settings.ts";
import { RemoteTable } from "../../../net/room/client/remote-table.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import { NO_DRAFT, NO_RECORDS } from "../../playing/game-keeper.ts";
import { freshSeed } from "../../random-text.ts";
import type { Visit } from "../../visit.ts";
import type { Offered } from "../entries.ts";
import { playInLines } from "./plain-table.ts";
import type { RoomMatch } from "./room-match.ts";
import { TableChat } from "./table-chat.ts";
import { TableShell } from "./table-shell.ts";

interface AtTable {
  readonly visit: Visit;
  readonly client: RoomClient;
  readonly offered: Offered;
}

/** Returns once the player has left, the table is waiting again or is gone, or the stay has ended. */
export async function playAtTable({ visit, client, offered }: AtTable): Promise<void> {
  const { state } = client;
  const { terminal } = visit;
  const id = state.table?.id;
  const isOn = (): boolean =>
    client.connection !== "ended" && state.table?.id === id && state.table?.phase !== "waiting";
  if (id === undefined) return;
  const play = await offered.game.load();
  const chat = new TableChat(client);
  for (let gameNumber = 1; ; gameNumber++) {
    await client.until(() => !isOn() || state.game !== undefined);
    if (!isOn()) return;
    const table = new RemoteTable(client, offered.entry.game);
    const match: RoomMatch = {
      client,
      game: offered.game,
      play: { ...play, help: offered.entry.help ?? play.help },
      table,
      chat,
      session: sessionAt(table, visit, client, gameNumber),
      isGone: goneCheck(table, isOn),
    };
    const showing =
      terminal.kind === "screen"
        ? terminal.stage.show<void>((scene, close) => new TableShell(scene, close, match))
        : playInLines(visit, terminal, match);
    await showing.finally(() => table.close());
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

function sessionAt(
  table: RemoteTable<AnyTypes>,
  { machine }: Visit,
  { state }: RoomClient,
  gameNumber: number,
): RoomMatch["session"] {
  const winner = table.outcome()?.winner;
  const sitters = state.table?.sitters ?? [];
  return {
    table,
    controls: table,
    inRoom: {
      isWatching: table.isWatching,
      earlierWins: sitters.map(({ wins }, seat) => Math.max(0, wins - Number(seat === winner))),
      startsInMs: () => table.startsInMs(),
    },
    settings: new Settings(),
    origin: table.at === 0 ? "new" : "resumed",
    gameNumber,
    streak: 0,
    // Nothing that the others know can foretell it.
    random: seededRandom(freshSeed(machine)),
    wasOnAutopilot: false,
    draft: NO_DRAFT,
    ...NO_RECORDS,
    leaving: () => undefined,
  };
}
