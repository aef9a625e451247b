import type { Span } from "../canvas.ts";
import { clamp } from "../geometry.ts";
import type { Role } from "../theme.ts";

/** A bar `width` cells long. Anything above nothing shows as at least one cell. */
export function gauge(fraction: number, width: number, color: Role): Span[] {
  const filled = clamp(Math.round(fraction * width), fraction > 0 ? 1 : 0, width);
  return [
    ["■".repeat(filled), { color }],
    ["·".repeat(width - filled), { color: "faint" }],
  ];
}
