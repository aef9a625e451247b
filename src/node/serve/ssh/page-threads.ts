// Games for one run in threads of their own, so that no bot, board or fault of one SSH visitor's
// holds up the room or another visitor.

import { Worker } from "node:worker_threads";
import { Problem } from "../../../engine/problem.ts";
import type { InputEvent } from "../../../ui/input.ts";
import type { Lifetime } from "../../../ui/lifetime.ts";
import type { Environment } from "../../visit/capabilities.ts";
import type { StreamTerminal } from "../../visit/stream-terminal.ts";
import { MAX_THREADS, THREAD_MEMORY_MIB } from "./limits.ts";
import type { FromPage, PageJob, ToPage } from "./page-messages.ts";

/** How long a thread has to save its game, once it has been told to end. */
const GRACE_MS = 5000;
const YOUNG_MEMORY_MIB = 4;

/** The visit for which a page is run. */
export interface PageOwner {
  readonly terminal: StreamTerminal;
  readonly lifetime: Lifetime;
  readonly env: Environment;
  readonly folder: string;
}

export class PageThreads {
  readonly #log: (line: string) => void;
  #running = 0;

  constructor(log: (line: string) => void) {
    this.#log = log;
  }

  /** Settles once the thread has ended, however the page was left. */
  async open(page: string, owner: PageOwner): Promise<void> {
    if (this.#running >= MAX_THREADS) {
      throw new Problem(
        `${MAX_THREADS} people are playing alone on this server, which is its limit. Try again soon, or come into the Room.`,
      );
    }
    const thread = new PageThread(page, owner);
    this.#running++;
    const fault = await thread.ended;
    this.#running--;
    if (fault === undefined) return;
    this.#log(`An SSH visitor's ${page} failed: ${fault}`);
    throw new Problem(`${page} has stopped, through a fault in Parlor. Look under Continue.`);
  }
}

class PageThread {
  /** Gives what went wrong, if anything did. */
  readonly ended: Promise<string | undefined>;
  readonly #owner: PageOwner;
  readonly #worker: Worker;
  /** Input for the menu: what the page did not use, and then what came after it was told to end. */
  readonly #unused: InputEvent[] = [];
  readonly #late: InputEvent[] = [];
  #grace: NodeJS.Timeout | undefined;
  #fault: string | undefined;

  constructor(page: string, owner: PageOwner) {
    const { terminal, lifetime, env, folder } = owner;
    const screen = terminal.full?.screen;
    const job: PageJob = { page, folder, screen: screen && { size: screen.size(), env } };
    this.#owner = owner;
    this.#worker = new Worker(import.meta.filename, {
      workerData: job,
      env: { PARLOR_THREAD: "ssh-page" },
      resourceLimits: {
        maxOldGenerationSizeMb: THREAD_MEMORY_MIB,
        maxYoungGenerationSizeMb: YOUNG_MEMORY_MIB,
      },
    });
    this.#worker.on("message", (message: FromPage) => this.#hear(message));
    this.#worker.on("error", (error) => {
      this.#fault = error.stack ?? error.message;
    });
    const takeBack = screen?.stage.lend({
      input: (event) =>
        this.#grace ? this.#late.push(event) : this.#post({ type: "input", event }),
      repaint: () => this.#post({ type: "repaint", size: screen.size() }),
    });
    const stopWatchingEnd = lifetime.atEnd(() => this.#end());
    this.ended = new Promise((resolve) => {
      this.#worker.on("exit", () => {
        clearTimeout(this.#grace);
        stopWatchingEnd();
        takeBack?.();
        for (const event of [...this.#unused, ...this.#late]) screen?.stage.input(event);
        resolve(this.#fault);
      });
    });
  }

  #hear(message: FromPage): void {
    if (message.type === "closed") {
      this.#fault = message.fault;
      this.#end();
    } else if (message.type === "unused") this.#unused.push(message.event);
    else this.#owner.lifetime.guard(() => this.#relay(message));
  }

  #relay({ type, text }: Extract<FromPage, { text: string }>): void {
    const { lines, full } = this.#owner.terminal;
    if (type === "write") (full?.screen ?? lines).write(text);
    else if (type === "remark") lines.remark(text);
    else if (type === "ask") this.#owner.lifetime.watch(this.#ask(text));
    else full?.around[type](text);
  }

  async #ask(prompt: string): Promise<void> {
    const { lines } = this.#owner.terminal;
    const line = await lines.ask(prompt);
    this.#post({ type: "answer", line, isLast: lines.ended });
  }

  #end(): void {
    if (this.#grace) return;
    this.#post({ type: "end" });
    this.#grace = setTimeout(() => void this.#worker.terminate(), GRACE_MS);
  }

  #post(message: ToPage): void {
    this.#worker.postMessage(message);
  }
}
