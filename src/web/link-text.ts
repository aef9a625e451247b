// The text of a link after its #, and how a link that was cut short is told from a whole one.
//
// A made link gives `game` three times: its name, a check of the files carried, and at the end its
// name again. The check says that an end is due. The first release refuses a field that it does not
// know, but ignores a second `game`, so these links open there too. Settings can be edited by hand.

import { checksum } from "../engine/checksum.ts";
import { Problem } from "../engine/problem.ts";

/** Ends the name of a field that carries a file. */
export const DATA = ".data";

/** What mail programs and social sites add, after a `&` or, knowing no better, a `?`. */
export const TRACKING =
  /(?:^|[&?])(?:(?:utm|mtm|pk|mc|hsa|vero|oly)_\w+|\w*clid|_ga|_gl|_hs\w+|[gw]braid|gad_\w+|igsh(?:id)?|mibextid|mkt_tok|srsltid|ref|ref_src|si|usp|authuser)=[^&]*/gi;

export interface LinkParts {
  readonly game: string;
  /** All but `game`. */
  readonly fields: URLSearchParams;
}

export function writeLinkText(game: string, fields: URLSearchParams): string {
  const opening = [
    ["game", game],
    ["game", checkOf(fields)],
  ];
  return new URLSearchParams([...opening, ...fields, ["game", game]]).toString();
}

/** Undefined if it holds nothing but tracking. */
export function readLinkText(text: string): LinkParts | undefined {
  const fields = new URLSearchParams(text.replace(TRACKING, ""));
  if (fields.toString() === "") return undefined;
  const [game = "", check, end = ""] = fields.getAll("game");
  fields.delete("game");
  // The end may have gained the full stop or bracket that followed it in a sentence.
  const isWhole = check === undefined || (end.startsWith(game) && check === checkOf(fields));
  if (!isWhole) throw damagedLink();
  return { game, fields };
}

export function damagedLink(): Problem {
  return new Problem("This link is cut short or damaged. Copy all of it, or ask for it again.");
}

function checkOf(fields: URLSearchParams): string {
  const carried = [...fields].filter(([field]) => field.endsWith(DATA));
  return checksum(carried.join()).toString(16);
}
