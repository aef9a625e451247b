import type { Thing } from "../rules/quadrant.ts";

export const THING_NAMES: Readonly<Record<Thing, string>> = {
  klingon: "a Klingon",
  base: "a base",
  star: "a star",
};

/** How a short-range scan shows each thing. */
export const THING_MARKS: Readonly<Record<Thing | "ship", string>> = {
  ship: "E",
  klingon: "K",
  base: "B",
  star: "*",
};

export function formatCode(code: number): string {
  return String(code).padStart(3, "0");
}
