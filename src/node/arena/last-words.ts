import { truncate } from "../../ui/text.ts";

const LONGEST = 200;
/** Python ends with its error. Node, Java and Go go on with the stack, and Node with its version. */
const NAMES_AN_ERROR = /^(?:[\w.]*(?:Error|Exception)\b|panic:)/;

/** The line that best says why a program crashed, from the end of its standard error. */
export function lastWordsIn(errors: string): string {
  const lines = errors.trim().split(/\r?\n/);
  const last = lines.at(-1) ?? "";
  const endsWithStack = lines.slice(-5).some((line) => /^\s+at |^\t|^Node\.js v/.test(line));
  const error = endsWithStack ? lines.findLast((line) => NAMES_AN_ERROR.test(line)) : undefined;
  return truncate(error ?? last, LONGEST);
}
