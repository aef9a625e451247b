// From the settings to a map: an open one, a level, one saved by the editor, or a file.

import { Problem, UsageProblem } from "../../engine/problem.ts";
import type { GameFolder, Services, TextReader } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import { clamp, type Size } from "../../ui/geometry.ts";
import { STANDARD_SIZE } from "../../ui/screen.ts";
import type { SnakeArenaOptions } from "./arena.ts";
import type { Rows } from "./rules/grid.ts";
import { LEVELS } from "./rules/levels.ts";
import { CLASSIC_SIZE, MAX_SIDE, SMALLEST_SIZE } from "./rules/limits.ts";
import { readMap } from "./rules/map-file/read-map.ts";
import { builtInMap, CLASSIC, openMap } from "./rules/maps.ts";
import type { Setup, Snake, SnakeMap } from "./rules/types.ts";
import { SMALLEST_SCREEN } from "./screen/layout.ts";
import { MAP, SIZE, SPEED, WRAP } from "./settings.ts";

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

/** The open map that `--size` asks for. */
export function chosenSize(settings: Settings, services: Services<Snake>): SnakeMap | undefined {
  const size = settings.get(SIZE);
  return size === "fit" ? filling(roomOf(services)) : size && openMap(size);
}

/** What stands in for `classic`, if the player named no map and the screen is too small for it. */
export function smallDefault(settings: Settings, services: Services<Snake>): SnakeMap | undefined {
  const { width, height } = roomOf(services);
  const hasRoom = width >= CLASSIC_SIZE.width && height >= CLASSIC_SIZE.height;
  if (hasRoom || settings.has(MAP) || services.isSeeded()) return undefined;
  return filling({
    width: Math.max(width, SMALLEST_SCREEN.width),
    height: Math.max(height, SMALLEST_SCREEN.height),
  });
}

function roomOf({ terminal }: Services<Snake>): Size {
  return terminal.kind === "screen" ? terminal.stage.room : STANDARD_SIZE;
}

/** Leaves a line for the score, and cells square. */
function filling(room: Size): SnakeMap {
  return openMap({
    width: clamp(Math.floor(room.width / 2), SMALLEST_SIZE.width, MAX_SIDE),
    height: clamp(room.height - 1, SMALLEST_SIZE.height, MAX_SIDE),
  });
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

export function setupOf(map: SnakeMap, settings: Settings): Setup {
  return { ...map, wrap: settings.get(WRAP), speed: settings.get(SPEED) };
}

export async function arenaOptions(
  settings: Settings,
  reader: TextReader,
): Promise<SnakeArenaOptions> {
  const size = settings.get(SIZE);
  if (size === "fit") throw new UsageProblem("The arena has no screen to fit: give --size WxH.");
  const map = size ?? (await loadMap(settings.get(MAP) ?? CLASSIC, reader));
  return { map, wrap: settings.get(WRAP) };
}
