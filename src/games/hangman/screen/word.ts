// Draws the word as tiles, or in a smaller hand if it is too long for them.

import type { Canvas } from "../../../ui/canvas.ts";
import { textWidth } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { BLANK, letteringOf, letterOf, placesOf } from "../rules/letters.ts";
import type { View } from "../rules/types.ts";
import { BIG_TILE, drawTile } from "./tile.ts";

/** Latin, Greek and Cyrillic come before this, and their capitals are in every font. */
const FIRST_UNCASED = "\u0530";

interface Place {
  readonly text: string;
  readonly state: "blank" | "found" | "latest" | "missed" | "given";
}

/** One size of writing: the columns that it puts around a letter, and the rows that it takes. */
interface Hand {
  readonly margin: number;
  readonly height: number;
}

/** From the largest down. The first that fits is used. */
const TILED_HANDS: readonly Hand[] = [
  { margin: BIG_TILE.width - 1, height: BIG_TILE.height },
  { margin: 4, height: 3 },
  { margin: 2, height: 3 },
];
const BARE_HANDS: readonly Hand[] = [
  { margin: 1, height: 2 },
  { margin: 1, height: 1 },
  { margin: 0, height: 1 },
];
/** Narrower than this, big tiles would crowd the page. */
const BIG_TILES_FROM = 110;

const LETTER_STYLES: Readonly<Record<Place["state"], Style>> = {
  blank: { color: "rose", bold: true },
  found: { bold: true },
  latest: { color: "good", bold: true },
  missed: { color: "danger", bold: true, inverse: true },
  given: { color: "muted" },
};

const BORDER_STYLES: Readonly<Record<Place["state"], Style>> = {
  blank: { color: "faint" },
  found: { color: "rose" },
  latest: { color: "good" },
  missed: { color: "danger" },
  given: {},
};

/** In capitals, unless that would change the letter, as it does ß. */
export function capital(text: string): string {
  const upper = text.toUpperCase();
  return text < FIRST_UNCASED && letterOf(upper) === letterOf(text) ? upper : text;
}

/** Returns the row at which it begins. */
export function drawWord(canvas: Canvas, view: View): number {
  const places = placesIn(view);
  const glyphWidth = letterWidth(view);
  const widthIn =
    ({ margin }: Hand) =>
    ({ text, state }: Place): number =>
      state === "given" ? textWidth(text) + Math.ceil(margin / 2) : glyphWidth + margin;
  const wordCount = 1 + places.filter(({ text }) => text === " ").length;

  for (const hand of [...TILED_HANDS.slice(canvas.width < BIG_TILES_FROM ? 1 : 0), ...BARE_HANDS]) {
    const isTiled = TILED_HANDS.includes(hand);
    const rows = wrapped(places, widthIn(hand), canvas.width);
    const fits = rows.length * hand.height <= canvas.height;
    if (!fits || (isTiled && rows.length > wordCount)) continue;
    return layOut(canvas, rows, widthIn(hand), hand.height, isTiled ? drawTiled : drawBare);
  }
  // With no room to keep words whole, a phrase runs on from row to row.
  const widthOf = widthIn({ margin: 0, height: 1 });
  const runOn = places.map((place) => (place.text === " " ? { ...place, text: "/" } : place));
  return layOut(canvas, wrapped(runOn, widthOf, canvas.width), widthOf, 1, drawBare);
}

/** The rows that the word needs in its smallest hand. */
export function leastRows(view: View, width: number): number {
  return Math.ceil(placesOf(view.pattern).length / Math.floor(width / letterWidth(view)));
}

/** The alphabet sets it, so that a blank is as wide as the letter that will fill it. */
function letterWidth({ alphabet }: View): number {
  return Math.max(textWidth([...alphabet].at(-1) ?? ""), 1);
}

function placesIn({ pattern, word, guessed, alphabet }: View): Place[] {
  const latest = [...guessed].at(-1);
  const isWon = !pattern.includes(BLANK);
  const shown = placesOf(pattern);
  const lettering = letteringOf(alphabet);
  return placesOf(word ?? pattern).map((text, at) => {
    const letter = lettering(text);
    if (shown[at] === BLANK) return { text, state: text === BLANK ? "blank" : "missed" };
    if (letter === undefined || !guessed.includes(letter)) return { text, state: "given" };
    return { text, state: isWon || letter === latest ? "latest" : "found" };
  });
}

/** Breaks at spaces, and within a word only if it is wider than a row. */
function wrapped(places: Place[], widthOf: (place: Place) => number, width: number): Place[][] {
  let used = 0;
  const overflow = places.findIndex((place) => {
    used += widthOf(place);
    return used > width;
  });
  if (overflow < 1) return [places];
  const space = places.findLastIndex(({ text }, at) => text === " " && at <= overflow);
  const [end, next] = space > 0 ? [space, space + 1] : [overflow, overflow];
  return [places.slice(0, end), ...wrapped(places.slice(next), widthOf, width)];
}

function layOut(
  canvas: Canvas,
  rows: Place[][],
  widthOf: (place: Place) => number,
  height: number,
  draw: (cell: Canvas, place: Place) => void,
): number {
  const top = Math.max(0, Math.floor((canvas.height - rows.length * height) / 2));
  for (const [row, places] of rows.entries()) {
    let x = Math.floor((canvas.width - places.reduce((sum, place) => sum + widthOf(place), 0)) / 2);
    for (const place of places) {
      draw(canvas.region({ x, y: top + row * height, width: widthOf(place), height }), place);
      x += widthOf(place);
    }
  }
  return top;
}

function drawTiled(tile: Canvas, { text, state }: Place): void {
  if (state === "given") tile.middle([[[capital(text), { bold: true }]]]);
  else drawTile(tile, capital(text), LETTER_STYLES[state], BORDER_STYLES[state]);
}

function drawBare(cell: Canvas, { text, state }: Place): void {
  cell.text(0, cell.height - 1, capital(text), LETTER_STYLES[state]);
}
