// Parses JSON, and the looser forms in which programs keep their words.

import { Problem } from "../../../../engine/problem.ts";
import { grouped } from "../../../../ui/text.ts";

/** More would take gigabytes to parse. */
const MOST_VALUES = 4_000_000;
/** The loose parser is far slower, and is for files that were typed. */
const LONGEST_LOOSE = 2_000_000;

/** Undefined for a bare list of words with a slip in it, which can be read as plain words. */
export async function parseJsonList(text: string): Promise<unknown> {
  checkSize(text);
  const strict = tryParse(text) ?? tryParse(asArrayOfLines(text));
  if (strict !== undefined) return strict;
  let where = "";
  if (text.length <= LONGEST_LOOSE) {
    const { default: JSON5 } = await import("json5");
    try {
      // JSON5 warns on the console about these two line ends.
      return JSON5.parse(text.replace(/[\u2028\u2029]/g, " ").replace(/;\s*$/, ""));
    } catch (error) {
      if (error instanceof SyntaxError && "lineNumber" in error) {
        where = ` at line ${error.lineNumber}`;
      }
    }
  }
  if (!text.includes(":")) return undefined;
  throw new Problem(`its JSON breaks off or goes wrong${where}. Check the commas and quotes there`);
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON Lines has a value on each. */
function asArrayOfLines(text: string): string {
  return `[${text.trim().replace(/(?<=[}\]])\s+(?=[{[])/g, ",")}]`;
}

function checkSize(text: string): void {
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if ((char === "," || char === "[" || char === "{") && ++values > MOST_VALUES) {
      throw new Problem(`its JSON has over ${grouped(MOST_VALUES)} values. Save it as CSV`);
    }
  }
}
