/** About 80 bits from the engine's own generator, which is ready long before the secure one. */
export function uniqueText(): string {
  const half = (): string => Math.random().toString(36).slice(2, 10).padEnd(8, "0");
  return half() + half();
}
