// Keeps two runs out of one folder. The lock is a local socket, because the system lets go of one
// however its process ends, where a lock file would outlive SIGKILL.

import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { codeOf } from "../system-error.ts";
import { digestOf } from "./fingerprint.ts";

/** False if another process has the folder. Otherwise it is ours until this process ends. */
export async function lockFolder(folder: string): Promise<boolean> {
  const name = `parlor-tournament-${digestOf(fs.realpathSync(folder))}`;
  if (process.platform === "linux") return listen(`\0${name}`);
  if (process.platform === "win32") return listen(`\\\\?\\pipe\\${name}`);
  // Elsewhere a socket has a file, which stays behind with nobody to answer at it.
  const file = path.join(os.tmpdir(), name);
  if (await isAnswered(file)) return false;
  fs.rmSync(file, { force: true });
  return listen(file);
}

/** Where sockets are forbidden altogether, the tournament goes on without a lock. */
function listen(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    net
      .createServer((socket) => socket.destroy())
      .on("error", (error) => resolve(codeOf(error) !== "EADDRINUSE"))
      .listen(address, () => resolve(true))
      .unref();
  });
}

function isAnswered(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    net.connect(address, () => resolve(true)).on("error", () => resolve(false));
  });
}
