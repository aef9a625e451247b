// From the settings to a map: an open one, a level, one saved by the editor, or a file.

import { UsageProblem } from "../../engine/problem.ts";
import { SMALLEST_SCREEN } from "../../field/drawing/layout.ts";
import { loadMap } from "../../field/find-map.ts";
import type { SnakeMap } from "../../field/maps/grid.ts";
import { CLASSIC_SIZE, MAX_SIDE, SMALLEST_SIZE } from "../../field/maps/limits.ts";
import { CLASSIC, openMap } from "../../field/maps/maps.ts";
import type { Services, TextReader } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import { clamp, type Size } from "../../ui/geometry.ts";
import { STANDARD_SIZE } from "../../ui/screen.ts";
import type { SnakeArenaOptions } from "./arena.ts";
import type { Setup, Snake } from "./rules/types.ts";
import { FAIR_FOOD, MAP, SIZE, SPEED, WRAP } from "./settings.ts";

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

export function setupOf(map: SnakeMap, settings: Settings): Setup {
  const setup = { ...map, wrap: settings.get(WRAP), speed: settings.get(SPEED) };
  return settings.get(FAIR_FOOD) ? { ...setup, fairFood: true } : setup;
}

export async function arenaOptions(
  settings: Settings,
  reader: TextReader,
): Promise<SnakeArenaOptions> {
  const size = settings.get(SIZE);
  if (size === "fit") throw new UsageProblem("The arena has no screen to fit: give --size WxH.");
  const map = size ?? (await loadMap(settings.get(MAP) ?? CLASSIC, reader));
  return { map, wrap: settings.get(WRAP), fairFood: settings.get(FAIR_FOOD) };
}
