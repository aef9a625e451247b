// The guest's side of the handshake. Every call opens with the same hello, whose token tells the
// host that it is the same guest again.

import * as v from "valibot";
import type { Cancel } from "../../../engine/clock.ts";
import { Problem } from "../../../engine/problem.ts";
import { Channel } from "../../../net/channel.ts";
import type { Connection } from "../../../net/connection.ts";
import { Link } from "../../../net/link.ts";
import { setupSchema } from "../rules/schemas.ts";
import { HANDSHAKE_MS } from "./limits.ts";
import {
  type GameMessage,
  gameMessageSchema,
  type HandshakeMessage,
  PROTOCOL_VERSION,
  readHandshake,
} from "./messages.ts";
import { codeProof, freshSecret, GUEST_SEAT, gameIdOf, HOST_SEAT, sameSecret } from "./proofs.ts";
import { type Identity, type Meeting, type Ports, Series } from "./series.ts";

const FIRST_REDIAL_MS = 100;
const SLOWEST_REDIAL_MS = 2000;

export interface Dialler {
  /** The host's address, for messages. */
  readonly address: string;
  dial(signal: AbortSignal): Promise<Connection>;
}

export interface GuestListener {
  seated(series: Series): void;
  failed(problem: unknown): void;
}

export class GuestHandshake {
  readonly #dialler: Dialler;
  readonly #identity: Identity;
  readonly #ports: Ports;
  readonly #listener: GuestListener;
  readonly #nonce: string;
  readonly #token: string;
  readonly #link: Link<GameMessage>;
  readonly #cancelDeadline: Cancel;
  /** Set once the host has let us in. */
  #gameId: string | undefined;
  #redialMs = FIRST_REDIAL_MS;
  /** Ends the call in progress, or the wait for the next one. */
  #endCall: Cancel | undefined;

  constructor(dialler: Dialler, identity: Identity, ports: Ports, listener: GuestListener) {
    this.#dialler = dialler;
    this.#identity = identity;
    this.#ports = ports;
    this.#listener = listener;
    this.#nonce = freshSecret(ports.secureBytes);
    this.#token = freshSecret(ports.secureBytes);
    this.#link = new Link(ports.clock, gameMessageSchema);
    this.#link.listen({
      changed: (state) => {
        if (state === "down") this.#callLater();
        else if (state === "closed") this.#endCall?.();
      },
    });
    this.#cancelDeadline = ports.clock.after(HANDSHAKE_MS, () =>
      this.#fail(
        new Problem(
          `No answer from ${dialler.address} after ${HANDSHAKE_MS / 1000} seconds. Check the address, and that no firewall blocks the port.`,
        ),
      ),
    );
    this.#call();
  }

  close(): void {
    this.#cancelDeadline();
    this.#link.close();
  }

  #call(): void {
    const abort = new AbortController();
    let channel: Channel | undefined;
    const cancelTimeout = this.#ports.clock.after(HANDSHAKE_MS, () => this.#callLater());
    this.#endCall = () => {
      cancelTimeout();
      abort.abort();
      channel?.close();
    };
    this.#dialler.dial(abort.signal).then(
      (connection) => {
        if (abort.signal.aborted) connection.close();
        else channel = this.#greet(connection, cancelTimeout);
      },
      (problem: unknown) => {
        if (abort.signal.aborted) return;
        if (this.#gameId) this.#callLater();
        else this.#fail(problem);
      },
    );
  }

  #callLater(): void {
    this.#endCall?.();
    this.#endCall = this.#ports.clock.after(this.#redialMs, () => this.#call());
    this.#redialMs = Math.min(SLOWEST_REDIAL_MS, this.#redialMs * 2);
  }

  #greet(connection: Connection, cancelTimeout: Cancel): Channel {
    let meeting: Meeting | undefined;
    const channel: Channel = new Channel(connection, {
      read: (json) => {
        const message = readHandshake(json);
        if (!meeting && message.type === "hello") meeting = this.#readHello(channel, message);
        else if (meeting && message.type === "proof" && this.#isProved(meeting, message.mac)) {
          cancelTimeout();
          this.#enter(channel, meeting, message.received);
        } else this.#fail(new Problem(this.#whyNot(message)));
      },
      closed: () => this.#callLater(),
    });
    const { name } = this.#identity;
    const version = PROTOCOL_VERSION;
    channel.send({ type: "hello", version, name, nonce: this.#nonce, token: this.#token });
    return channel;
  }

  #readHello(
    channel: Channel,
    hello: Extract<HandshakeMessage, { type: "hello" }>,
  ): Meeting | undefined {
    const setup = hello.rules;
    if (!setup || setup.solo || !v.is(setupSchema, setup)) {
      this.#fail(new Problem(`${this.#dialler.address} offers rules that cannot be played.`));
      return undefined;
    }
    const gameId = gameIdOf(setup, { host: hello.nonce, guest: this.#nonce });
    // Another id means that our host has gone, and a new one has the port.
    if (this.#gameId && gameId !== this.#gameId) {
      this.close();
      return undefined;
    }
    const mac = codeProof(this.#identity.code, GUEST_SEAT, gameId);
    channel.send({ type: "proof", mac, received: this.#link.received });
    const names = { host: hello.name, guest: this.#identity.name };
    return { seat: GUEST_SEAT, setup, gameId, names };
  }

  #isProved({ gameId }: Meeting, mac: string | null): boolean {
    return sameSecret(mac, codeProof(this.#identity.code, HOST_SEAT, gameId));
  }

  #enter(channel: Channel, meeting: Meeting, hostReceived: number): void {
    const isReturning = this.#gameId !== undefined;
    this.#gameId = meeting.gameId;
    this.#endCall = undefined;
    this.#redialMs = FIRST_REDIAL_MS;
    this.#cancelDeadline();
    this.#link.attach(channel, hostReceived);
    if (!isReturning) this.#listener.seated(new Series(meeting, this.#link, this.#ports));
  }

  #whyNot(message: HandshakeMessage): string {
    const { address } = this.#dialler;
    if (message.type === "foreign" || (message.type === "refuse" && message.reason === "version")) {
      return `${address} speaks protocol version ${message.version}, and this Parlor speaks ${PROTOCOL_VERSION}. Upgrade the older one.`;
    }
    if (message.type === "proof") return `${address} could not prove that it knows the code.`;
    if (message.type !== "refuse") {
      return `${address} answered, but is not a Battleship host. Check the port.`;
    }
    if (message.reason === "busy") return `${address} is already playing with someone else.`;
    return this.#identity.code === undefined
      ? `${address} asks for a code. Get it from the host, and give it with --code.`
      : `Wrong code for ${address}. Ask the host for it, and whether there is one.`;
  }

  #fail(problem: unknown): void {
    this.close();
    if (!this.#gameId) this.#listener.failed(problem);
  }
}
