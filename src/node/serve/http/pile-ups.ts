// Node parses all that a socket has sent before it runs a timer, such as a tick. Browsers and
// proxies wait for each answer before they ask again, so whoever piles requests up is hung up on.

import type http from "node:http";
import type { Duplex } from "node:stream";
import { MAX_LINES_AT_ONCE, MAX_UNANSWERED } from "./limits.ts";

export function withoutPileUps(answer: http.RequestListener): http.RequestListener {
  const unanswered = new WeakMap<Duplex, number>();
  return (request, response) => {
    const { socket, headers } = request;
    const count = (change: number): number => {
      const sum = (unanswered.get(socket) ?? 0) + change;
      unanswered.set(socket, sum);
      return sum;
    };
    if (count(1) > MAX_UNANSWERED) return void socket.destroy();
    response.once("close", () => count(-1));
    // Nothing here takes a body, and Node would read one to its end to keep the socket open.
    const hasBody = "transfer-encoding" in headers || Number(headers["content-length"]) > 0;
    if (hasBody) response.setHeader("Connection", "close");
    answer(request, response);
  };
}

/** One read can hold thousands of requests, so each is looked at before the server parses it. */
export function screenReads(server: http.Server): void {
  function screen(this: Duplex, bytes: Buffer): void {
    if (!hasTooManyLines(bytes)) return;
    // The parser gets these bytes even from a socket that is destroyed. It gives up at a zero.
    bytes.fill(0);
    this.destroy();
  }
  server.on("connection", (socket) => socket.prependListener("data", screen));
  server.on("upgrade", (_request, socket) => socket.off("data", screen));
}

function hasTooManyLines(bytes: Buffer): boolean {
  let lines = 0;
  for (let at = bytes.indexOf("\n"); at >= 0; at = bytes.indexOf("\n", at + 1)) {
    if (++lines > MAX_LINES_AT_ONCE) return true;
  }
  return false;
}
