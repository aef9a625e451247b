// A move as text: a command's letter or word, in any case, and then its whole numbers.

import { Refused } from "../../../engine/rules.ts";
import type { Move } from "./types.ts";

export const MOVE_TYPES = [
  "scan",
  "long",
  "galaxy",
  "report",
  "phasers",
  "warp",
  "torpedo",
] as const;

export type ValueName = "energy" | "course" | "distance";

export const VALUES_NEEDED: Readonly<Record<Move["type"], readonly ValueName[]>> = {
  scan: [],
  long: [],
  galaxy: [],
  report: [],
  phasers: ["energy"],
  warp: ["course", "distance"],
  torpedo: ["course"],
};

const LONGEST_QUOTE = 20;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\S+/g) ?? [];
}

/** The command that `word` spells out, or is the first letter of. */
export function commandNamed<Name extends string>(
  names: readonly Name[],
  word: string,
): Name | undefined {
  return names.find((name) => name === word || name[0] === word);
}

export function quoted(word: string): string {
  return JSON.stringify(word.slice(0, LONGEST_QUOTE));
}

export function parseWhole(word: string): number | Refused {
  if (!/^[+-]?\d+$/.test(word)) return new Refused(`${quoted(word)} is not a whole number.`);
  const number = Number(word) + 0; // Adding 0 turns -0 to 0.
  return Number.isSafeInteger(number) ? number : new Refused(`${quoted(word)} is too large.`);
}

export function usageOf(type: Move["type"]): string {
  const values = VALUES_NEEDED[type].map((name) => name.toUpperCase());
  return `Write it as: ${[type, ...values].join(" ")}`;
}

export function parseMove(text: string): Move | Refused {
  const [command = "", ...words] = wordsOf(text);
  const type = commandNamed(MOVE_TYPES, command);
  if (!type) {
    return new Refused("A move is s, l, g, r, p ENERGY, w COURSE DISTANCE or t COURSE.");
  }
  if (words.length !== VALUES_NEEDED[type].length) {
    return new Refused(usageOf(type));
  }

  const values: number[] = [];
  for (const word of words) {
    const value = parseWhole(word);
    if (value instanceof Refused) return value;
    values.push(value);
  }
  const [first = 0, second = 0] = values;
  if (type === "warp") return { type, course: first, distance: second };
  if (type === "torpedo") return { type, course: first };
  return type === "phasers" ? { type, energy: first } : { type };
}

export function formatMove(move: Move): string {
  switch (move.type) {
    case "warp":
      return `w ${move.course} ${move.distance}`;
    case "torpedo":
      return `t ${move.course}`;
    case "phasers":
      return `p ${move.energy}`;
    default:
      return move.type.charAt(0);
  }
}
