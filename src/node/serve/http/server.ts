// The site and the room's WebSocket, on one port.

import http from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { MAX_REQUEST_BYTES, ROOM_MARK, ROOM_PATH } from "../../../net/room/limits.ts";
import type { Arrival } from "../../../net/room/server/ports.ts";
import type { Wire } from "../../../net/room/wire.ts";
import { systemClock } from "../../machine.ts";
import { listenProblem } from "../../network.ts";
import { openSite } from "../../site.ts";
import { wireOver } from "../../socket-wire.ts";
import { callerAddress, type Policy, siteRefusal, socketRefusal } from "./callers.ts";
import { watchPulse } from "./pulse.ts";
import { limitByAddress } from "./socket-limit.ts";

const MOST_SOCKETS = 4096;
/** A browser opens six while it loads the site. */
const MOST_SOCKETS_FROM_ONE = 2048;
/** How long a download may stand still. */
const STALL_MS = 30_000;
const TIME_LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 10_000,
  connectionsCheckingInterval: 1000,
};
const PLAIN_TEXT = "text/plain; charset=utf-8";

export interface WebOptions {
  readonly bind: string;
  readonly port: number;
  readonly policy: Policy;
  accept(wire: Wire, arrival: Arrival): void;
  /** A stranger can cause any number of these. */
  complain(line: string): void;
}

export interface WebServer {
  readonly address: string;
  readonly port: number;
  /** Takes no more connections, and resolves once the WebSockets have been closed. */
  close(): Promise<void>;
}

/** Resolves once it is listening, or throws a `Problem`. */
export async function serveWeb(options: WebOptions): Promise<WebServer> {
  const { bind, port, policy, complain } = options;
  const site = openSite(`<meta name="${ROOM_MARK}">`);
  const server = http.createServer(TIME_LIMITS, (request, response) => {
    const refusal = siteRefusal(request.headers, policy);
    if (refusal) {
      complain(refusal);
      response.writeHead(403, { "Content-Type": PLAIN_TEXT, "X-Content-Type-Options": "nosniff" });
      response.end(`${refusal}\n`);
    } else {
      request.url = pathOf(request, policy);
      site(request, response);
    }
  });
  server.maxConnections = MOST_SOCKETS;
  server.timeout = STALL_MS;
  server.on("connection", limitByAddress(MOST_SOCKETS_FROM_ONE, policy));
  const sockets = openSockets(server, options);

  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => {
      if (server.listening) complain(`A connection could not be taken: ${error.message}.`);
      else reject(listenProblem(error, port, bind));
    });
    server.listen({ port, host: bind, backlog: MOST_SOCKETS }, resolve);
  });
  const bound = server.address();
  if (bound === null || typeof bound === "string") throw new Error("The server has no port.");
  return {
    address: bound.address,
    port: bound.port,
    close() {
      server.close();
      return new Promise((resolve) => sockets.close(() => resolve()));
    },
  };
}

function openSockets(server: http.Server, options: WebOptions): WebSocketServer {
  const { policy, accept, complain } = options;
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_REQUEST_BYTES,
    maxFragments: 64,
    // One message for each turn of the event loop, so that a flood cannot keep a tick waiting.
    allowSynchronousEvents: false,
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => {});
    if (pathOf(request, policy) !== `/${ROOM_PATH}`) return turnAway(socket, 404, "Not found");
    const refusal = socketRefusal(request.headers, policy);
    if (refusal) {
      complain(refusal);
      return turnAway(socket, 403, refusal);
    }
    const address = callerAddress(request.socket, request.headers, policy);
    sockets.handleUpgrade(request, socket, head, (opened) => {
      watchPulse(opened, systemClock);
      accept(wireOver(opened), { address });
    });
  });
  return sockets;
}

/** Within the site. A proxy that serves it from a folder may or may not take that off. */
function pathOf({ url = "/" }: http.IncomingMessage, { publicUrl }: Policy): string {
  const [path = "/"] = url.split("?");
  const folder = publicUrl?.pathname ?? "/";
  return path.startsWith(folder) ? path.slice(folder.length - 1) : path;
}

function turnAway(socket: Duplex, status: number, reason: string): void {
  const head = [
    `HTTP/1.1 ${status} ${http.STATUS_CODES[status]}`,
    "Connection: close",
    `Content-Type: ${PLAIN_TEXT}`,
    `Content-Length: ${Buffer.byteLength(reason)}`,
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${reason}`, () => socket.destroy());
}
