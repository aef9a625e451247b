// The room's part of the data folder.

import fs from "node:fs";
import path from "node:path";
import { Problem } from "../../engine/problem.ts";
import type { RoomStore } from "../../net/room/server/ports.ts";
import { dataFolder } from "../data-folder.ts";
import { FileStorage, makeFolder } from "../file-storage.ts";
import { clearLeftovers } from "../leftovers.ts";
import { explain } from "../system-error.ts";

const OWNER_ONLY = 0o700;

export function roomFolder(): string {
  return path.resolve(dataFolder(), "room");
}

/** It holds the code, the host key and hidden fleets, so other users of this machine are kept out. */
export function makeRoomFolder(folder: string): void {
  try {
    makeFolder(folder);
    if (!fs.statSync(folder).isDirectory()) throw new Error("it is not a folder");
    if ((fs.statSync(folder).mode & 0o077) !== 0) fs.chmodSync(folder, OWNER_ONLY);
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw cannotKeep(folder, error);
  }
}

export function cannotKeep(folder: string, error: unknown): Problem {
  const reason = explain(error).replace(` (${folder})`, "");
  return new Problem(
    `Cannot keep the room in ${folder}: ${reason}.\nSet PARLOR_HOME to a folder that you can write to.`,
  );
}

/** For whoever has locked the folder. `failed` hears of a change that did not reach the disk. */
export function openRoomStore(folder: string, failed: (error: Error) => void): RoomStore {
  clearLeftovers(folder);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) clearLeftovers(path.join(folder, entry.name));
  }
  const files = new FileStorage(folder, failed);
  return {
    // Drafts and spares end in a tilde.
    list: (within) => files.list(within).filter((name) => !name.endsWith("~")),
    read: (file) => files.read(file),
    write: (file, text) => files.write(file, text),
    appendLine: (file, line) => files.appendLine(file, line),
    readLines: (file) => files.readLines(file),
    remove: (file) => files.remove(file),
  };
}
