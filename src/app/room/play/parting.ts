// Why a game has gone from the screen, where that was not the player's doing.

import { SEAT_KEPT_MS } from "../../../net/room/limits.ts";
import { choose } from "../../../ui/widgets/dialogs.ts";
import type { AtTable } from "../at-table.ts";
import { showWhile } from "../show-while.ts";
import { hasStake, type RoomMatch } from "./room-match.ts";
import { departureInWords } from "./table-status.ts";

interface Parting {
  readonly title: string;
  readonly message: string;
}

/** The news that ends a game also wipes out the cause, so that is noted beforehand. */
export function watchForParting(match: RoomMatch): () => Parting | undefined {
  const { client, play } = match;
  const { state } = client;
  let [departure, heardAt] = [departureInWords(client), client.now()];
  let parting: Parting | undefined;
  const stop = client.listen(() => {
    if (state.table?.phase === "waiting") parting ??= reopened(departure);
    else if (!state.table && client.connection === "reconnecting" && hasStake(match)) {
      const isSoon = client.now() - heardAt < SEAT_KEPT_MS;
      parting ??= lost(isSoon && play.tempo !== undefined);
    }
    departure = departureInWords(client);
    heardAt = state.game?.heardAt ?? heardAt;
  });
  return () => {
    stop();
    return parting;
  };
}

/** It gives way to whatever happens next, such as a new game. */
export async function tellOfParting(
  { visit: { terminal }, client, offered }: AtTable,
  parting: Parting,
): Promise<void> {
  if (terminal.kind === "plain") return terminal.lines.say(parting.message);
  const phase = client.state.table?.phase;
  const dialog = choose({ ...parting, color: offered.game.color }, ["OK"]);
  await showWhile(terminal.stage, client, dialog, () => client.state.table?.phase === phase);
}

function reopened(departure: string | undefined): Parting {
  const why = departure ?? "A seat is free";
  return { title: "No rematch yet", message: `${why}, so the table is open to others again.` };
}

function lost(isByRestart: boolean): Parting {
  const message = isByRestart
    ? "The room restarted, and that game was lost. It does not count."
    : "You were away for over two minutes, so your seat was not kept.";
  return { title: "The game is gone", message };
}
