// The guest's side of the handshake. Every call opens with the same hello, whose token tells the
// host that it is the same guest again.

import * as v from "valibot";
import { Problem } from "../../../engine/problem.ts";
import type { Cancel } from "../../../ui/clock.ts";
import type { Connection } from "../../network.ts";
import { setupSchema } from "../rules/schemas.ts";
import { Channel } from "./channel.ts";
import { HANDSHAKE_MS } from "./limits.ts";
import { Link } from "./link.ts";
import { type Message, PROTOCOL_VERSION, type Reading } from "./messages.ts";
import { codeProof, freshSecret, GUEST_SEAT, gameIdOf, HOST_SEAT, sameSecret } from "./proofs.ts";
import { type Identity, type Meeting, type Ports, Sitting } from "./sitting.ts";

const FIRST_REDIAL_MS = 100;
const SLOWEST_REDIAL_MS = 2000;

export interface Dialler {
  /** The host's address, for messages. */
  readonly address: string;
  dial(signal: AbortSignal): Promise<Connection>;
}

export interface GuestListener {
  seated(sitting: Sitting): void;
  failed(problem: unknown): void;
}

export class Guest {
  readonly #dialler: Dialler;
  readonly #identity: Identity;
  readonly #ports: Ports;
  readonly #listener: GuestListener;
  readonly #nonce: string;
  readonly #token: string;
  readonly #link: Link;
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
    this.#link = new Link(ports.clock);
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
      read: (reading) => {
        if (!meeting && reading.type === "hello") meeting = this.#readHello(channel, reading);
        else if (meeting && reading.type === "proof" && this.#isProved(meeting, reading.mac)) {
          cancelTimeout();
          this.#enter(channel, meeting, reading.received);
        } else this.#fail(new Problem(this.#whyNot(reading)));
      },
      closed: () => this.#callLater(),
    });
    const { name } = this.#identity;
    const version = PROTOCOL_VERSION;
    channel.send({ type: "hello", version, name, nonce: this.#nonce, token: this.#token });
    return channel;
  }

  #readHello(channel: Channel, hello: Extract<Message, { type: "hello" }>): Meeting | undefined {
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
    if (!isReturning) this.#listener.seated(new Sitting(meeting, this.#link, this.#ports));
  }

  #whyNot(reading: Reading): string {
    const { address } = this.#dialler;
    if (reading.type === "foreign" || (reading.type === "refuse" && reading.reason === "version")) {
      return `${address} speaks protocol version ${reading.version}, and this Parlor speaks ${PROTOCOL_VERSION}. Upgrade the older one.`;
    }
    if (reading.type === "proof") return `${address} could not prove that it knows the code.`;
    if (reading.type !== "refuse") {
      return `${address} answered, but is not a Battleship host. Check the port.`;
    }
    if (reading.reason === "busy") return `${address} is already playing with someone else.`;
    return this.#identity.code === undefined
      ? `${address} asks for a code. Get it from the host, and give it with --code.`
      : `Wrong code for ${address}. Ask the host for it, and whether there is one.`;
  }

  #fail(problem: unknown): void {
    this.close();
    if (!this.#gameId) this.#listener.failed(problem);
  }
}
