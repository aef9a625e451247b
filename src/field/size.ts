import type { Size } from "../ui/geometry.ts";

/** Reads a size such as `20x14`. Undefined if it is none, or is out of bounds. */
export function sizeFrom(text: string, smallest: Size, maxSide: number): Size | undefined {
  const [, width = 0, height = 0] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).map(Number);
  const isBigEnough = width >= smallest.width && height >= smallest.height;
  return isBigEnough && Math.max(width, height) <= maxSide ? { width, height } : undefined;
}
