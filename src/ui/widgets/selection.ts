import { directionOf, type Key } from "../keys.ts";

/** Where a key moves the selection in a vertical list that wraps, if it moves it at all. */
export function movedSelection(key: Key, selected: number, length: number): number | undefined {
  const direction = directionOf(key);
  if (length === 0) return undefined;
  if (direction === "up" || key.name === "shift+tab") return (selected + length - 1) % length;
  if (direction === "down" || key.name === "tab") return (selected + 1) % length;
  if (key.name === "home") return 0;
  return key.name === "end" ? length - 1 : undefined;
}
