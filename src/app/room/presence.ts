import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { Line } from "../../ui/canvas.ts";

/** For the right end of a title bar: how full the room is, or that it is out of reach. */
export function presenceLine({ connection, state }: RoomClient): Line {
  if (connection === "reconnecting") return [["Reconnecting…", { color: "warning", bold: true }]];
  return [["● ", { color: "good" }], `${state.people.length} here`];
}
