// One SSH visitor's stay. It is lent a folder and the room, and no files, network or programs.

import { openPage, ROOM, runLauncher } from "../../../app/launcher/launcher.ts";
import { openPlainPage, runPlainLauncher } from "../../../app/launcher/plain-launcher.ts";
import { openVisit, type Visit } from "../../../app/visit.ts";
import { Allowance } from "../../../net/room/server/allowance.ts";
import type { Arrival } from "../../../net/room/server/ports.ts";
import type { Room } from "../../../net/room/server/room.ts";
import type { Door } from "../../../net/room/wire.ts";
import { wirePair } from "../../../net/room/wire-pair.ts";
import { Lifetime } from "../../../ui/lifetime.ts";
import { nodeMachine, systemClock } from "../../machine.ts";
import type { Environment } from "../../visit/capabilities.ts";
import type { ScreenOptions } from "../../visit/stream-screen.ts";
import { openTerminal } from "../../visit/stream-terminal.ts";
import type { ChannelStreams } from "./channel-streams.ts";
import { pacedInput } from "./input-pace.ts";
import { IDLE_MS, MAX_STORED_BYTES, MAX_UNSENT_BYTES, TYPED_BYTES } from "./limits.ts";
import { lookOf } from "./look.ts";
import type { PageThreads } from "./page-threads.ts";
import { RationedStorage } from "./rationed-storage.ts";
import type { Visitor } from "./sign-in.ts";
import type { VisitorFolder } from "./visitor-folders.ts";

const WATCH_MS = 5000;
const TOO_FAST = "Keys came faster than anyone types, so the server hung up.";
const AT_A_TABLE = "Your key was already at a table. Room leads to it.";

export interface Caller extends Visitor {
  readonly address: string;
  readonly streams: ChannelStreams;
  /** Without one, as under `ssh -T`, the visit is in sentences for a screen reader. */
  readonly hasTerminal: boolean;
  readonly env: Environment;
}

interface Lent {
  readonly room: Room;
  readonly threads: PageThreads;
  readonly folder: VisitorFolder;
}

export class SshVisit {
  readonly key: string | undefined;
  /** As the room knows this visit. */
  readonly arrival: Arrival;
  /** Gives an exit status once its games are saved, or rejects with its fault. */
  readonly ended: Promise<number>;
  readonly #caller: Caller;
  readonly #lent: Lent;
  readonly #lifetime = new Lifetime(systemClock);
  /** The page that is open in a thread, or the last that was. */
  #page: Promise<void> | undefined;
  #lastWords: string | undefined;

  constructor(caller: Caller, lent: Lent) {
    this.key = caller.key;
    const vouched = { key: caller.key, codeEdition: lent.room.gate.edition };
    this.arrival = { address: caller.address, vouched };
    this.#caller = caller;
    this.#lent = lent;
    this.ended = this.#run();
  }

  dismiss(reason: string): void {
    this.#lastWords ??= reason;
    this.#lifetime.end({ why: "left" });
  }

  async #run(): Promise<number> {
    const visit = this.#open();
    this.#watchLimits();
    const ending = await this.#lifetime.run(() => {
      const { whyNotKept } = this.#lent.folder;
      if (whyNotKept) visit.notify(whyNotKept);
      return this.#lead(visit);
    });
    // Its failure has been told already, or is of no interest now.
    await this.#page?.catch(() => {});
    if (ending.why === "fault") throw ending.error;
    if (this.#lastWords === undefined) return 0;
    this.#caller.streams.writeAside(`${this.#lastWords}\n`);
    return 1;
  }

  /** A place that is in use may be another window's, or that of a line not yet known to be dead. */
  async #lead(visit: Visit): Promise<void> {
    const { terminal } = visit;
    const place = this.key === undefined ? undefined : this.#lent.room.placeOf(this.key);
    if (place === "in use") visit.notify(AT_A_TABLE);
    if (terminal.kind === "plain") {
      if (place === "kept") await openPlainPage(visit, ROOM);
      return runPlainLauncher(visit);
    }
    if (place === "kept") await openPage(visit, terminal.stage, ROOM);
    return runLauncher(visit, terminal.stage, true);
  }

  #open(): Visit {
    const { streams, hasTerminal, env } = this.#caller;
    const { threads, folder } = this.#lent;
    const lifetime = this.#lifetime;
    const pace: ScreenOptions["pace"] = (deliver) =>
      pacedInput(deliver, lifetime.clock, () => this.dismiss(TOO_FAST));
    const screen = hasTerminal ? { ...lookOf(env), pace } : undefined;
    const terminal = openTerminal({ streams, screen, spoken: true }, lifetime);
    const visit: Visit = openVisit({
      ...terminal.voice,
      machine: nodeMachine,
      lifetime,
      storage: new RationedStorage(folder.path, MAX_STORED_BYTES, (error) =>
        visit.data.failedToSave(error),
      ),
      piped: false,
      isRemote: true,
      door: this.#door(),
      openApart: (page) => {
        this.#page = threads.open(page, { terminal, lifetime, env, folder: folder.path });
        return this.#page;
      },
    });
    return visit;
  }

  #door(): Door {
    return {
      address: "this server",
      isVouched: true,
      suggestedName: this.#caller.username,
      dial: async () => {
        const [ours, theirs] = wirePair((error) => this.#lifetime.fail(error));
        this.#lent.room.accept(theirs, this.arrival);
        return ours;
      },
    };
  }

  #watchLimits(): void {
    const { streams } = this.#caller;
    const { clock } = this.#lifetime;
    const typed = new Allowance(systemClock, TYPED_BYTES);
    let typedAt = clock.now();
    streams.onTyped((bytes) => {
      typedAt = clock.now();
      typed.spend(bytes);
      if (typed.waitMs() > 0) this.dismiss(TOO_FAST);
    });
    const watch = (): void => {
      clock.after(WATCH_MS, watch);
      if (clock.now() - typedAt > IDLE_MS)
        this.dismiss("No key came for an hour, so the server hung up.");
      if (streams.output.writableLength > MAX_UNSENT_BYTES)
        this.#lifetime.end({ why: "disconnected" });
    };
    watch();
  }
}
