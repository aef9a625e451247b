// A stay in a room, over as many connections as it takes. Every way in uses this one client.

import type { Cancel } from "../../../engine/clock.ts";
import { Problem } from "../../../engine/problem.ts";
import { PROTOCOL_VERSION } from "../limits.ts";
import type { News } from "../news.ts";
import { Refusal } from "../refusal.ts";
import type { Hello, RequestToSend } from "../requests.ts";
import type { Door } from "../wire.ts";
import { type Answer, Line, refusalOf, type Span, Unanswered } from "./line.ts";
import { RoomState } from "./room-state.ts";

/** Waits between tries to get back in. The last is repeated. */
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const DIAL_MS = 10_000;
/** Long, since a room slows whoever guesses at its code. */
const HELLO_MS = 60_000;
/** Anyone but a display gives up after this long without the room. */
export const PATIENCE_MS = 5 * 60_000;

export interface ClientOptions {
  readonly door: Door;
  readonly lifetime: Span;
  readonly role?: Hello["role"];
  /** Without one, and unless the door vouches for it, the client is a guest. */
  readonly token?: string;
}

/** What a client says of itself. Whatever is left out is taken from the door. */
export type Introduction = Partial<Pick<Hello, "name" | "code" | "takeOver">>;

export type Connection = "outside" | "connected" | "reconnecting" | "ended";

/** The type of the news that has just been taken in, or else a change of `connection`. */
export type Change = News["type"] | "connection";

export class RoomClient {
  readonly state: RoomState;
  readonly #options: ClientOptions;
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #closing = new AbortController();
  #connection: Connection = "outside";
  #ending: Refusal | undefined;
  #line: Line | undefined;
  #code: string | undefined;
  #stopWaiting: Cancel | undefined;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.state = new RoomState(options.lifetime.clock);
    const { signal } = this.#closing;
    options.lifetime.signal.addEventListener("abort", () => this.close(), { signal });
  }

  get connection(): Connection {
    return this.#connection;
  }

  /** Why the stay has ended, unless it was by `close`. */
  get ending(): Refusal | undefined {
    return this.#ending;
  }

  get role(): Hello["role"] {
    return this.#options.role ?? "person";
  }

  /** The code with which the client got in, if it gave one, or that which has taken its place. */
  get code(): string | undefined {
    return this.#code;
  }

  now(): number {
    return this.#options.lifetime.clock.now();
  }

  /**
   * Resolves once the room has told all that it has to tell. Throws a `Refusal`, as for a wrong
   * code or a name in use, or a `Problem` if there is no room. Either way it may be tried again.
   */
  async enter(introduction: Introduction = {}): Promise<void> {
    const { door } = this.#options;
    const { name = door.name, code = door.code, takeOver } = introduction;
    this.#code = code;
    await this.#connect({ name, code, takeOver });
  }

  /** Never rejects. Any news that the request causes is in `state` before it is answered. */
  ask(request: RequestToSend): Promise<Answer> {
    return new Promise((resolve) => {
      if (this.#line && this.#connection === "connected") this.#line.ask(request, resolve);
      else resolve(this.#ending ?? new Unanswered("The room cannot be reached just now."));
    });
  }

  listen(listener: (change: Change) => void): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with true once `isSo` holds, or with false if the stay ends first. */
  until(isSo: () => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const check = (): void => {
        const holds = isSo();
        if (!holds && this.#connection !== "ended") return;
        stop();
        resolve(holds);
      };
      const stop = this.listen(check);
      check();
    });
  }

  /** For a task that nobody awaits. If it rejects, the visit ends. */
  watch(task: Promise<unknown>): void {
    this.#options.lifetime.watch(task);
  }

  /** Hangs up for good. Without a `leave` first, the room keeps any seat for a while. */
  close(ending?: Refusal): void {
    if (this.#connection === "ended") return;
    this.#ending = ending;
    this.#connection = "ended";
    this.#closing.abort();
    this.#stopWaiting?.();
    this.#line?.close(ending);
    this.#tell("connection");
    this.#listeners.clear();
  }

  async #connect(introduction: Introduction): Promise<void> {
    const { door, lifetime, role, token } = this.#options;
    const line = await this.#dial();
    this.#line = line;
    await new Promise<void>((resolve, reject) => {
      const silent = new Unanswered(`The room at ${door.address} does not answer.`);
      const stopTimer = lifetime.clock.after(HELLO_MS, () => line.close(silent));
      const version = PROTOCOL_VERSION;
      line.ask({ type: "hello", version, role, token, ...introduction }, (refusal) => {
        stopTimer();
        if (refusal) {
          line.close();
          return reject(refusal);
        }
        line.watchForSilence();
        this.#become("connected");
        resolve();
      });
    });
  }

  async #dial(): Promise<Line> {
    const { door, lifetime } = this.#options;
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const stopTimer = lifetime.clock.after(DIAL_MS, abort);
    this.#closing.signal.addEventListener("abort", abort);
    try {
      const line: Line = new Line(await door.dial(attempt.signal), lifetime, {
        heard: (news) => this.#hear(news, line),
        lost: () => this.#lose(),
      });
      if (this.#connection === "ended") line.close();
      return line;
    } catch (error) {
      if (!attempt.signal.aborted) throw error;
      throw new Problem(`Nothing answers at ${door.address}. Check the address and the network.`);
    } finally {
      stopTimer();
      this.#closing.signal.removeEventListener("abort", abort);
    }
  }

  #hear(news: News, line: Line): void {
    if (news.type === "welcome") this.#code &&= news.invitation?.code ?? this.#code;
    if (news.type === "bye") {
      const refusal = refusalOf(news);
      if (!news.mayReturn && this.#connection !== "outside") this.close(refusal);
      // What was asked meanwhile has not been refused, and may be asked again on returning.
      line.close(this.#connection === "connected" ? new Unanswered(news.reason) : refusal);
      this.#lose();
    } else if (!this.state.take(news)) {
      // The room tells everything again after the next hello.
      line.close();
      this.#lose();
    } else if (news.type !== "pong") {
      this.#tell(news.type);
    }
  }

  /** A line that is lost before it is welcomed is a failed try, which its caller hears of. */
  #lose(): void {
    if (this.#connection !== "connected") return;
    this.#retry(0, this.now());
    this.#become("reconnecting");
  }

  #retry(tries: number, since: number): void {
    const { door, lifetime, role } = this.#options;
    const failed = (error: unknown): void => {
      if (!(error instanceof Problem)) throw error;
      if (this.#connection !== "reconnecting") return;
      if (error instanceof Refusal && !isPassing(error)) this.close(error);
      else if (role === "display" || this.now() - since < PATIENCE_MS)
        this.#retry(tries + 1, since);
      else this.close(new Refusal("closing", `The room at ${door.address} has not come back.`));
    };
    const wait = RETRY_MS[Math.min(tries, RETRY_MS.length - 1)] ?? 0;
    this.#stopWaiting = lifetime.clock.after(wait, () => {
      const name = role === "display" ? undefined : this.state.name;
      this.#connect({ name, code: this.#code }).catch((error: unknown) =>
        lifetime.guard(() => failed(error)),
      );
    });
  }

  #become(connection: Connection): void {
    this.#connection = connection;
    this.#tell("connection");
  }

  #tell(change: Change): void {
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener(change);
    }
  }
}

function isPassing({ about }: Refusal): boolean {
  return ["closing", "guessing", "limit", "not-now"].includes(about);
}
