import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { limitByAddress } from "./socket-limit.ts";

const socketFrom = (remoteAddress) => Object.assign(new EventEmitter(), { remoteAddress });

test("an address has so many sockets, and another when one closes", () => {
  const admits = limitByAddress(2);
  const first = socketFrom("2001:db8::1");
  const others = ["2001:db8::2", "2001:db8::3", "10.0.0.1"].map(socketFrom);
  expect([first, ...others].map(admits)).toEqual([true, true, false, true]);
  first.emit("close");
  expect(["2001:db8::4", "2001:db8::5"].map(socketFrom).map(admits)).toEqual([true, false]);
});
