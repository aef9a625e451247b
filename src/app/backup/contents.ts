// Which paths of the data folder a backup may hold. No other is ever read or written for one.

import { PLAYABLES } from "../catalogue.ts";
import { FILE_NAME } from "../store/data-folder.ts";
import { isRememberedName, REMEMBERED_FOLDER } from "../store/remembered-files.ts";
import type { Kind } from "./report.ts";

interface Folder {
  readonly path: string;
  readonly kind: Kind;
  allows(name: string): boolean;
}

const isJsonName = (name: string): boolean => FILE_NAME.test(name) && name.endsWith(".json");

export const FOLDERS: readonly Folder[] = [
  { path: "saves", kind: "save", allows: isJsonName },
  { path: "settings", kind: "settings file", allows: isJsonName },
  { path: REMEMBERED_FOLDER, kind: "remembered file", allows: isRememberedName },
  ...PLAYABLES.flatMap(({ name }): Folder[] => [
    { path: `games/${name}`, kind: "game file", allows: (file) => FILE_NAME.test(file) },
    { path: `records/${name}`, kind: "record", allows: isJsonName },
  ]),
];

/** Undefined for a path that Parlor would not write. The scores are not among these. */
export function kindOf(path: string): Kind | undefined {
  const name = nameIn(path);
  return FOLDERS.find((folder) => path === `${folder.path}/${name}` && folder.allows(name))?.kind;
}

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
