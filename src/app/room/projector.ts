import { Problem } from "../../engine/problem.ts";
import { sayAll } from "../../kit/terminal.ts";
import type { Visit } from "../visit.ts";
import { getIn } from "./admission.ts";
import { loadRoomEntries } from "./entries.ts";
import { openRoomClient } from "./identity.ts";
import { boardSentences, invitationSentences } from "./plain/sentences.ts";
import { Projector } from "./projector/screen.ts";
import { showWhile } from "./show-while.ts";
import { offersIn } from "./stay.ts";

/** Looks into the room as a display, which has no name, until it is closed. Plain mode reads it out once. */
export async function showProjector(visit: Visit): Promise<void> {
  const { door, terminal } = visit;
  if (!door) throw new Problem("There is no room to show from here.");
  const entries = await loadRoomEntries();
  const client = openRoomClient(visit, door, "display");
  try {
    if (!(await getIn(visit, door, client))) return;
    const stay = { visit, client, offers: offersIn(client, entries) };
    if (terminal.kind === "plain")
      sayAll(terminal.lines, [...invitationSentences(stay), ...boardSentences(stay)]);
    else
      await showWhile<void>(
        terminal.stage,
        client,
        (scene, close) => new Projector(scene, close, stay),
      );
    if (client.ending) throw client.ending;
  } finally {
    client.close();
  }
}
