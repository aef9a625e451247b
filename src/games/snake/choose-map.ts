// From the settings to a map: an open one, a level, one saved by the editor, or a file.

import { Problem, UsageProblem } from "../../engine/problem.ts";
import { clamp, type Size } from "../../ui/geometry.ts";
import type { Services, Shelf } from "../services.ts";
import type { Settings } from "../settings.ts";
import type { SnakeArenaOptions } from "./arena.ts";
import { LEVELS } from "./rules/levels.ts";
import { MAX_SIDE, SMALLEST_SIZE } from "./rules/limits.ts";
import { builtInMap, CLASSIC, openMap } from "./rules/maps.ts";
import type { SnakeMap } from "./rules/types.ts";
import { MAP, SIZE, WRAP } from "./settings.ts";

export const SHELF_SUFFIX = ".txt";

export function builtInNames(): string[] {
  return [CLASSIC, ...LEVELS.map(({ name }) => name)];
}

export function shelvedNames(shelf: Shelf): string[] {
  return shelf
    .names()
    .filter((name) => name.endsWith(SHELF_SUFFIX))
    .map((name) => name.slice(0, -SHELF_SUFFIX.length))
    .sort();
}

/** The largest open map that shows whole, with square cells and a line for the score. */
export function fittedMap(room: Size): SnakeMap {
  return openMap({
    width: clamp(room.width >> 1, SMALLEST_SIZE.width, MAX_SIDE),
    height: clamp(room.height - 1, SMALLEST_SIZE.height, MAX_SIDE),
  });
}

/** A built-in map wins over a saved one, and a saved one over a file of the same name. */
export async function loadMap(name: string, services: Services, shelf?: Shelf): Promise<SnakeMap> {
  const builtIn = builtInMap(name.toLowerCase());
  if (builtIn) return builtIn;
  const { readMap } = await import("./rules/map-file/read-map.ts");
  const saved = shelf && shelvedNames(shelf).includes(name) && shelf.read(name + SHELF_SUFFIX);
  if (typeof saved === "string") return readMap(saved, name + SHELF_SUFFIX);
  try {
    return readMap((await services.readText(name)).text, name);
  } catch (error) {
    const mayBeMistypedLevel = error instanceof Problem && /^[\w-]+$/.test(name);
    if (!mayBeMistypedLevel || error.message.startsWith(`${name}, line`)) throw error;
    throw new Problem(`${error.message}\nThe levels are ${builtInNames().join(", ")}.`);
  }
}

export async function arenaOptions(
  settings: Settings,
  services: Services,
): Promise<SnakeArenaOptions> {
  const size = settings.get(SIZE);
  if (size === "fit") throw new UsageProblem("The arena has no screen to fit: give --size WxH.");
  const map = size ?? (await loadMap(settings.get(MAP) ?? CLASSIC, services));
  return { map, wrap: settings.get(WRAP) };
}
