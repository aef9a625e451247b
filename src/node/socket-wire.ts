import type { WebSocket } from "ws";
import type { Wire } from "../net/room/wire.ts";

/** How long a closed connection waits for the other end to close too. */
const CLOSING_MS = 1000;
const CLOSE_CODES = { normal: 1000, notText: 1003 } as const;

/** A wire over an open WebSocket, at either end of it. */
export function wireOver(socket: WebSocket): Wire {
  let listener: Parameters<Wire["listen"]>[0] | undefined;
  /** What came before anyone listened. */
  const early: string[] = [];
  let isClosing = false;

  const close = (code: number): void => {
    if (isClosing) return;
    isClosing = true;
    socket.close(code);
    setTimeout(() => socket.terminate(), CLOSING_MS).unref();
  };
  const deliver = (message: string): void => {
    if (isClosing) return;
    if (listener) listener.received(message);
    else early.push(message);
  };
  const ended = new Promise((resolve) => socket.once("close", resolve));
  // After an error, such as a message that is too long, ws has begun to close by itself.
  socket.on("error", () => close(CLOSE_CODES.normal));
  socket.on("message", (data, isBinary) => {
    if (isBinary) close(CLOSE_CODES.notText);
    else deliver(data.toString());
  });

  return {
    get backlog() {
      return socket.bufferedAmount;
    },
    send(message) {
      if (socket.readyState === socket.OPEN) socket.send(message);
    },
    listen(given) {
      queueMicrotask(() => {
        listener = given;
        void ended.then(() => given.closed());
        for (const message of early.splice(0)) deliver(message);
      });
    },
    close: () => close(CLOSE_CODES.normal),
  };
}
