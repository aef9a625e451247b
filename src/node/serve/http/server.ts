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
import { MAX_SOCKETS, MAX_SOCKETS_BY_ADDRESS, REQUEST_MS, STALL_MS } from "./limits.ts";
import { screenReads, withoutPileUps } from "./pile-ups.ts";
import { watchPulse } from "./pulse.ts";
import { RequestPace } from "./request-pace.ts";

const TIME_LIMITS = {
  headersTimeout: REQUEST_MS,
  requestTimeout: REQUEST_MS,
  connectionsCheckingInterval: 1000,
};
const PLAIN_TEXT = "text/plain; charset=utf-8";
const TOO_MANY = "Too many requests from your address are waiting. Try again in a moment.";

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
  const site = withoutPileUps(siteFor(options));
  // Node would answer a request with an odd `Expect` by itself, at any rate.
  const server = http.createServer(TIME_LIMITS, site).on("checkExpectation", site);
  screenReads(server);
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
  const pace = new RequestPace(systemClock);
  return (request, response) => {
    const { socket, headers } = request;
    request.url = pathOf(request, policy);
    const cancel = pace.take({
      socket,
      address: callerAddress(socket, headers, policy),
      bytes: site.bytesAt(request.url),
      answer() {
        const refusal = siteRefusal(headers, policy);
        if (!refusal) return site.answer(request, response);
        complain(refusal);
        refuse(response, 403, refusal);
      },
      refuse: () => refuse(response.setHeader("Connection", "close"), 429, TOO_MANY),
    });
    request.once("close", cancel);
  };
}

function refuse(response: http.ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "Content-Type": PLAIN_TEXT, "X-Content-Type-Options": "nosniff" });
  response.end(`${reason}\n`);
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
