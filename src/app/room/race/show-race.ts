import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { Visit } from "../../visit.ts";
import type { Offered } from "../entries.ts";
import { PlainRace } from "./plain-race.ts";
import { Race } from "./race.ts";
import { RaceScreen } from "./race-screen.ts";

interface Stay {
  readonly visit: Pick<Visit, "terminal" | "notify" | "piped">;
  readonly client: RoomClient;
  readonly offered: Offered;
}

/** Shows a race and its rematches, to a racer or a watcher, for as long as they are at its table. */
export async function showRace({ visit, client, offered }: Stay): Promise<void> {
  const play = await offered.entry.loadRacePlay?.();
  if (!play) throw new Error(`${offered.entry.title} is not a race.`);
  const { terminal, notify, piped } = visit;
  // A table's news comes first, and the standings just after.
  const { state } = client;
  await client.until(
    () => state.race !== undefined || !state.table || state.table.phase === "waiting",
  );
  const race = new Race(client, offered, play);
  try {
    if (terminal.kind === "screen") {
      await terminal.stage.show<void>((scene, close) => new RaceScreen(scene, close, race, notify));
    } else {
      await new PlainRace(race, terminal.lines, { piped, spoken: terminal.spoken ?? false }).run();
    }
  } finally {
    race.close();
  }
}
