import type { Socket } from "node:net";
import { addressGroup } from "../../../net/room/server/address-group.ts";
import { isProxy, type Policy } from "./callers.ts";

/** Gives what hears of each new socket, and closes it if its address has `most` open already. */
export function limitByAddress(most: number, policy: Policy): (socket: Socket) => void {
  const open = new Map<string, Set<Socket>>();
  return (socket) => {
    if (isProxy(socket, policy)) return;
    const group = addressGroup(socket.remoteAddress ?? "");
    const alike = open.get(group) ?? new Set();
    if (alike.size >= most) return void socket.destroy();
    open.set(group, alike.add(socket));
    socket.once("close", () => {
      alike.delete(socket);
      if (alike.size === 0) open.delete(group);
    });
  };
}
