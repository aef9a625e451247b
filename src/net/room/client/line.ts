// One connection to a room: it pairs requests with their answers, and notices silence.

import * as v from "valibot";
import type { Cancel, Clock } from "../../../engine/clock.ts";
import { PING_MS, SILENCE_MS } from "../../limits.ts";
import { isLongerThan, MAX_REQUEST_BYTES } from "../limits.ts";
import { type News, newsSchema } from "../news.ts";
import { CAUSES, Refusal } from "../refusal.ts";
import { anyRequestSchema, type RequestToSend } from "../requests.ts";
import type { Wire } from "../wire.ts";

/** Long, since a room slows whoever asks too much. */
const ANSWER_MS = 60_000;

/** The part of a visit's `Lifetime` under which a client runs. */
export interface Span {
  readonly clock: Clock;
  readonly signal: AbortSignal;
  guard(action: () => void): void;
  watch(task: Promise<unknown>): void;
}

/** Stands for the answer that a lost connection never brought. The room may have done as asked. */
export class Unanswered extends Refusal {
  constructor(reason = "The connection to the room was lost.") {
    super("closing", reason);
  }
}

/** Undefined once the request is done. */
export type Answer = Refusal | undefined;

interface LineListener {
  heard(news: News): void;
  /** Not called after `close`. */
  lost(): void;
}

/** A cause that only a later version knows is taken for the mildest. */
export function refusalOf({ cause, reason }: { cause: string; reason: string }): Refusal {
  return new Refusal(CAUSES.find((known) => known === cause) ?? "not-now", reason);
}

export class Line {
  readonly #wire: Wire;
  readonly #span: Span;
  readonly #listener: LineListener;
  /** By ref, the oldest first. */
  readonly #waiting = new Map<number, { askedAtBeat: number; answered(answer: Answer): void }>();
  #lastRef = 0;
  /** Counted, not timed: a page that was put away hears nothing, and its timers stand still too. */
  #beats = 0;
  #heardAtBeat = 0;
  #stopBeating: Cancel | undefined;
  #isOpen = true;

  constructor(wire: Wire, span: Span, listener: LineListener) {
    this.#wire = wire;
    this.#span = span;
    this.#listener = listener;
    wire.listen({
      received: (message) => span.guard(() => this.#receive(message)),
      closed: () => span.guard(() => this.#lose()),
    });
  }

  /** `answered` is called once. What the room would take for nonsense is refused here, unsent. */
  ask(request: RequestToSend, answered: (answer: Answer) => void): void {
    const ref = ++this.#lastRef;
    const message = JSON.stringify({ ...request, ref });
    const refusal = this.#isOpen ? faultIn(request, message) : new Unanswered();
    if (refusal) {
      answered(refusal);
      return;
    }
    this.#waiting.set(ref, { askedAtBeat: this.#beats, answered });
    this.#wire.send(message);
  }

  /** From now on, a room that falls silent, or leaves a request unanswered, counts as lost. */
  watchForSilence(): void {
    this.#stopBeating = this.#span.clock.after(PING_MS, () => {
      const [oldest] = this.#waiting.values();
      const isStuck = oldest !== undefined && this.#msSince(oldest.askedAtBeat) >= ANSWER_MS;
      if (isStuck || this.#msSince(this.#heardAtBeat) >= SILENCE_MS) return this.#lose();
      this.#beats++;
      this.#wire.send(JSON.stringify({ type: "ping" }));
      this.watchForSilence();
    });
  }

  close(answer: Refusal = new Unanswered()): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#stopBeating?.();
    this.#wire.close();
    const waiting = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const { answered } of waiting) answered(answer);
  }

  #msSince(beat: number): number {
    return (this.#beats - beat) * PING_MS;
  }

  #lose(): void {
    if (!this.#isOpen) return;
    this.close();
    this.#listener.lost();
  }

  #receive(message: string): void {
    if (!this.#isOpen) return;
    this.#heardAtBeat = this.#beats;
    const news = readNews(message);
    if (!news) return;
    if (news.type === "done") this.#answer(news.ref, undefined);
    else if (news.type !== "refused" || news.ref === undefined) this.#listener.heard(news);
    else this.#answer(news.ref, refusalOf(news));
  }

  #answer(ref: number, answer: Answer): void {
    const request = this.#waiting.get(ref);
    this.#waiting.delete(ref);
    request?.answered(answer);
  }
}

/** Undefined for what this version does not know, which a later room may well send. */
function readNews(message: string): News | undefined {
  try {
    return v.parse(newsSchema, JSON.parse(message));
  } catch {
    return undefined;
  }
}

function faultIn(request: RequestToSend, message: string): Refusal | undefined {
  if (isLongerThan(MAX_REQUEST_BYTES, message)) {
    return new Refusal("limit", `A room takes at most ${MAX_REQUEST_BYTES / 1024} KiB at once.`);
  }
  const [issue] = v.safeParse(anyRequestSchema, request, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const field = v.getDotPath(issue);
  const cause = field === "name" || field === "code" ? field : "limit";
  return new Refusal(cause, `That ${field} is empty, or more than a room takes.`);
}
