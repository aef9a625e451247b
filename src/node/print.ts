import type { StandIn } from "../ui/ascii.ts";
import { glyphs, printable } from "../ui/text.ts";

/** Text that a terminal can only show: no control character but its line ends. */
export function printableLines(text: string, standIn?: StandIn): string {
  const clean = standIn ? (line: string) => glyphs(line).map(standIn).join("") : printable;
  return text.split("\n").map(clean).join("\n");
}

/** `JSON.stringify` leaves some control characters as they are, and a terminal would obey them. */
export function jsonText(value: unknown, indent?: number): string {
  const escaped = (char: string): string => `\\u00${char.charCodeAt(0).toString(16)}`;
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, escaped);
}

export function printJson(value: unknown, indent?: number): void {
  process.stdout.write(`${jsonText(value, indent)}\n`);
}
