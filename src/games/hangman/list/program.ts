// Lists that are kept in a program, as in "const words = […];".

import type { Notes } from "./notes.ts";
import { hasLetter } from "./shapes.ts";

/** Unlike "[Animals]", which heads a section. */
const JSON_START = /^\s*(?:\[[\s[]*(?:["'{]|\d+\s*,)|\{\s*(?:["']|[\w$]+\s*:))/;
const DECLARATION =
  /^\s*(?!(?:export )?type \w)(?:(?:[\w<>[\]]{1,64} ){0,4}([\w.]{1,64})(?:: ?[^=\n]{1,99})? ?= ?|export default )/;
/** What a literal holds is indented, or starts with a mark or a key. */
const STATEMENT = /^(?=[a-z_][\w.]{0,64}(?:[ (=]|: \S{1,64} =))/im;
const STARTS_PROGRAM = /^(?:import|from|export|const|let|var|interface|type) |^["']use strict/;
/** Python's other ways to write a list. */
const TUPLE = /^\((\s*["'].*)\)$/s;
const SPLIT_STRING = /^["']{1,3}([^"']+)["']{1,3}\.split\(\)$/;
const MOST_STATEMENTS = 1000;

interface Declared {
  readonly name: string;
  readonly literal: string;
}

/** The text if it starts as JSON does, or else the lists that a program declares. */
export function jsonIn(text: string, sample: string, notes: Notes): string | undefined {
  if (JSON_START.test(sample)) return text;
  if (!STARTS_PROGRAM.test(sample) && !DECLARATION.test(sample)) return undefined;
  const statements = text.trimStart().split(STATEMENT, MOST_STATEMENTS);
  if (statements.length === MOST_STATEMENTS) return declaredIn(text)?.literal;
  const declared = statements.map(declaredIn);
  const lists = declared.filter((list) => list !== undefined);
  if (lists.length === 0 || !(declared[0] || STARTS_PROGRAM.test(sample))) return undefined;
  for (const [at, code] of statements.entries()) {
    if (!declared[at] && hasLetter(code)) notes.leaveOut("code", code);
  }
  if (lists.length > 1) {
    return `{${lists.map(({ name, literal }) => `"${name}": ${literal}\n`).join()}}`;
  }
  // Blank lines stand for the code above, so that an error names the file's own line.
  const above = statements.slice(0, declared.findIndex(Boolean)).join("");
  return above.replace(/.+/g, "") + lists[0]?.literal;
}

function declaredIn(statement: string): Declared | undefined {
  const [declaration, name = "default"] = DECLARATION.exec(statement) ?? [];
  if (declaration === undefined) return undefined;
  const value = statement
    .slice(declaration.length)
    .trimEnd()
    .replace(/(?: as const)?;?$/, "");
  const words = SPLIT_STRING.exec(value)?.[1]?.trim().split(/\s+/);
  const literal = words ? JSON.stringify(words) : value.replace(TUPLE, "[$1]");
  return JSON_START.test(literal) ? { name, literal } : undefined;
}
