import { Problem } from "../engine/problem.ts";
import type { Front } from "../games/play.ts";
import type { Services } from "../games/services.ts";
import type { Host } from "./host.ts";
import { DataFolder } from "./store/data-folder.ts";
import { Saves } from "./store/saves.ts";
import { Scores } from "./store/scores.ts";

/** The running program: a host, a way to face the player, and their data. */
export interface Parlor {
  readonly host: Host;
  readonly front: Front;
  readonly services: Services;
  readonly data: DataFolder;
  readonly saves: Saves;
  readonly scores: Scores;
  /** Tells the player of a `Problem` and carries on. Any other error is thrown again. */
  mention(error: unknown): undefined;
}

export function openParlor(host: Host, front: Front): Parlor {
  const data = new DataFolder(host);
  const services: Services = {
    clock: host.clock,
    notify: host.notify,
    secureBytes: host.secureBytes,
    loadNetwork: host.loadNetwork,
    async readText(name, encoding) {
      const { readTextFile } = await import("./files/text-file.ts");
      return readTextFile(host, name, encoding);
    },
  };
  const mention = (error: unknown): undefined => {
    if (!(error instanceof Problem)) throw error;
    host.notify(error.message);
  };
  return {
    host,
    front,
    services,
    data,
    saves: new Saves(data, host),
    scores: new Scores(data),
    mention,
  };
}
