import { Problem } from "../../engine/problem.ts";
import type { Presenter } from "../../ui/screen.ts";
import type { Visit } from "../visit.ts";

/** Looks into the room as a display, which has no name, until it is closed. */
export async function showProjector(visit: Visit, _stage: Presenter): Promise<void> {
  if (!visit.door) throw new Problem("There is no room to show from here.");
}
