// Where the data folder is, and which parts of it Parlor writes. The rest is the player's to use.

import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { REMEMBERED_FOLDER } from "../app/store/remembered-files.ts";
import { SCORES_PATH } from "../app/store/scores.ts";

export function dataFolder(): string {
  const { platform, env } = process;
  if (env.PARLOR_HOME) return env.PARLOR_HOME;
  const home = homedir();
  if (platform === "darwin") return join(home, "Library", "Application Support", "parlor");
  if (platform !== "win32")
    return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "parlor");
  return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "parlor", "Data");
}

export function scoresFile(root: string): string {
  return join(root, SCORES_PATH);
}

/** The folders in which every file is Parlor's. */
export function storeFolders(root: string): string[] {
  const byGame = ["records", "games"].flatMap((name) => entriesOf(join(root, name)));
  return [
    ...["saves", "settings", "identities", REMEMBERED_FOLDER].map((name) => join(root, name)),
    ...byGame,
  ];
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isFile())
      .map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}
