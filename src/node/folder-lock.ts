// Keeps two processes out of one folder. The lock is a local socket, because the system lets go of
// one however its process ends, where a lock file would outlive SIGKILL.

import { createHash } from "node:crypto";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { codeOf } from "./system-error.ts";

type Purpose = "tournament" | "room";

/** Elsewhere a socket has a file, which stays behind with nobody to answer at it. */
const HAS_FILELESS_SOCKETS = process.platform === "linux" || process.platform === "win32";

/** Where whoever has the folder can be called. Any user of this machine may call there. */
export function lockAddress(folder: string, purpose: Purpose): string {
  const digest = createHash("sha256").update(fs.realpathSync(folder)).digest("hex");
  const name = `parlor-${purpose}-${digest.slice(0, 12)}`;
  if (!HAS_FILELESS_SOCKETS) return path.join(os.tmpdir(), name);
  return process.platform === "linux" ? `\0${name}` : `\\\\?\\pipe\\${name}`;
}

/** False if another process has the folder. Otherwise it is ours until this process ends. */
export async function lockFolder(
  folder: string,
  purpose: Purpose,
  called = (socket: net.Socket): void => void socket.destroy(),
): Promise<boolean> {
  const address = lockAddress(folder, purpose);
  if (!HAS_FILELESS_SOCKETS) {
    if (await isAnswered(address)) return false;
    fs.rmSync(address, { force: true });
  }
  // Where sockets are forbidden altogether, the work goes on without a lock.
  return new Promise((resolve) => {
    net
      .createServer(called)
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
