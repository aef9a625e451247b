import { MAX_SIDE, SMALLEST_SIZE, SPEEDS } from "../../field/maps/limits.ts";
import { sizeFrom } from "../../field/size.ts";
import { fileSetting, numberSetting, switchSetting, textSetting } from "../../kit/settings.ts";
import type { Size } from "../../ui/geometry.ts";

export const MAP = fileSetting({
  flag: "map",
  label: "Map",
  help: "A level, such as pond or labyrinth, or a map file.",
  placeholder: "NAME|FILE",
  unset: "classic",
});

export const SIZE = textSetting({
  flag: "size",
  label: "Size",
  help: "An open map of this size, border included.",
  placeholder: "WxH|fit",
  unset: "as the map",
  choices: ["fit", "12x10", "20x14", "32x22", "32x32"],
  conflicts: [MAP.flag],
  takes: `fit, or a size from ${SMALLEST_SIZE.width}x${SMALLEST_SIZE.height} to ${MAX_SIDE}x${MAX_SIDE}`,
  parse: parseSize,
});

export const SPEED = numberSetting({
  flag: "speed",
  label: "Speed",
  help: "The starting pace, from 1 to 10.",
  ...SPEEDS,
});

export const WRAP = switchSetting({
  flag: "wrap",
  label: "Wrap",
  help: "No border: leave on one side, return on the other.",
});

export const FAIR_FOOD = switchSetting({
  flag: "fair-food",
  label: "Fair food",
  help: "Food keeps out of dead ends. Scored apart.",
});

export const AUTOPILOT = switchSetting({
  flag: "autopilot",
  label: "Autopilot",
  help: "Watch the autopilot, and take over when you like.",
});

function parseSize(text: string): Size | "fit" | undefined {
  if (text.toLowerCase() === "fit") return "fit";
  return sizeFrom(text, SMALLEST_SIZE, MAX_SIDE);
}
