// Where the package's own files are, which someone who has installed it cannot guess.

import path from "node:path";

/** This code runs from a bundle, two folders down. */
export const PACKAGE = path.join(import.meta.dirname, "..", "..");

export function manualPage(name: string): string {
  return path.join(PACKAGE, "docs", name);
}
