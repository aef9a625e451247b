// A visit over any pair of streams. A process can hold any number of them.

import { openVisit, type Visit, type VisitOptions } from "../../app/visit.ts";
import type { Network } from "../../net/connection.ts";
import { Lifetime } from "../../ui/lifetime.ts";
import { FileStorage } from "../file-storage.ts";
import { nodeMachine, systemClock } from "../machine.ts";
import { openTerminal, type TerminalOptions } from "./stream-terminal.ts";

export interface StreamVisitOptions
  extends TerminalOptions,
    Pick<VisitOptions, "piped" | "files" | "openBot"> {
  readonly dataFolder: string;
  /** Whether its games may listen on ports and call other machines. */
  readonly hasNetwork?: boolean;
}

/** Run something under its `lifetime`, which then says how the visit ended. */
export function streamVisit(options: StreamVisitOptions): Visit {
  const { piped, files, openBot } = options;
  const lifetime = new Lifetime(systemClock);
  const loadNetwork = async (): Promise<Network> =>
    (await import("../network.ts")).networkFor(lifetime);
  const visit: Visit = openVisit({
    ...openTerminal(options, lifetime).voice,
    machine: nodeMachine,
    lifetime,
    storage: new FileStorage(options.dataFolder, (error) => visit.data.failedToSave(error)),
    piped,
    files,
    openBot,
    loadNetwork: options.hasNetwork ? loadNetwork : undefined,
  });
  return visit;
}
