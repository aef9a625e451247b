// The host's side of the handshake. Anyone may knock, so no caller can cost more than a line of
// memory for ten seconds, and none can keep the real guest out.

import type { Cancel } from "../../../engine/clock.ts";
import { Channel } from "../../../net/channel.ts";
import type { Connection } from "../../../net/connection.ts";
import { Link } from "../../../net/link.ts";
import type { Setup } from "../rules/setup.ts";
import { HANDSHAKE_MS } from "./limits.ts";
import {
  type GameMessage,
  gameMessageSchema,
  type HandshakeMessage,
  PROTOCOL_VERSION,
  type Refusal,
  readHandshake,
} from "./messages.ts";
import { codeProof, freshSecret, GUEST_SEAT, gameIdOf, HOST_SEAT, sameSecret } from "./proofs.ts";
import { type Identity, type Ports, Series } from "./series.ts";

/** Callers that have yet to shake hands. When one more comes, the oldest is dropped. */
const MAX_CALLERS = 64;

export interface HostListener {
  seated(series: Series): void;
  turnedAway(reason: Refusal): void;
}

/** What the hellos of one connection settled. */
interface Terms {
  readonly name: string;
  readonly token: string;
  readonly hostNonce: string;
  readonly gameId: string;
}

export class HostHandshake {
  readonly #setup: Setup;
  readonly #identity: Identity;
  readonly #ports: Ports;
  readonly #listener: HostListener;
  readonly #callers = new Map<Channel, Cancel>();
  #guest: { readonly terms: Terms; readonly link: Link<GameMessage> } | undefined;

  constructor(setup: Setup, identity: Identity, ports: Ports, listener: HostListener) {
    this.#setup = setup;
    this.#identity = identity;
    this.#ports = ports;
    this.#listener = listener;
  }

  accept(connection: Connection): void {
    const [oldest] = this.#callers.keys();
    if (oldest && this.#callers.size >= MAX_CALLERS) this.#drop(oldest);
    let terms: Terms | undefined;
    const channel: Channel = new Channel(connection, {
      read: (json) => {
        const message = readHandshake(json);
        if (terms) this.#readProof(channel, terms, message);
        else terms = this.#readHello(channel, message);
      },
      closed: () => this.#forget(channel),
    });
    const cancel = this.#ports.clock.after(HANDSHAKE_MS, () => this.#drop(channel));
    this.#callers.set(channel, cancel);
  }

  close(): void {
    for (const channel of this.#callers.keys()) this.#drop(channel);
    this.#guest?.link.close();
  }

  #readHello(channel: Channel, hello: HandshakeMessage): Terms | undefined {
    if (hello.type === "foreign") this.#refuse(channel, "version");
    else if (hello.type !== "hello" || !hello.token) this.#drop(channel);
    else if (this.#isTakenByAnother(hello.token)) this.#refuse(channel, "busy");
    else {
      const terms = this.#guest?.terms ?? this.#newTerms(hello.name, hello.nonce, hello.token);
      channel.send({
        type: "hello",
        version: PROTOCOL_VERSION,
        name: this.#identity.name,
        nonce: terms.hostNonce,
        rules: this.#setup,
      });
      return terms;
    }
    return undefined;
  }

  #newTerms(name: string, guestNonce: string, token: string): Terms {
    const hostNonce = freshSecret(this.#ports.secureBytes);
    const gameId = gameIdOf(this.#setup, { host: hostNonce, guest: guestNonce });
    return { name, token, hostNonce, gameId };
  }

  #readProof(channel: Channel, terms: Terms, proof: HandshakeMessage): void {
    const expected = codeProof(this.#identity.code, GUEST_SEAT, terms.gameId);
    if (proof.type !== "proof") this.#drop(channel);
    else if (this.#isTakenByAnother(terms.token)) this.#refuse(channel, "busy");
    else if (this.#guest && this.#guest.terms !== terms) this.#drop(channel);
    else if (!sameSecret(proof.mac, expected)) this.#refuse(channel, "code");
    else this.#admit(channel, terms, proof.received);
  }

  #admit(channel: Channel, terms: Terms, guestReceived: number): void {
    const isReturning = this.#guest !== undefined;
    const link = this.#guest?.link ?? new Link(this.#ports.clock, gameMessageSchema);
    this.#guest = { terms, link };
    this.#forget(channel);
    const mac = codeProof(this.#identity.code, HOST_SEAT, terms.gameId);
    channel.send({ type: "proof", mac, received: link.received });
    link.attach(channel, guestReceived);
    if (isReturning) return;
    const names = { host: this.#identity.name, guest: terms.name };
    const meeting = { seat: HOST_SEAT, setup: this.#setup, gameId: terms.gameId, names };
    this.#listener.seated(new Series(meeting, link, this.#ports));
  }

  #isTakenByAnother(token: string): boolean {
    return this.#guest !== undefined && !sameSecret(token, this.#guest.terms.token);
  }

  #refuse(channel: Channel, reason: Refusal): void {
    channel.send({ type: "refuse", reason, version: PROTOCOL_VERSION });
    this.#drop(channel);
    if (!this.#guest) this.#listener.turnedAway(reason);
  }

  #drop(channel: Channel): void {
    this.#forget(channel);
    channel.close();
  }

  #forget(channel: Channel): void {
    this.#callers.get(channel)?.();
    this.#callers.delete(channel);
  }
}
