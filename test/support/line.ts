// A line to a room that a test can cut.

import { dial, serve } from "./battleship-proxy.ts";

/**
 * Passes bytes on to the room's `port` or its `sshPort`, and follows it through a restart. `cut()`
 * drops every connection, and takes no more until `mend()`.
 */
export async function lineTo(room, door = "port") {
  const sockets = [];
  let isCut = false;
  const port = await serve((near) => {
    if (isCut) return near.destroy();
    const far = dial(room.latest()[door]);
    sockets.push(near, far);
    near.setNoDelay().pipe(far).pipe(near);
    far.on("error", () => near.destroy());
    near.on("close", () => far.destroy());
  });
  return {
    port,
    cut() {
      isCut = true;
      for (const socket of sockets.splice(0)) socket.destroy();
    },
    mend() {
      isCut = false;
    },
  };
}
