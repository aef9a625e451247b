// The site and the room's WebSocket, on one port.

import http from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { MAX_REQUEST_BYTES, NUMBER_CODE, ROOM_MARK, ROOM_PATH } from "../../../net/room/limits.ts";
import type { Arrival } from "../../../net/room/server/ports.ts";
import type { Wire } from "../../../net/room/wire.ts";
import { systemClock } from "../../machine.ts";
import { openSite } from "../../site.ts";
import { wireOver } from "../../socket-wire.ts";
import { listen, type Port } from "../listen.ts";
import { limitByAddress } from "../socket-limit.ts";
import { callerAddress, isProxy, type Policy, siteRefusal, socketRefusal } from "./callers.ts";
import {
  MAX_SOCKETS,
  MAX_SOCKETS_BY_ADDRESS,
  MAX_UNANSWERED,
  REQUEST_MS,
  STALL_MS,
} from "./limits.ts";
import { watchPulse } from "./pulse.ts";

const TIME_LIMITS = {
  headersTimeout: REQUEST_MS,
  requestTimeout: REQUEST_MS,
  connectionsCheckingInterval: 1000,
};
const PLAIN_TEXT = "text/plain; charset=utf-8";

interface WebOptions extends Port {
  readonly policy: Policy;
  readonly isCodeMadeUp: boolean;
  accept(wire: Wire, arrival: Arrival): void;
}

interface WebServer {
  readonly address: string;
  readonly port: number;
  /** Takes no more connections, and resolves once the WebSockets have been closed. */
  close(): Promise<void>;
}

/** Resolves once it is listening, or throws a `Problem`. */
export async function serveWeb(options: WebOptions): Promise<WebServer> {
  const server = http.createServer(TIME_LIMITS, withoutPileUps(siteFor(options)));
  server.maxConnections = MAX_SOCKETS;
  server.timeout = STALL_MS;
  const admits = limitByAddress(MAX_SOCKETS_BY_ADDRESS);
  server.on("connection", (socket) => {
    if (!isProxy(socket, options.policy) && !admits(socket)) socket.destroy();
  });
  const sockets = openSockets(server, options);
  const bound = await listen(server, options);
  return {
    address: bound.address,
    port: bound.port,
    close() {
      server.close();
      return new Promise((resolve) => sockets.close(() => resolve()));
    },
  };
}

function siteFor({ policy, isCodeMadeUp, complain }: WebOptions): http.RequestListener {
  const site = openSite(
    `<meta name="${ROOM_MARK}"${isCodeMadeUp ? ` content="${NUMBER_CODE}"` : ""}>`,
  );
  return (request, response) => {
    const refusal = siteRefusal(request.headers, policy);
    if (refusal) {
      complain(refusal);
      response.writeHead(403, { "Content-Type": PLAIN_TEXT, "X-Content-Type-Options": "nosniff" });
      response.end(`${refusal}\n`);
    } else {
      request.url = pathOf(request, policy);
      site(request, response);
    }
  };
}

/** Node answers all the requests that a socket has piled up before it runs a timer, such as a tick. */
function withoutPileUps(answer: http.RequestListener): http.RequestListener {
  const unanswered = new WeakMap<Duplex, number>();
  return (request, response) => {
    const { socket } = request;
    const count = (change: number): number => {
      const sum = (unanswered.get(socket) ?? 0) + change;
      unanswered.set(socket, sum);
      return sum;
    };
    if (count(1) > MAX_UNANSWERED) return void socket.destroy();
    response.once("close", () => count(-1));
    answer(request, response);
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
