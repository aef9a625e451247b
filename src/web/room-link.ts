// `#room` leads into the room of the server that the page came from, and `#board` to its view for a
// projector. Either may carry the code, as in `#room=482-913-7756`.

import type { Visit } from "../app/visit.ts";
import { Problem } from "../engine/problem.ts";
import { TRACKING } from "./link-text.ts";

export interface RoomLink {
  readonly isForProjector: boolean;
  readonly code: string | undefined;
}

export function readRoomLink(hash: string): RoomLink | undefined {
  // A sentence may have added its full stop or bracket. In a code, those are escaped.
  const text = hash.replace(TRACKING, "").replace(/[.,;:!?)]+$/, "");
  const fields = new URLSearchParams(text.slice(1));
  // A game may have a setting of either name.
  const [first] = fields.has("game") ? [] : fields;
  if (first?.[0] !== "room" && first?.[0] !== "board") return undefined;
  return { isForProjector: first[0] === "board", code: first[1] || undefined };
}

/** Ends when the room is left. */
export async function followRoomLink(visit: Visit, { isForProjector }: RoomLink): Promise<void> {
  if (!visit.door) {
    throw new Problem("This link is to a room, but this site has none. Ask for the link again.");
  }
  if (isForProjector) {
    const { showProjector } = await import("../app/room/projector.ts");
    return showProjector(visit);
  }
  const { enterRoom } = await import("../app/room/enter.ts");
  return enterRoom(visit, { fromLauncher: true });
}
