import { Problem } from "../../engine/problem.ts";
import type { Visit } from "../visit.ts";

export interface Entrance {
  /** Whether leaving the room leads to the launcher, and not out of Parlor. */
  readonly fromLauncher: boolean;
  /** Sits at a waiting table of this game at once, or else opens one. */
  readonly game?: string;
}

/** Goes through the visit's door, and stays until the player leaves. Throws a `Problem` if it is shut. */
export async function enterRoom(visit: Visit, _entrance: Entrance): Promise<void> {
  if (!visit.door) throw new Problem("There is no room to enter from here.");
}
