import type { Role, Style } from "./theme.ts";

/** One character as two square dots, one above the other. A dot with no colour is left blank. */
export function halfBlocks(upper: Role | undefined, lower: Role | undefined): [string, Style] {
  if (!upper) return lower ? ["▄", { color: lower }] : [" ", {}];
  return upper === lower ? ["█", { color: upper }] : ["▀", { color: upper, fill: lower }];
}
