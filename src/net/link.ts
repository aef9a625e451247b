// A conversation that outlives its connections. Messages are numbered and kept until the peer
// confirms them, so after a break each side sends again exactly what the other lacks.

import * as v from "valibot";
import type { Cancel, Clock } from "../engine/clock.ts";
import type { Channel } from "./channel.ts";
import { PING_MS, SILENCE_MS } from "./limits.ts";
import { countSchema, messageSchema } from "./messages.ts";

const numberedSchema = v.object({ n: countSchema });
const pingSchema = messageSchema("ping", { received: countSchema });
const byeSchema = messageSchema("bye", {});

/** `closed` is for good: one side has left. */
export type LinkState = "up" | "down" | "closed";

export interface LinkListener<Message> {
  received?(message: Message): void;
  changed(state: LinkState): void;
}

export class Link<Message extends object> {
  readonly #clock: Clock;
  readonly #schema: v.GenericSchema<unknown, Message>;
  readonly #listeners: LinkListener<Message>[] = [];
  #state: LinkState = "down";
  #channel: Channel | undefined;
  #unconfirmed: (Message & { readonly n: number })[] = [];
  #sent = 0;
  #received = 0;
  #lastHeardAt = 0;
  #isLeaving = false;
  #cancelPing: Cancel | undefined;
  #cancelWatch: Cancel | undefined;

  /** A message that does not fit `schema` costs the peer its connection. */
  constructor(clock: Clock, schema: v.GenericSchema<unknown, Message>) {
    this.#schema = schema;
    this.#clock = clock;
  }

  get state(): LinkState {
    return this.#state;
  }

  /** How many messages have arrived. */
  get received(): number {
    return this.#received;
  }

  get silentMs(): number {
    return this.#clock.now() - this.#lastHeardAt;
  }

  listen(listener: LinkListener<Message>): void {
    this.#listeners.push(listener);
  }

  /** Goes on over a channel that has shaken hands, in place of any other. */
  attach(channel: Channel, peerReceived: number): void {
    if (this.#state === "closed") {
      channel.send({ type: "bye" });
      channel.close();
      return;
    }
    this.#hangUp();
    this.#channel = channel;
    this.#lastHeardAt = this.#clock.now();
    channel.handTo({ read: (json) => this.#read(json), closed: () => this.#become("down") });
    this.#confirm(peerReceived);
    for (const message of this.#unconfirmed) channel.send(message);
    if (this.#isLeaving) channel.send({ type: "bye" });
    this.#pingLater();
    this.#watchSilence();
    this.#become("up");
  }

  send(message: Message): void {
    if (this.#state === "closed" || this.#isLeaving) return;
    const numbered = { ...message, n: ++this.#sent };
    this.#unconfirmed.push(numbered);
    this.#channel?.send(numbered);
  }

  /** Says goodbye, and waits a while to hear it back: the peer then has all that was sent. */
  leave(patienceMs: number): Promise<void> {
    if (this.#state === "closed") return Promise.resolve();
    if (!this.#isLeaving) this.#channel?.send({ type: "bye" });
    this.#isLeaving = true;
    return new Promise((resolve) => {
      const cancel = this.#clock.after(patienceMs, () => this.close());
      this.listen({
        changed(state) {
          if (state !== "closed") return;
          cancel();
          resolve();
        },
      });
    });
  }

  close(): void {
    if (!this.#isLeaving) this.#channel?.send({ type: "bye" });
    this.#become("closed");
  }

  #read(json: unknown): void {
    this.#lastHeardAt = this.#clock.now();
    if (v.is(numberedSchema, json)) this.#readNumbered(json);
    else if (v.is(pingSchema, json)) this.#confirm(json.received);
    else if (v.is(byeSchema, json)) this.close();
    else this.#become("down");
  }

  #readNumbered(json: { readonly n: number }): void {
    const message = v.safeParse(this.#schema, json);
    if (!message.success || json.n > this.#received + 1) this.#become("down");
    else if (json.n === this.#received + 1) {
      this.#received++;
      for (const listener of this.#listeners) listener.received?.(message.output);
    }
  }

  #confirm(peerReceived: number): void {
    this.#unconfirmed = this.#unconfirmed.filter(({ n }) => n > peerReceived);
  }

  #pingLater(): void {
    this.#cancelPing = this.#clock.after(PING_MS, () => {
      this.#channel?.send({ type: "ping", received: this.#received });
      this.#pingLater();
    });
  }

  #watchSilence(): void {
    this.#cancelWatch = this.#clock.after(SILENCE_MS - this.silentMs, () => {
      if (this.silentMs >= SILENCE_MS) this.#become("down");
      else this.#watchSilence();
    });
  }

  #hangUp(): void {
    this.#cancelPing?.();
    this.#cancelWatch?.();
    this.#channel?.close();
    this.#channel = undefined;
  }

  #become(state: LinkState): void {
    if (state !== "up") this.#hangUp();
    if (this.#state === state || this.#state === "closed") return;
    this.#state = state;
    for (const listener of this.#listeners) listener.changed(state);
  }
}
