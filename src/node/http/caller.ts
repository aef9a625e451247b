// Calls a bot's web server. The connection is kept alive, and no redirect is followed.

import http from "node:http";
import type { Caller, CallFailure, CallResult } from "../../engine/arena/web-protocol.ts";
import { codeOf } from "../system-error.ts";
import { readBody } from "./body.ts";

const MAX_REPLY_BYTES = 65_536;
const HANG_UPS = ["ECONNRESET", "EPIPE"];
const UNKNOWN_HOST = "has a host name that is not known";
const NO_ROUTE = "cannot be reached from this machine";
const REASONS: Readonly<Record<string, string>> = {
  ECONNREFUSED: "refused the connection",
  ECONNRESET: "hung up before it had replied",
  EPIPE: "hung up before it had replied",
  ENOTFOUND: UNKNOWN_HOST,
  EAI_AGAIN: UNKNOWN_HOST,
  ENETUNREACH: NO_ROUTE,
  EHOSTUNREACH: NO_ROUTE,
  EPROTO: "does not speak https",
};

type Transport = Pick<typeof http, "request" | "Agent">;
type Reply = { readonly text: string } | CallFailure;

export class HttpCaller implements Caller {
  readonly address: string;
  readonly #transport: Transport;
  readonly #agent: http.Agent;
  #isClosed = false;

  static async to(address: string): Promise<HttpCaller> {
    const isSecure = new URL(address).protocol === "https:";
    return new HttpCaller(address, isSecure ? (await import("node:https")).default : http);
  }

  private constructor(address: string, transport: Transport) {
    this.address = address;
    this.#transport = transport;
    this.#agent = new transport.Agent({ keepAlive: true });
  }

  async get(timeoutMs: number): Promise<CallResult> {
    const url = new URL(this.address);
    const result = await this.#call(url, undefined, timeoutMs);
    // Some servers know /snake only as /snake/.
    const mayWantSlash = "failure" in result && result.failure === "status";
    if (!mayWantSlash || url.pathname.endsWith("/")) return result;
    return this.#call(this.#urlOf("/"), undefined, timeoutMs);
  }

  post(path: string, json: string, timeoutMs: number): Promise<CallResult> {
    return this.#call(this.#urlOf(path), json, timeoutMs);
  }

  /** Any call that is open fails, and so does any later one. */
  close(): void {
    this.#isClosed = true;
    this.#agent.destroy();
  }

  #urlOf(path: string): URL {
    const url = new URL(this.address);
    url.pathname = url.pathname.replace(/\/+$/, "") + path;
    return url;
  }

  async #call(url: URL, json: string | undefined, timeoutMs: number): Promise<CallResult> {
    const started = performance.now();
    const deadline = new AbortController();
    let isOver = false;
    // If we were busy ourselves, a reply that came in time is read first.
    const timer = setTimeout(() => setImmediate(() => isOver || deadline.abort()), timeoutMs);
    const reply = await this.#send(url, json, deadline.signal).catch(
      (error: unknown): CallFailure =>
        deadline.signal.aborted
          ? { failure: "late", why: `did not answer within ${timeoutMs} ms` }
          : { failure: "unreachable", why: inWords(error) },
    );
    isOver = true;
    clearTimeout(timer);
    return { ...reply, ms: performance.now() - started };
  }

  #send(url: URL, json: string | undefined, signal: AbortSignal): Promise<Reply> {
    if (this.#isClosed) return Promise.resolve({ failure: "unreachable", why: "was dismissed" });
    return new Promise((resolve, reject) => {
      const request = this.#transport.request(url, {
        method: json === undefined ? "GET" : "POST",
        headers: json === undefined ? {} : { "Content-Type": "application/json" },
        agent: this.#agent,
        signal,
      });
      let isAnswered = false;
      request.on("response", (response) => {
        isAnswered = true;
        resolve(replyIn(response));
      });
      request.on("error", (error) => {
        // A server may drop an idle connection just as we use it, which is no fault of the bot's.
        const wasStale = request.reusedSocket && HANG_UPS.includes(codeOf(error) ?? "");
        if (wasStale && !isAnswered) resolve(this.#send(url, json, signal));
        else reject(error);
      });
      // A reply that switches protocols ends the request with neither of the above.
      request.on("close", () => reject(new Error("its reply was not one of HTTP")));
      request.end(json);
    });
  }
}

async function replyIn(response: http.IncomingMessage): Promise<Reply> {
  const text = await readBody(response, MAX_REPLY_BYTES);
  if (text === undefined) response.destroy();
  const { statusCode = 0 } = response;
  if (statusCode !== 200) {
    const redirect = statusCode >= 300 && statusCode < 400 ? ", and no redirect is followed" : "";
    return { failure: "status", why: `answered with status ${statusCode}${redirect}` };
  }
  return text === undefined ? { failure: "too long", why: "sent over 64 KiB" } : { text };
}

function inWords(error: unknown): string {
  const code = codeOf(error) ?? "";
  if (code.startsWith("HPE_")) return "does not speak HTTP";
  const [detail] = (error instanceof Error ? error.message : String(error)).split(/[;\n]/);
  return REASONS[code] ?? `could not be called (${detail || code})`;
}
