// Where Hangman's parts go. Each part then draws itself as large as its rectangle allows.

import { centred, clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { shapeOf, splitColumns, splitRows } from "../../../ui/layout.ts";
import { insidePanel } from "../../../ui/widgets/panel.ts";
import { SMALL_GALLOWS } from "./gallows.ts";

export interface Layout extends Record<"title" | "gallows" | "tally" | "message" | "card", Rect> {
  /** Shared by the word and, beneath it, any hint. */
  readonly word: Rect;
  /** No rows at all, if they are not wanted and room is scarce. */
  readonly keys: Rect;
  /** The boxes around the gallows and around the letters, where there is room for boxes. */
  readonly panels?: Record<"gallows" | "letters", Rect>;
}

interface Needs {
  readonly keys: boolean;
  /** Whether the result card is up, and the word must keep clear of it. */
  readonly card: boolean;
}

const CARD_ROWS = 8;
const KEY_ROWS = 3;
/** A page wider than this, for its height, would scatter the parts. */
const MOST_COLUMNS_PER_ROW = 3.6;

export function layOut(room: Size, needs: Needs): Layout {
  const width = Math.max(80, Math.floor(room.height * MOST_COLUMNS_PER_ROW));
  const screen = centred({ width, height: room.height }, room);
  const [title, below] = splitRows(screen, [1, "fill"]);
  const [, page] = splitColumns(below, [1, "fill", 1]);
  const arrange = { narrow: stacked, short: sideBySide, standard: boxed, large: boxed };
  return { title, ...arrange[shapeOf(room)](page, needs) };
}

type Page = Omit<Layout, "title">;

function boxed(page: Rect): Page {
  const height = clamp(Math.floor(page.height * 0.58), 12, Math.floor(page.width / 5));
  const [, top, word, message] = splitRows(page, [1, height, "fill", 1]);
  const width = clamp(Math.floor(height * 2.2), 29, Math.floor(page.width * 0.38));
  const [gallows, , letters] = splitColumns(top, [width, 1, "fill"]);
  const [, keys, tally] = splitRows(insidePanel(letters), [1, "fill", 3]);
  const panels = { gallows, letters };
  return { panels, gallows: insidePanel(gallows), keys, tally, word, message, card: letters };
}

function stacked(page: Rect, needs: Needs): Page {
  const height = Math.max(SMALL_GALLOWS.height, Math.floor(page.height * 0.45));
  const [top, rest] = splitRows(page, [height, "fill"]);
  const [gallows, tally] = splitColumns(top, ["fill", 15]);
  const [above, message] = splitRows(rest, ["fill", 2]);
  const [word, keys] = splitRows(above, ["fill", keyRows(above, needs)]);
  const [shown, card] = splitRows(rest, ["fill", CARD_ROWS]);
  return { gallows, tally, keys, message, card, word: needs.card ? shown : word };
}

function sideBySide(page: Rect, needs: Needs): Page {
  const [left, , right] = splitColumns(page, [SMALL_GALLOWS.width, 1, "fill"]);
  const [gallows, tally] = splitRows(left, ["fill", 3]);
  const [above, message] = splitRows(right, ["fill", 2]);
  const [word, keys] = splitRows(above, ["fill", keyRows(above, needs)]);
  const [shown, card] = splitRows(right, ["fill", CARD_ROWS]);
  return { gallows, tally, keys, message, card, word: needs.card ? shown : word };
}

function keyRows({ height }: Size, needs: Needs): number {
  if (!needs.keys) return 0;
  return height >= 5 * KEY_ROWS ? 2 * KEY_ROWS : KEY_ROWS;
}
