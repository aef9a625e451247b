import http from "node:http";
import { Duplex } from "node:stream";
import { expect, test } from "vitest";
import { screenReads } from "./pile-ups.ts";

const REQUEST = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";
const UPGRADE = "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: x\r\n\r\n";

/** Node's own parser, on a stream whose reads are exactly these. */
async function afterReads(...reads) {
  let requests = 0;
  const server = http.createServer(() => requests++);
  server.on("upgrade", (_request, upgraded) => upgraded.resume());
  screenReads(server);
  const socket = new Duplex({ read() {}, write: (_bytes, _encoding, done) => done() });
  server.emit("connection", socket);
  for (const text of reads) {
    socket.push(text);
    await new Promise(setImmediate);
  }
  return { requests, isOpen: !socket.destroyed };
}

test("a read of up to 100 lines is parsed", async () => {
  const hundred = `\r\n${REQUEST.repeat(33)}`;
  expect(await afterReads(hundred, hundred)).toEqual({ requests: 66, isOpen: true });
});

test("a longer one is hung up on, and none of it is parsed", async () => {
  const longer = `\r\n\r\n${REQUEST.repeat(33)}`;
  expect(await afterReads(REQUEST, longer)).toEqual({ requests: 1, isOpen: false });
});

test("a WebSocket may send any number of lines", async () => {
  expect(await afterReads(UPGRADE, "\n".repeat(1000))).toEqual({ requests: 0, isOpen: true });
});
