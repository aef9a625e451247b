// Loopback is never slow, so here the sockets and the clock are pretended.

import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dial } from "./dial.ts";

const sockets = vi.hoisted(() => new Map());
vi.mock("node:dns", () => ({
  lookup: (_host, _options, done) => done(null, [{ address: "::1" }, { address: "127.0.0.1" }]),
}));
vi.mock("node:net", () => ({
  connect: ({ host }) =>
    sockets.set(host, Object.assign(new EventEmitter(), { destroy: vi.fn() })).get(host),
}));

beforeEach(() => {
  sockets.clear();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

const dialDen = (signal = new AbortController().signal) => dial("den", 7447, signal);
const fail = (address, code) =>
  sockets.get(address).emit("error", Object.assign(new Error(), { code }));

test("a slow address still connects, long after the next has been tried", async () => {
  const dialling = dialDen();
  vi.advanceTimersByTime(250);
  fail("127.0.0.1", "EHOSTUNREACH");
  vi.advanceTimersByTime(10_000);
  sockets.get("::1").emit("connect");
  expect((await dialling).destroy).not.toHaveBeenCalled();
});

test("a silent address holds up the next for a quarter of a second, and is then dropped", async () => {
  const dialling = dialDen();
  vi.advanceTimersByTime(250);
  sockets.get("127.0.0.1").emit("connect");
  expect(await dialling).toBe(sockets.get("127.0.0.1"));
  expect(sockets.get("::1").destroy).toHaveBeenCalled();
});

test("of several failures, a refusal is the one reported", async () => {
  const dialling = dialDen();
  fail("::1", "ECONNREFUSED");
  fail("127.0.0.1", "ENETUNREACH");
  await expect(dialling).rejects.toMatchObject({ code: "ECONNREFUSED" });
});

test("after a refusal, a silent address is not waited on for ever", async () => {
  const dialling = dialDen();
  vi.advanceTimersByTime(250);
  fail("127.0.0.1", "ECONNREFUSED");
  vi.runAllTimers();
  await expect(dialling).rejects.toMatchObject({ code: "ECONNREFUSED" });
});

test("giving up leaves no socket and no timer", async () => {
  const caller = new AbortController();
  const dialling = dialDen(caller.signal);
  caller.abort("enough");
  await expect(dialling).rejects.toBe("enough");
  expect(sockets.get("::1").destroy).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});
