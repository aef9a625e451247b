// From the door to the lobby, to a table and its games, and back.

import { Problem } from "../../engine/problem.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import { Refusal } from "../../net/room/refusal.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import type { Visit } from "../visit.ts";
import { getIn } from "./admission.ts";
import { loadRoomEntries, type Offered } from "./entries.ts";
import { openRoomClient } from "./identity.ts";
import { keepRecords } from "./keep-records.ts";
import { mentionKeptSeat } from "./kept-seat.ts";
import { playInRoom } from "./lobby/help.ts";
import { runLobby, waitAtTable } from "./lobby/run.ts";
import { runPlainLobby } from "./plain/lobby.ts";
import { waitInLines } from "./plain/waiting.ts";
import { playAtTable } from "./play/play-at-table.ts";
import { showRace } from "./race/show-race.ts";
import { offersIn, type Stay } from "./stay.ts";

const ELSEWHERE = {
  title: "Open in another window",
  message: "You have come into the room from somewhere else, and any seat has gone with you.",
};

export interface Entrance {
  /** Whether leaving the room leads to the launcher, and not out of Parlor. */
  readonly fromLauncher: boolean;
  /** Sits at a waiting table of this game at once, or else opens one. */
  readonly game?: string;
}

/**
 * Goes through the visit's door, and stays until the player leaves. Throws a `Problem` if the room
 * will not have them, or cannot be reached.
 */
export async function enterRoom(visit: Visit, entrance: Entrance): Promise<void> {
  const { terminal } = visit;
  try {
    await stayOnce(visit, entrance);
  } catch (error) {
    if (!(error instanceof Refusal) || error.about !== "replaced" || terminal.kind !== "screen")
      throw error;
    const answer = await terminal.stage.show(choose(ELSEWHERE, ["Play here instead", "Leave"], 1));
    if (answer === "Play here instead") await enterRoom(visit, { ...entrance, game: undefined });
  }
}

async function stayOnce(visit: Visit, entrance: Entrance): Promise<void> {
  const { door } = visit;
  if (!door) throw new Problem("There is no room to enter from here.");
  const entries = await loadRoomEntries();
  await Promise.all([...entries.values()].map(loadScreens));
  const client = openRoomClient(visit, door);
  door.noteStay?.(true);
  const dropLastWords = mentionKeptSeat(visit, client);
  try {
    if (!(await getIn(visit, door, client))) return;
    const records = keepRecords(visit, client);
    await stayIn({ visit, client, offers: offersIn(client, entries) }, entrance);
    await records.settled();
    if (client.ending) throw client.ending;
  } finally {
    dropLastWords();
    client.close();
    door.noteStay?.(false);
  }
}

/** A page fetches its code from the room, and a stay must go on while that is out of reach. */
function loadScreens(offered: Offered): Promise<unknown> {
  return Promise.all([playInRoom(offered), offered.entry.loadAhead?.()]);
}

async function stayIn(stay: Stay, { fromLauncher, game }: Entrance): Promise<void> {
  const { visit, client } = stay;
  const { terminal } = visit;
  if (game !== undefined && !client.state.table) await find(client, game);
  while (client.connection !== "ended" && !(terminal.kind === "plain" && terminal.lines.ended)) {
    const { table } = client.state;
    if (!table) {
      const stays =
        terminal.kind === "plain"
          ? await runPlainLobby(stay, terminal.lines, fromLauncher)
          : await runLobby(stay, terminal.stage, fromLauncher);
      if (!stays) return;
    } else if (table.phase !== "waiting") await play(stay, table.game);
    else if (terminal.kind === "plain") await waitInLines(stay, terminal.lines);
    else await waitAtTable(stay, terminal.stage);
  }
}

async function find(client: RoomClient, game: string): Promise<void> {
  const refusal = await client.ask({ type: "find", game });
  if (refusal) throw refusal;
}

async function play({ visit, client, offers }: Stay, game: string): Promise<void> {
  const offered = offers.get(game);
  if (!offered) {
    await client.ask({ type: "leave" });
    throw new Problem(`This copy of Parlor cannot play ${game}. Install the room's version.`);
  }
  const show = offered.entry.game.kind === "race" ? showRace : playAtTable;
  await show({ visit, client, offered });
}
