// A WebSocket to a room, or a sentence that says why there is none.

import { WebSocket } from "ws";
import { Problem } from "../../engine/problem.ts";
import { MAX_NEWS_BYTES } from "../../net/room/limits.ts";
import type { Wire } from "../../net/room/wire.ts";
import { dialProblem } from "../network.ts";
import { wireOver } from "../socket-wire.ts";
import { codeOf } from "../system-error.ts";
import type { RoomAddress } from "./room-address.ts";

const OPTIONS = {
  maxPayload: MAX_NEWS_BYTES,
  perMessageDeflate: false,
  // As in a browser, whoever awaits one message acts before the next is taken in. Otherwise a bot
  // on a busy machine could miss a whole game, if its start and its end were read together.
  allowSynchronousEvents: false,
};

/** A redirection is not followed, since it would hand the token to another host. */
export function dialRoom(room: RoomAddress, signal: AbortSignal): Promise<Wire> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const socket = new WebSocket(room.socketUrl, OPTIONS);
    const abort = (): void => socket.terminate();
    signal.addEventListener("abort", abort);
    socket.on("error", (error) => reject(problemWith(room, error)));
    socket.once("unexpected-response", (_request, { statusCode = 0 }) => {
      reject(new Problem(answeredWith(room, statusCode)));
      socket.terminate();
    });
    socket.once("open", () => {
      signal.removeEventListener("abort", abort);
      resolve(wireOver(socket));
    });
  });
}

function answeredWith({ address }: RoomAddress, status: number): string {
  if (status === 429 || status === 503) {
    return `${address} is full or busy (HTTP ${status}). Try again in a moment.`;
  }
  if (status >= 500) return `The room behind ${address} is not running (HTTP ${status}).`;
  const what = status === 403 ? "does not answer to that address" : "is a web site with no room";
  return `${address} ${what} (HTTP ${status}). Give the link that "parlor serve" printed.`;
}

function problemWith({ address, socketUrl }: RoomAddress, error: Error): Problem {
  const { protocol, hostname, port } = new URL(socketUrl);
  // Where a name has several addresses, Node gathers their errors.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const code = codeOf(cause) ?? "";
  if (code === "ECONNREFUSED") {
    return new Problem(`${address} refused the connection. Is "parlor serve" running there?`);
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return new Problem(
      `The certificate of ${address} is not trusted: ${error.message}.\n` +
        "If it is your own, name its authority's file in NODE_EXTRA_CA_CERTS.",
    );
  }
  if (code === "EPROTO" || code.startsWith("ERR_SSL")) {
    return new Problem(`${address} does not speak TLS. Try http:// in place of https://.`);
  }
  if (code.startsWith("HPE_")) {
    return new Problem(
      `What answers at ${address} is not a room. Give the port of the link, not of SSH.`,
    );
  }
  const usualPort = protocol === "wss:" ? 443 : 80;
  return dialProblem(cause instanceof Error ? cause : error, hostname, Number(port) || usualPort);
}
