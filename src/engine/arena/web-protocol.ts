// How a game is played over HTTP. The game knows the messages, and a host has the sockets.

import type { Clock } from "../clock.ts";
import type { BuiltInBot, GameTypes, Seat } from "../rules.ts";
import type { Entrant } from "./entrant.ts";
import type { MoveTimes } from "./move-times.ts";

export interface WebProtocol<T extends GameTypes> {
  /** Greets the bot at an address, and throws a `Problem` if none answers there. */
  call(caller: Caller, manner: CallManner): Promise<Entrant<T>>;
  /** Puts one of our own bots at the other end. */
  serve(bot: BuiltInBot<T>, host: ServiceHost): Promise<WebService>;
}

/** Requests to one address. They never throw, and each has ended within its time. */
export interface Caller {
  readonly address: string;
  /** Asks for the address itself. */
  get(timeoutMs: number): Promise<CallResult>;
  post(path: string, json: string, timeoutMs: number): Promise<CallResult>;
}

export type CallResult = { readonly ms: number } & ({ readonly text: string } | CallFailure);

export interface CallFailure {
  readonly failure: "late" | "unreachable" | "status" | "too long";
  /** Worded to follow "it". */
  readonly why: string;
}

export interface CallManner {
  readonly timeoutMs: number;
  readonly times?: MoveTimes | undefined;
  readonly overhear?: ((seat: Seat, way: "sent" | "received", text: string) => void) | undefined;
  /** Never the same twice, and unrelated to any seed. */
  uniqueId(): string;
}

export interface ServiceHost {
  readonly clock: Clock;
  /** Tells whoever runs the server. */
  warn(message: string): void;
}

export interface WebRequest {
  readonly method: string;
  readonly path: string;
  readonly body: string;
  /** By the host's clock. */
  readonly arrivedAt: number;
  /** Aborts if the caller hangs up. */
  readonly signal: AbortSignal;
}

/** Gives the JSON to reply with, or undefined for an unknown path. A bad request throws a `Problem`. */
export type WebService = (request: WebRequest) => Promise<object | undefined>;
