import { type AtTable, waitForGame } from "../at-table.ts";
import { PlainRace } from "./plain-race.ts";
import { Race } from "./race.ts";
import { RaceScreen } from "./race-screen.ts";

/** Shows a race and its rematches, to a racer or a watcher, for as long as they are at its table. */
export async function showRace(atTable: AtTable): Promise<void> {
  const { visit, client, offered } = atTable;
  const play = await offered.entry.loadRacePlay?.();
  if (!play) throw new Error(`${offered.entry.title} is not a race.`);
  const { terminal, piped } = visit;
  const { state } = client;
  await waitForGame(
    atTable,
    () => state.race !== undefined || !state.table || state.table.phase === "waiting",
  );
  const race = new Race(atTable, play);
  try {
    if (terminal.kind === "screen") {
      await terminal.stage.show<void>((scene, close) => new RaceScreen(scene, close, race));
    } else {
      await new PlainRace(race, terminal.lines, { piped, spoken: terminal.spoken ?? false }).run();
    }
  } finally {
    race.close();
  }
}
