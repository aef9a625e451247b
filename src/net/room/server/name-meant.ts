// An operator should not have to type a name's emoji, or all of a long one.

import { Problem } from "../../../engine/problem.ts";
import { foldedName, plainText } from "./text.ts";

const MOST_LISTED = 5;

/** The name that `typed` is, or is some whole words of. Throws a `Problem` if there are several. */
export function nameMeant(typed: string, names: readonly string[]): string | undefined {
  const words = wordsOf(typed);
  const ways: ((name: string) => boolean)[] = [
    (name) => foldedName(name) === foldedName(typed),
    (name) => words !== "" && wordsOf(name) === words,
    (name) => words !== "" && ` ${wordsOf(name)} `.includes(` ${words} `),
  ];
  const distinct = [...new Set(names)];
  const found = ways.map((fits) => distinct.filter(fits)).find(({ length }) => length > 0) ?? [];
  if (found.length <= 1) return found[0];
  const some = found.slice(0, MOST_LISTED).join(", ");
  throw new Problem(`${plainText(typed)} fits ${found.length} names, such as ${some}. Type more.`);
}

function wordsOf(name: string): string {
  return (name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).map(foldedName).join(" ");
}
