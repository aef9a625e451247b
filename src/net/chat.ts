// What the players of a network game have said, with news of their connection in between.

import type { Clock } from "../engine/clock.ts";
import { MAX_CHAT_LENGTH } from "./limits.ts";
import { messageSchema, textSchema } from "./messages.ts";

const MOST_REMARKS = 50;
/** Chat beyond this rate is dropped, so that a flood cannot bury the game. */
const RATE_LIMIT = { lines: 20, perMs: 10_000 };

export const chatSchema = messageSchema("chat", { text: textSchema(MAX_CHAT_LENGTH) });

/** A line of chat, or without a speaker, a line of news. */
export interface Remark {
  /** Counted from 1 over the whole chat. */
  readonly number: number;
  readonly speaker?: string;
  readonly text: string;
}

/** As much of a typed line as can be sent. */
export function chatText(line: string): string {
  return [...line.trim()].slice(0, MAX_CHAT_LENGTH).join("");
}

export class Chat {
  readonly #clock: Clock;
  readonly #changed: () => void;
  readonly #rates = new Map<string, { since: number; lines: number }>();
  #remarks: Remark[] = [];
  #count = 0;

  constructor(clock: Clock, changed: () => void) {
    this.#clock = clock;
    this.#changed = changed;
  }

  /** The latest few. */
  get remarks(): readonly Remark[] {
    return this.#remarks;
  }

  add(text: string, speaker?: string): void {
    const remark = { number: ++this.#count, speaker, text };
    this.#remarks = [...this.#remarks.slice(1 - MOST_REMARKS), remark];
    this.#changed();
  }

  /** Adds a line from elsewhere, unless its speaker is flooding. */
  receive(text: string, speaker: string): void {
    const now = this.#clock.now();
    const last = this.#rates.get(speaker);
    const rate = last && now - last.since <= RATE_LIMIT.perMs ? last : { since: now, lines: 0 };
    this.#rates.set(speaker, rate);
    if (++rate.lines <= RATE_LIMIT.lines) this.add(text, speaker);
  }

  forgetNews(): void {
    this.#remarks = this.#remarks.filter(({ speaker }) => speaker !== undefined);
  }
}
