// A web server for one service. No request, however wrong, large or slow, can stop it.

import http from "node:http";
import type { ServiceHost, WebService } from "../../engine/arena/web-protocol.ts";
import { Problem } from "../../engine/problem.ts";
import { listenProblem } from "../network.ts";
import { readBody } from "./body.ts";

const MAX_REQUEST_BYTES = 1024 * 1024;
const MOST_CONNECTIONS = 512;
const TIME_LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 10_000,
  connectionsCheckingInterval: 1000,
  // Longer than any pause between an engine's games, so that we do not hang up as it calls.
  keepAliveTimeout: 120_000,
};

export interface Place {
  readonly port: number;
  readonly bind: string;
}

/** Gives the address once it is listening, or throws a `Problem`. */
export async function listen(
  service: WebService,
  { port, bind }: Place,
  host: ServiceHost,
  connected: () => void,
): Promise<string> {
  const server = http.createServer(TIME_LIMITS, async (request, response) => {
    const hangUp = new AbortController();
    response.on("close", () => hangUp.abort());
    const [status, reply] = await answer(service, request, hangUp.signal, host);
    const json = JSON.stringify(reply);
    response.writeHead(status, {
      "Content-Type": "application/json",
      "Content-Length": Buffer.byteLength(json),
    });
    response.end(json);
  });
  server.maxConnections = MOST_CONNECTIONS;
  server.on("connection", connected);
  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => {
      const { message } = listenProblem(error, port, bind);
      reject(new Problem(message.replace("--port", "--http")));
    });
    server.listen(port, bind, resolve);
  });
  const address = server.address();
  const chosen = typeof address === "object" && address ? address.port : port;
  return `http://${bind.includes(":") ? `[${bind}]` : bind}:${chosen}`;
}

async function answer(
  service: WebService,
  request: http.IncomingMessage,
  signal: AbortSignal,
  { clock, warn }: ServiceHost,
): Promise<[status: number, reply: object]> {
  const arrivedAt = clock.now();
  const { method = "", url = "" } = request;
  const [asked = ""] = url.split("?");
  // An engine may add /move to an address that already ends in a slash.
  const path = `/${asked.split("/").filter(Boolean).join("/")}`;
  try {
    const body = await readBody(request, MAX_REQUEST_BYTES);
    if (body === undefined) return [413, { error: "The request is over 1 MiB." }];
    const reply = await service({ method, path, body, arrivedAt, signal });
    return reply ? [200, reply] : [404, { error: "There is nothing at this path." }];
  } catch (error) {
    if (error instanceof Problem) return [400, { error: error.message }];
    if (request.complete) warn(`A request could not be answered: ${error}`);
    return [500, { error: "The request could not be answered." }];
  }
}
