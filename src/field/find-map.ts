// From a name to a map: a level, one saved by the editor, or a file.

import { Problem } from "../engine/problem.ts";
import type { GameFolder, TextReader } from "../kit/services.ts";
import type { Rows, SnakeMap } from "./maps/grid.ts";
import { LEVELS } from "./maps/levels.ts";
import { readMap } from "./maps/map-file/read-map.ts";
import { builtInMap, CLASSIC } from "./maps/maps.ts";

export const MAP_SUFFIX = ".txt";

export function builtInNames(): string[] {
  return [CLASSIC, ...LEVELS.map(({ name }) => name)];
}

export function savedMapNames(folder: GameFolder): string[] {
  return folder
    .names()
    .filter((name) => name.endsWith(MAP_SUFFIX))
    .map((name) => name.slice(0, -MAP_SUFFIX.length))
    .sort();
}

/** Returns where the map's file is. Throws a `Problem` if it cannot be written. */
export function saveMap(folder: GameFolder, name: string, rows: Rows): string {
  return folder.write(name + MAP_SUFFIX, `${rows.join("\n")}\n`);
}

/** A built-in map, or else one that the editor saved. */
export function knownMap(name: string, folder?: GameFolder): SnakeMap | undefined {
  const builtIn = builtInMap(name.toLowerCase());
  if (builtIn || !folder || !savedMapNames(folder).includes(name)) return builtIn;
  const text = folder.read(name + MAP_SUFFIX);
  return text === undefined ? undefined : readMap(text, name + MAP_SUFFIX);
}

export async function loadMap(
  name: string,
  reader: TextReader,
  folder?: GameFolder,
): Promise<SnakeMap> {
  const known = knownMap(name, folder);
  if (known) return known;
  const { text } = await reader.readText(name).catch((error: unknown) => {
    const mayBeMistypedLevel = error instanceof Problem && /^[\w-]+$/.test(name);
    if (!mayBeMistypedLevel) throw error;
    throw new Problem(`${error.message} The levels are ${builtInNames().join(", ")}.`);
  });
  return readMap(text, name);
}
