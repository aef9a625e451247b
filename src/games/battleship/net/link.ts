// A conversation that outlives its connections. Letters are numbered and kept until the peer
// confirms them, so after a break each side sends again exactly what the other lacks.

import type { Cancel, Clock } from "../../../ui/clock.ts";
import type { Channel } from "./channel.ts";
import { PING_MS, SILENCE_MS } from "./limits.ts";
import type { Letter, Reading } from "./messages.ts";

/** `closed` is for good: one side has left. */
export type LinkState = "up" | "down" | "closed";

export interface LinkListener {
  letter?(letter: Letter): void;
  changed(state: LinkState): void;
}

export class Link {
  readonly #clock: Clock;
  readonly #listeners: LinkListener[] = [];
  #state: LinkState = "down";
  #channel: Channel | undefined;
  #unconfirmed: (Letter & { readonly n: number })[] = [];
  #sent = 0;
  #received = 0;
  #lastHeardAt = 0;
  #isLeaving = false;
  #cancelPing: Cancel | undefined;
  #cancelWatch: Cancel | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get state(): LinkState {
    return this.#state;
  }

  /** How many letters have arrived. */
  get received(): number {
    return this.#received;
  }

  get silentMs(): number {
    return this.#clock.now() - this.#lastHeardAt;
  }

  listen(listener: LinkListener): void {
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
    channel.handTo({ read: (reading) => this.#read(reading), closed: () => this.#become("down") });
    channel.sendAtExit({ type: "bye" });
    this.#confirm(peerReceived);
    for (const letter of this.#unconfirmed) channel.send(letter);
    if (this.#isLeaving) channel.send({ type: "bye" });
    this.#pingLater();
    this.#watchSilence();
    this.#become("up");
  }

  send(letter: Letter): void {
    if (this.#state === "closed" || this.#isLeaving) return;
    const numbered = { ...letter, n: ++this.#sent };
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

  #read(reading: Reading): void {
    this.#lastHeardAt = this.#clock.now();
    if (reading.type === "ping") this.#confirm(reading.received);
    else if (reading.type === "bye") this.close();
    else if (!("n" in reading) || reading.n > this.#received + 1) this.#become("down");
    else if (reading.n === this.#received + 1) {
      this.#received++;
      for (const listener of this.#listeners) listener.letter?.(reading);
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
