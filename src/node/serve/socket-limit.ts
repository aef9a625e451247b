import type { Socket } from "node:net";
import { addressGroup } from "../../net/room/server/address-group.ts";

/** Gives what counts each new socket, and is false if its address has `most` open already. */
export function limitByAddress(most: number): (socket: Socket) => boolean {
  const open = new Map<string, Set<Socket>>();
  return (socket) => {
    const group = addressGroup(socket.remoteAddress ?? "");
    const alike = open.get(group) ?? new Set();
    if (alike.size >= most) return false;
    open.set(group, alike.add(socket));
    socket.once("close", () => {
      alike.delete(socket);
      if (alike.size === 0) open.delete(group);
    });
    return true;
  };
}
