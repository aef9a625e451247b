// Reads a line from a bot as its reply, or tells the bot's author what is wrong with it.

import * as v from "valibot";
import { BotFault } from "../../engine/arena/entrant.ts";
import { type Reply, replySchema } from "../../engine/arena/protocol.ts";

const QUOTED_LENGTH = 60;
/** What Python's None and JavaScript's undefined become, when a function has returned nothing. */
const EMPTY_REPLY = /^{\s*("move"\s*:\s*null|"note"\s*:(?!.*"move")|}$)/;

export function replyIn(line: string): Reply {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), replySchema), line);
  if (parsed.success) return parsed.output;
  throw new BotFault(whatIsWrongWith(line), "a bad reply");
}

function whatIsWrongWith(line: string): string {
  const start = line.slice(0, QUOTED_LENGTH);
  if (EMPTY_REPLY.test(line)) {
    return `replied ${start}, which has no move. Check that it returns one on every path.`;
  }
  if (/^{\s*['"]move['"]/.test(line)) {
    return `replied ${start}, but a reply is JSON whose move is text, like {"move": "..."}.`;
  }
  return (
    `printed ${JSON.stringify(start)} instead of a reply like {"move": "..."}. ` +
    "Print anything else on standard error."
  );
}
