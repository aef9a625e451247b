import { Problem } from "../engine/problem.ts";
import type { Terminal } from "../kit/play.ts";
import type { Services } from "../kit/services.ts";
import { Settings } from "../kit/settings.ts";
import type { Host } from "./host.ts";
import { DataFolder } from "./store/data-folder.ts";
import { Saves } from "./store/saves.ts";
import { Scores } from "./store/scores.ts";

/** The running program: a host, a way to face the player, and their data. */
export interface Parlor {
  readonly host: Host;
  readonly front: Terminal;
  readonly services: Services;
  readonly data: DataFolder;
  readonly saves: Saves;
  readonly scores: Scores;
  /** The same settings, with each file that has been read named so that it is found from anywhere. */
  anchored(settings: Settings): Settings;
  /** Tells the player of a `Problem` and carries on. Any other error is thrown again. */
  mention(error: unknown): undefined;
}

export function openParlor(host: Host, front: Terminal): Parlor {
  const data = new DataFolder(host);
  const fullNames = new Map<string, string>();
  const services: Services = {
    clock: host.clock,
    notify: host.notify,
    beforeExit: host.beforeExit,
    secureBytes: host.secureBytes,
    loadNetwork: host.loadNetwork,
    async readText(name, encoding) {
      const { readTextFile } = await import("./files/text-file.ts");
      const file = await readTextFile(host, name, encoding);
      fullNames.set(name, host.fullName?.(name) ?? name);
      return file;
    },
  };
  const anchored = ({ given }: Settings): Settings =>
    new Settings(
      Object.fromEntries(
        Object.entries(given).map(([flag, text]) => [flag, fullNames.get(text) ?? text]),
      ),
    );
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
    anchored,
    mention,
  };
}
