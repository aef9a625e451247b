// Draws the word as tiles, or in a smaller hand if it is too long for them.

import type { Canvas } from "../../../ui/canvas.ts";
import { textWidth } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { BLANK, letteringOf, letterOf, placesOf } from "../rules/letters.ts";
import type { View } from "../rules/types.ts";

const TILE_HEIGHT = 3;
const TILE_MARGIN = 4;
/** Latin, Greek and Cyrillic come before this, and their capitals are in every font. */
const FIRST_UNCASED = "\u0530";

interface Place {
  readonly text: string;
  readonly state: "blank" | "found" | "latest" | "missed" | "given";
}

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

export function drawWord(canvas: Canvas, view: View): void {
  const places = placesIn(view);
  // The alphabet sets the width, so that a blank is as wide as the letter that will fill it.
  const glyphWidth = Math.max(textWidth([...view.alphabet].at(-1) ?? ""), 1);
  const letterWidth = ({ text, state }: Place) =>
    state === "given" ? textWidth(text) : glyphWidth;
  const tileWidth = (place: Place) =>
    letterWidth(place) + (place.state === "given" ? 2 : TILE_MARGIN);

  const tiled = wrapped(places, tileWidth, canvas.width);
  const splitsAWord = tiled.length > 1 + places.filter(({ text }) => text === " ").length;
  if (tiled.length * TILE_HEIGHT <= canvas.height && !splitsAWord) {
    layOut(canvas, tiled, tileWidth, TILE_HEIGHT, drawTile);
    return;
  }
  const smallWidth = (place: Place) => letterWidth(place) + 1;
  const rows = wrapped(places, smallWidth, canvas.width);
  layOut(canvas, rows, smallWidth, rows.length * 2 <= canvas.height ? 2 : 1, (cell, place) =>
    cell.text(0, cell.height - 1, capital(place.text), LETTER_STYLES[place.state]),
  );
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
): void {
  const top = Math.max(0, Math.floor((canvas.height - rows.length * height) / 2));
  for (const [row, places] of rows.entries()) {
    let x = Math.floor((canvas.width - places.reduce((sum, place) => sum + widthOf(place), 0)) / 2);
    for (const place of places) {
      draw(canvas.region({ x, y: top + row * height, width: widthOf(place), height }), place);
      x += widthOf(place);
    }
  }
}

function drawTile(tile: Canvas, { text, state }: Place): void {
  if (state === "given") {
    tile.centre(1, capital(text), { bold: true });
    return;
  }
  const inner = tile.width - 2;
  const border = BORDER_STYLES[state];
  tile.text(0, 0, `╭${"─".repeat(inner)}╮`, border);
  tile.text(0, 1, `│${" ".repeat(inner)}│`, border);
  tile.text(0, 2, `╰${"─".repeat(inner)}╯`, border);
  tile.text(1, 1, ` ${capital(text)} `, LETTER_STYLES[state]);
}
