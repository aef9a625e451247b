// A table on disk, as lines of JSON: a heading, who is there, a deal, and each step of its game.

import * as v from "valibot";
import { checked, wholeNumber } from "../../../../engine/json.ts";
import { Problem } from "../../../../engine/problem.ts";
import { tooNew } from "../../../../engine/record.ts";
import { countSchema, messageSchema } from "../../../messages.ts";
import { MAX_SEATS } from "../../limits.ts";

export const JOURNAL_FORMAT = 1;

const headingSchema = messageSchema("table", {
  format: v.literal(JOURNAL_FORMAT),
  id: countSchema,
  game: v.string(),
  seats: wholeNumber(1, MAX_SEATS),
  options: v.optional(v.unknown()),
  description: v.string(),
});

const attendeeSchema = v.object({
  member: v.optional(v.string()),
  bot: v.optional(v.string()),
  kind: v.picklist(["person", "program", "bot"]),
  name: v.string(),
  hasLeft: v.boolean(),
  wins: countSchema,
});

/** Each replaces the last. A host who only watches is kept, and other watchers are not. */
const companySchema = messageSchema("company", {
  sitters: v.array(attendeeSchema),
  host: v.optional(attendeeSchema),
});

const dealSchema = messageSchema("deal", {
  id: v.string(),
  rules: countSchema,
  legs: v.pipe(v.array(v.object({ setup: v.unknown(), seed: v.string() })), v.minLength(1)),
});

/** In a race, how long it had been going. */
const ms = v.optional(countSchema);
const seat = wholeNumber(0, MAX_SEATS - 1);

const stepSchema = v.variant("type", [
  messageSchema("move", { seat, move: v.string(), ms }),
  /** Given before the seat's turn. It is a `move` too once it has been played. */
  messageSchema("early", { seat, move: v.string(), ms }),
  messageSchema("quit", { seat, reason: v.string(), ms }),
  messageSchema("stop", { reason: v.string(), conceding: v.optional(v.array(seat)), ms }),
]);

const entrySchema = v.variant("type", [companySchema, dealSchema, stepSchema]);

export type Heading = v.InferOutput<typeof headingSchema>;
export type StoredAttendee = v.InferOutput<typeof attendeeSchema>;
export type StoredCompany = v.InferOutput<typeof companySchema>;
export type StoredDeal = v.InferOutput<typeof dealSchema>;
export type Step = v.InferOutput<typeof stepSchema>;

export interface StoredTable {
  readonly heading: Heading;
  readonly company: StoredCompany;
  readonly deal: StoredDeal | undefined;
  readonly steps: readonly Step[];
}

/** Throws a `Problem` that says what is wrong with it. */
export function readJournal(text: Iterable<string>): StoredTable {
  const lines = [...text].filter((line) => line !== "").map(parseLine);
  // A crash can cut the last line short. Nobody had been told of what it held.
  if (lines.at(-1) === undefined) lines.pop();
  const [first, ...rest] = lines;
  if (v.is(v.object({ format: v.number() }), first) && first.format > JOURNAL_FORMAT) {
    throw tooNew(`format ${first.format}`);
  }
  const heading = checked(headingSchema, first, "its first line");
  const entries = rest.map((line, index) => checked(entrySchema, line, `line ${index + 2}`));
  const company = entries.findLast((entry) => entry.type === "company");
  if (!company) throw new Problem("it does not say who was at the table");
  const deal = entries.find((entry) => entry.type === "deal");
  const steps = entries.filter((entry) => entry.type !== "company" && entry.type !== "deal");
  return { heading, company, deal, steps };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
