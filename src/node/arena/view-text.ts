// Any game's view as a few lines to read: a field on each, and a grid as a grid.

import { truncate } from "../../ui/text.ts";

const WIDTH = 100;
const MOST_LINES = 50;

export function viewLines(view: unknown, indent: string): string[] {
  const lines = isObject(view) ? fieldLines(view, indent) : [indent + JSON.stringify(view)];
  const shown = lines.slice(0, MOST_LINES).map((line) => truncate(line, WIDTH));
  return lines.length > MOST_LINES ? [...shown, `${indent}…`] : shown;
}

function fieldLines(fields: object, indent: string): string[] {
  const lines: string[] = [];
  let isOpen = false;
  for (const [name, value] of Object.entries(fields)) {
    const field = `${name}: ${JSON.stringify(value)}`;
    const inner = innerLines(value, indent.length + field.length > WIDTH, `${indent}  `);
    const last = lines.at(-1) ?? "";
    // Short fields share a line.
    if (inner) lines.push(`${indent}${name}:`, ...inner);
    else if (isOpen && last.length + field.length + 2 <= WIDTH)
      lines.splice(-1, 1, `${last}, ${field}`);
    else lines.push(indent + field);
    isOpen = !inner;
  }
  return lines;
}

/** Undefined for a value that is best shown as JSON, beside its name. */
function innerLines(value: unknown, isLong: boolean, indent: string): string[] | undefined {
  if (!Array.isArray(value))
    return isLong && isObject(value) ? fieldLines(value, indent) : undefined;
  if (value.length > 1 && value.every((row) => typeof row === "string")) {
    return value.map((row) => indent + row);
  }
  const isTable = isLong && value.every((row) => isObject(row) && JSON.stringify(row).length > 16);
  return isTable && value.length <= 8
    ? value.map((row) => indent + JSON.stringify(row))
    : undefined;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
