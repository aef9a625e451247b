// The room's code. Once an address has guessed wrong too often, all its guesses wait in line, since
// a right one that went ahead would give the wrong ones away. Only wrong ones slow the line, and a
// connection has one place in it, so one bad typist costs a class a moment and locks nobody out.

import type { Clock } from "../../../engine/clock.ts";
import { addressGroup } from "./address-group.ts";
import { Allowances } from "./allowance.ts";
import { digest } from "./digest.ts";
import { MAX_GUESS_WAIT_MS, MAX_OUTSIDE, WRONG_GUESS_RATE } from "./limits.ts";

type Verdict = "right" | "wrong" | "busy";

interface Guess {
  readonly hash: string;
  readonly madeAt: number;
  answer(verdict: Verdict): void;
}

export class Gate {
  readonly #clock: Clock;
  /** Hashes are compared, so that the time taken tells nothing of the code. */
  #hash: string | undefined;
  readonly #formerHashes = new Set<string>();
  #edition = 0;
  readonly #wrongGuesses: Allowances;
  readonly #lines = new Map<string, Guess[]>();

  constructor(clock: Clock, code: string | undefined) {
    this.#clock = clock;
    this.#hash = code === undefined ? undefined : hashOf(code);
    this.#wrongGuesses = new Allowances(clock, WRONG_GUESS_RATE);
  }

  get hasCode(): boolean {
    return this.#hash !== undefined;
  }

  /** Counts the changes of code. */
  get edition(): number {
    return this.#edition;
  }

  /** What is stored of a player who has given the present code. Undefined where there is none. */
  passFor(player: string): string | undefined {
    return this.#hash && digest("pass", player, this.#hash);
  }

  setCode(code: string): void {
    if (this.#hash) this.#formerHashes.add(this.#hash);
    this.#hash = hashOf(code);
    this.#edition++;
  }

  /** Never slowed, so it is only for someone with a pass, who may have come in before a change. */
  isOrWasCode(guess: string): boolean {
    const hash = hashOf(guess);
    return hash === this.#hash || this.#formerHashes.has(hash);
  }

  /** `busy` says nothing of the guess: its turn did not come in time. */
  check(address: string, guess: string): Promise<Verdict> {
    const group = addressGroup(address);
    return new Promise((answer) => {
      const waiting = { hash: hashOf(guess), madeAt: this.#clock.now(), answer };
      const line = this.#lines.get(group);
      if (!line) this.#serve(group, [waiting]);
      else if (line.length < MAX_OUTSIDE) line.push(waiting);
      else answer("busy");
    });
  }

  close(): void {
    for (const line of this.#lines.values()) {
      for (const guess of line.splice(0)) guess.answer("busy");
    }
  }

  #serve(group: string, line: Guess[]): void {
    const allowance = this.#wrongGuesses.of(group);
    for (let guess = line[0]; guess; guess = line[0]) {
      const waitMs = allowance.waitMs();
      if (waitMs === 0) {
        const isRight = !this.hasCode || guess.hash === this.#hash;
        if (!isRight) allowance.spend();
        guess.answer(isRight ? "right" : "wrong");
      } else if (this.#clock.now() + waitMs - guess.madeAt > MAX_GUESS_WAIT_MS) {
        guess.answer("busy");
      } else {
        this.#lines.set(group, line);
        this.#clock.after(waitMs, () => this.#serve(group, line));
        return;
      }
      line.shift();
    }
    this.#lines.delete(group);
  }
}

/** A code is read aloud and typed on phones, so case, spaces and hyphens do not count. */
function hashOf(code: string): string {
  return digest("code", code.normalize("NFKC").toLowerCase().replace(/[\s-]/g, ""));
}
