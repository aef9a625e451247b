// The visit of whoever ran the command: on the process's own terminal, with their files and network.

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Visit } from "../../app/visit.ts";
import { beforeExit, exitBySignal, writeError } from "../exit.ts";
import { readUserFile } from "../files.ts";
import { colorDepthOf, hasTerminal, speaksUtf8 } from "./capabilities.ts";
import { watchJobControl } from "./job-control.ts";
import { streamVisit } from "./stream-visit.ts";

export interface TerminalChoice {
  readonly plain?: boolean;
  readonly ascii?: boolean;
}

/** Full screen where there is a terminal and nobody asked for less; otherwise plain. */
export async function runOwnVisit(
  { plain = false, ascii = false }: TerminalChoice,
  task: (visit: Visit) => Promise<void>,
): Promise<void> {
  const { stdin, stdout, env, platform } = process;
  const screen =
    plain || !hasTerminal()
      ? undefined
      : {
          ascii: ascii || !speaksUtf8(env, platform),
          colorDepth: colorDepthOf(stdout, env),
          usesMouse: true,
          watchJobControl: platform === "win32" ? undefined : watchJobControl,
        };
  const visit = streamVisit({
    streams: { input: stdin, output: stdout, writeAside: writeError },
    dataFolder: env.PARLOR_HOME || usualDataFolder(),
    screen,
    ascii,
    piped: !stdin.isTTY,
    files: {
      read: readUserFile,
      fullName: (name) => resolve(name),
      write: async (...args) => (await import("../write-user-file.ts")).writeUserFile(...args),
    },
    hasNetwork: true,
  });
  beforeExit(() => visit.lifetime.end({ why: "interrupted" }));

  const ending = await visit.lifetime.run(() => task(visit));
  if (ending.why === "fault") throw ending.error;
  if (ending.why === "interrupted") exitBySignal("SIGINT");
  if (ending.why === "disconnected") exitBySignal("SIGHUP");
}

function usualDataFolder(): string {
  const { platform, env } = process;
  const home = homedir();
  if (platform === "darwin") return join(home, "Library", "Application Support", "parlor");
  if (platform !== "win32")
    return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "parlor");
  return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "parlor", "Data");
}
