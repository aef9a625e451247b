import * as v from "valibot";
import { Problem } from "./problem.ts";

const MAX_DEPTH = 16;
const MAX_CONTAINERS = 500_000;
const MAX_ISSUE_LENGTH = 160;

/** `JSON.parse` for text from strangers: what is built to exhaust memory is refused unread. */
export function parseJson(text: string): unknown {
  checkShape(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem("it is not whole JSON, so it may have been cut short or edited");
  }
}

/** Returns `value` as the schema's type, or throws a problem that names the first wrong field. */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  what: string,
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const detail = `${field ? `${field}: ` : ""}${issue.message}`.slice(0, MAX_ISSUE_LENGTH);
  throw new Problem(`${what} is not valid (${detail})`);
}

function checkShape(text: string): void {
  let depth = 0;
  let containers = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (inString) {
      if (char === "\\") at++;
      else if (char === '"') inString = false;
    } else if (char === '"') {
      inString = true;
    } else if (char === "[" || char === "{") {
      if (++depth > MAX_DEPTH) throw new Problem(`it is nested more than ${MAX_DEPTH} deep`);
      if (++containers > MAX_CONTAINERS) throw new Problem("it holds too many lists and objects");
    } else if (char === "]" || char === "}") {
      depth--;
    }
  }
}

/** The schema of a whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
