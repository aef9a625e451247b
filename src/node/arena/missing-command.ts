// Tells a command that the shell could not run from a program that ran and failed.

import { existsSync } from "node:fs";
import { resolve } from "node:path";

type Environment = Readonly<Record<string, string | undefined>>;

/** 9009 comes from a batch file, and from the stub that Windows has in place of Python. */
const CANNOT_RUN = [126, 127, 9009];
const CMD_BUILT_INS = /^(call|cd|chdir|echo|exit|for|if|path|pushd|set|setlocal|start|type)$/i;

export function isMissingCommand(
  command: string,
  status: number | null,
  { platform, env }: { platform: string; env: Environment } = process,
  cwd = ".",
): boolean {
  if (status !== null && CANNOT_RUN.includes(status)) return true;
  // cmd.exe exits with 1, as a program that crashes does, so we look for the program as it would.
  return platform === "win32" && status === 1 && !cmdMayFind(command, env, cwd);
}

function cmdMayFind(
  command: string,
  { PATH = "", PATHEXT = "" }: Environment,
  cwd: string,
): boolean {
  const [, quoted, bare] = /^[\s@(]*(?:"([^"]+)"|([^\s&|<>]+))/.exec(command) ?? [];
  const program = quoted ?? bare;
  // Only the shell knows what a variable or an escape stands for.
  if (!program || /[%^"]/.test(program) || CMD_BUILT_INS.test(program)) return true;
  const folders = [".", ...PATH.replaceAll('"', "").split(";")];
  const endings = ["", ...PATHEXT.split(";")];
  return folders.some((folder) =>
    endings.some((end) => existsSync(resolve(cwd, folder, program + end))),
  );
}
