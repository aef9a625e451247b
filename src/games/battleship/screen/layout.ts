// Where the seas and the words go. There are three arrangements: `paired` seas with the words
// below, and, where a pair does not fit, one main sea with the rest `below` it or `beside` it.

import { clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { shapeOf, splitColumns, splitRows } from "../../../ui/layout.ts";
import { STANDARD_SIZE } from "../../../ui/screen.ts";
import type { Setup } from "../rules/setup.ts";
import { miniatureSize } from "./miniature.ts";
import { planRoster, type RosterPlan } from "./roster.ts";

export const SMALL_CELL: Size = { width: 3, height: 1 };
/** Largest first. Each is about square, and has a middle column. */
const BIG_CELLS: readonly Size[] = [
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 5, height: 2 },
];

/** What a sea's box adds to its cells: a border, the coordinates, and a space on each side. */
export const SEA_FRAME: Size = { width: 6, height: 3 };
/** The same for a miniature, which has no coordinates. */
const MINIATURE_FRAME: Size = { width: 4, height: 2 };
const PHONE_MINIATURE: Size = { width: 10, height: 5 };
const PHONE_MINIATURE_ROWS = PHONE_MINIATURE.height + MINIATURE_FRAME.height;

const TITLE_ROWS = 1;
const MARGIN = 1;
const PAIRED_WIDTH = { least: 39, large: 59 };
const SIDE_WIDTH = { least: 28, most: 44 };
/** For the log and the prompt together. */
const WORD_ROWS = { least: 3, usual: 5, beside: 6, most: 11 };
const NARROW_PROMPT_ROWS = 2;

export interface SeaBox {
  readonly area: Rect;
  readonly cell: Size;
  readonly roster: RosterPlan;
}

export interface Layout {
  readonly size: Size;
  /** The sea that is being worked on, if only one is shown in full. */
  readonly main: SeaBox;
  /** The player's own sea, if both are shown in full. */
  readonly home?: SeaBox;
  /** The other sea, if they are not. */
  readonly miniature?: Rect;
  readonly orders?: Rect;
  readonly log: Rect;
  /** The prompt takes as many of its last rows as it needs, and the log gives way to it. */
  readonly prompt: Rect;
  /** The result, which takes the place of the log and the prompt. */
  readonly card: Rect;
}

/** What must be shown besides the seas. */
export interface Needs {
  readonly isPlacing: boolean;
  /** Once the game is over: the height of the result's card, at a given width. */
  cardHeight?(width: number): number;
}

export function layOut(setup: Setup, room: Size, needs: Needs): Layout {
  const shape = shapeOf(room);
  if (shape === "narrow") return below(setup, room, needs);
  const cells = shape === "standard" ? [] : BIG_CELLS;
  const fitsPaired = (cell: Size): boolean => {
    const { width, height } = boxFor(setup, cell);
    const fitsAcross = seaCount(setup) * Math.max(PAIRED_WIDTH.least, width) + 2 * MARGIN;
    const mayScroll = cell === SMALL_CELL && shape !== "short";
    const words = cell === SMALL_CELL ? WORD_ROWS.usual : WORD_ROWS.beside;
    return fitsAcross <= room.width && (mayScroll || TITLE_ROWS + height + words <= room.height);
  };
  const cell = [...cells, SMALL_CELL].find(fitsPaired);
  return cell ? paired(setup, room, needs, cell) : beside(setup, room, needs);
}

function paired(setup: Setup, room: Size, { isPlacing, cardHeight }: Needs, cell: Size): Layout {
  const isLarge = shapeOf(room) === "large";
  const box = boxFor(setup, cell);
  const wanted = isLarge ? Math.max(PAIRED_WIDTH.large, box.width + cell.width) : box.width;
  const width = clamp(seaCount(setup) * wanted + 2 * MARGIN, STANDARD_SIZE.width, room.width);
  const inner = width - 2 * MARGIN;
  const boxWidth = Math.floor(inner / seaCount(setup));

  const leastFoot = cardHeight?.(inner) ?? WORD_ROWS.least;
  const spareRows = room.height - TITLE_ROWS - box.height;
  const roster = planRoster(setup.fleet, boxWidth, spareRows - leastFoot);
  const mostFoot = isLarge ? WORD_ROWS.most : WORD_ROWS.usual;
  const foot = clamp(spareRows - roster.rows, leastFoot, mostFoot);
  const wholeHeight = TITLE_ROWS + box.height + roster.rows + foot;
  const size = {
    width,
    height: Math.min(room.height, Math.max(STANDARD_SIZE.height, wholeHeight)),
  };

  const [, body] = splitColumns(underTitle(size), [MARGIN, inner]);
  const [seas, words] = splitRows(body, ["fill", foot]);
  const [left, right] = splitColumns(seas, [boxWidth, boxWidth]);
  const card = { ...words, height: Math.min(foot, leastFoot + 2) };
  const rest = { size, log: indented(words), prompt: words, card };
  const first = { area: left, cell, roster };
  if (isPlacing) return { ...rest, main: first, orders: right };
  if (setup.solo) return { ...rest, main: first };
  return { ...rest, home: first, main: { ...first, area: right } };
}

function below(setup: Setup, room: Size, { isPlacing, cardHeight }: Needs): Layout {
  const body = underTitle(room);
  const usualFoot = PHONE_MINIATURE_ROWS + NARROW_PROMPT_ROWS;
  const cell = largestCell(setup, { ...body, height: body.height - usualFoot });
  const cardRows = cardHeight?.(body.width);
  const boxRows = boxFor(setup, cell).height;
  // Big cells cannot scroll, so a tall card gives way to them.
  const leastFoot = cell === SMALL_CELL ? Math.max(usualFoot, cardRows ?? 0) : usualFoot;
  const roster = planRoster(setup.fleet, body.width, body.height - leastFoot - boxRows);
  const mainRows = Math.min(boxRows + roster.rows, body.height - leastFoot);

  const homeRows = boxFor(setup, SMALL_CELL).height + planRoster(setup.fleet, body.width, 0).rows;
  const footRows = Math.min(body.height - mainRows, homeRows + WORD_ROWS.most);
  const size = { ...room, height: TITLE_ROWS + mainRows + Math.max(leastFoot, footRows) };
  const [area, foot] = splitRows(underTitle(size), [mainRows, "fill"]);
  const [middle, prompt] = splitRows(foot, ["fill", NARROW_PROMPT_ROWS]);
  const rest = { size, main: { area, cell, roster }, log: indented(foot), prompt, card: foot };
  if (isPlacing) return { ...rest, ...withOrders(foot, WORD_ROWS.least) };
  if (setup.solo) return rest;

  const fitsAcross = boxFor(setup, SMALL_CELL).width <= body.width;
  if (fitsAcross && homeRows + (cardRows ?? WORD_ROWS.usual) <= foot.height) {
    const [homeArea, words] = splitRows(foot, [homeRows, "fill"]);
    const home = {
      area: homeArea,
      cell: SMALL_CELL,
      roster: planRoster(setup.fleet, body.width, 0),
    };
    return { ...rest, home, log: indented(words), card: words };
  }
  if (cardRows) return { ...rest, ...aboveCard(foot, PHONE_MINIATURE_ROWS, cardRows) };
  const miniatureWidth = PHONE_MINIATURE.width + MINIATURE_FRAME.width;
  const [corner, , log] = splitColumns(middle, [miniatureWidth, 1, "fill"]);
  return { ...rest, miniature: { ...corner, height: PHONE_MINIATURE_ROWS }, log };
}

function beside(setup: Setup, room: Size, { isPlacing, cardHeight }: Needs): Layout {
  const most = { width: room.width - SIDE_WIDTH.least, height: room.height - TITLE_ROWS };
  const cell = largestCell(setup, most);
  const box = boxFor(setup, cell);
  const mainWidth = clamp(
    box.width,
    boxFor({ width: 10, height: 10 }, SMALL_CELL).width,
    most.width,
  );
  const roster = planRoster(setup.fleet, mainWidth, most.height - box.height);
  const size = {
    width: Math.min(room.width, mainWidth + SIDE_WIDTH.most),
    height: Math.min(room.height, Math.max(STANDARD_SIZE.height, 1 + box.height + roster.rows)),
  };
  const [area, side] = splitColumns(underTitle(size), [mainWidth, "fill"]);
  const rest = {
    size,
    main: { area, cell, roster },
    log: indented(side),
    prompt: side,
    card: side,
  };
  if (isPlacing) return { ...rest, ...withOrders(side, WORD_ROWS.usual) };
  if (setup.solo) return rest;

  const miniatureRows =
    miniatureSize(setup, {
      width: side.width - MINIATURE_FRAME.width,
      height: side.height - WORD_ROWS.beside - MINIATURE_FRAME.height,
    }).height + MINIATURE_FRAME.height;
  if (cardHeight) return { ...rest, ...aboveCard(side, miniatureRows, cardHeight(side.width)) };
  const [miniature, words] = splitRows(side, [miniatureRows, "fill"]);
  return { ...rest, miniature, log: indented(words), prompt: words };
}

/** While a fleet is placed there is no other sea to show, and little in the log. */
function withOrders(area: Rect, wordRows: number): Pick<Layout, "orders" | "log"> {
  const [orders, words] = splitRows(area, [
    "fill",
    Math.max(wordRows, Math.floor(area.height / 3)),
  ]);
  return { orders, log: indented(words) };
}

/** The miniature stays only if the whole card fits under it. */
function aboveCard(area: Rect, rows: number, cardRows: number): Pick<Layout, "miniature" | "card"> {
  if (rows + cardRows > area.height) return { card: area };
  const [miniature, card] = splitRows(area, [rows, "fill"]);
  return { miniature, card };
}

export function largestCell(setup: Setup, room: Size): Size {
  const rosterRows = planRoster(setup.fleet, room.width, 0).rows;
  const fits = (cell: Size): boolean => {
    const { width, height } = boxFor(setup, cell);
    return width <= room.width && height + rosterRows <= room.height;
  };
  return BIG_CELLS.find(fits) ?? SMALL_CELL;
}

export function boxFor(sea: Size, cell: Size): Size {
  return {
    width: sea.width * cell.width + SEA_FRAME.width,
    height: sea.height * cell.height + SEA_FRAME.height,
  };
}

function seaCount({ solo }: Setup): number {
  return solo ? 1 : 2;
}

export function underTitle({ width, height }: Size): Rect {
  return { x: 0, y: TITLE_ROWS, width, height: height - TITLE_ROWS };
}

/** Lines the log up with the prompt's words, where there is width to spare. */
function indented(area: Rect): Rect {
  return splitColumns(area, [area.width > SIDE_WIDTH.least ? 3 : 1, "fill"])[1];
}
