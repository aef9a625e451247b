import { EventEmitter } from "node:events";
import { expect, test, vi } from "vitest";
import { limitByAddress } from "./socket-limit.ts";

test("an address has only so many sockets, but the proxy has any number", () => {
  const hear = limitByAddress(1, { publicUrl: new URL("https://games.test/") });
  const sockets = [];
  const isKept = (remoteAddress) => {
    const socket = Object.assign(new EventEmitter(), { remoteAddress, destroy: vi.fn() });
    sockets.push(socket);
    hear(socket);
    return socket.destroy.mock.calls.length === 0;
  };
  expect(["203.0.113.1", "203.0.113.1", "203.0.113.2"].map(isKept)).toEqual([true, false, true]);
  expect(["2001:db8::1", "2001:db8::2"].map(isKept)).toEqual([true, false]);
  expect(["127.0.0.1", "127.0.0.1"].map(isKept)).toEqual([true, true]);
  sockets[0].emit("close");
  expect(isKept("203.0.113.1")).toBe(true);
});
