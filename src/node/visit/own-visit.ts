// The visit of whoever ran the command: on the process's own terminal, with their files and network.

import { resolve } from "node:path";
import type { Visit } from "../../app/visit.ts";
import { toAscii } from "../../ui/ascii.ts";
import { dataFolder, storeFolders } from "../data-folder.ts";
import { beforeExit, exitBySignal, writeError } from "../exit.ts";
import { readUserFile } from "../files.ts";
import { clearLeftovers } from "../leftovers.ts";
import { colorDepthOf, hasTerminal, speaksUtf8, standInOf } from "./capabilities.ts";
import { watchJobControl } from "./job-control.ts";
import { streamVisit } from "./stream-visit.ts";

export interface TerminalChoice {
  readonly plain?: boolean;
  readonly spoken?: boolean;
  readonly ascii?: boolean;
  readonly noMouse?: boolean;
}

/** Full screen where there is a terminal and nobody asked for less; otherwise plain. */
export async function runOwnVisit(
  { plain = false, spoken = false, ascii = false, noMouse = false }: TerminalChoice,
  task: (visit: Visit) => Promise<void>,
): Promise<void> {
  const { stdin, stdout, env, platform } = process;
  const standIn = ascii ? toAscii : standInOf(stdout, env);
  const screen =
    plain || spoken || !hasTerminal()
      ? undefined
      : {
          standIn: speaksUtf8(env, platform) ? standIn : toAscii,
          colorDepth: colorDepthOf(stdout, env),
          usesMouse: !noMouse,
          watchJobControl: platform === "win32" ? undefined : watchJobControl,
        };
  const visit = streamVisit({
    streams: { input: stdin, output: stdout, writeAside: writeError },
    dataFolder: dataFolder(),
    screen,
    spoken,
    standIn,
    piped: !stdin.isTTY,
    files: {
      read: readUserFile,
      fullName: (name) => resolve(name),
      write: async (...args) => (await import("../write-user-file.ts")).writeUserFile(...args),
    },
    hasNetwork: true,
    openBot: async (...args) => (await import("./outside-bot.ts")).openOutsideBot(...args),
  });
  // Last of all, where it delays no frame, and our own writing is done.
  beforeExit(() => {
    for (const folder of storeFolders(dataFolder())) clearLeftovers(folder);
  });
  beforeExit(() => visit.lifetime.end({ why: "interrupted" }));

  const ending = await visit.lifetime.run(() => task(visit));
  if (ending.why === "fault") throw ending.error;
  if (ending.why === "interrupted") exitBySignal("SIGINT");
  if (ending.why === "disconnected") exitBySignal("SIGHUP");
}
