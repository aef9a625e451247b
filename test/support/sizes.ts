// Draws a screen at every size that matters, and fails on text that is clipped or overlaps.

import { expect, vi } from "vitest";
import { Canvas } from "../../src/ui/canvas.ts";
import { Frame } from "../../src/ui/frame.ts";
import { glyphs } from "../../src/ui/text.ts";

/** Each shape at its smallest and its largest, and some sizes in between. */
export const SIZES = [
  [40, 24],
  [43, 31],
  [63, 24],
  [79, 40],
  [40, 60],
  [64, 15],
  [72, 18],
  [80, 23],
  [200, 15],
  [80, 24],
  [100, 30],
  [119, 60],
  [200, 35],
  [120, 36],
  [141, 41],
  [160, 48],
  [200, 60],
];

/** What must not be said to a player who has only a touch screen: a key, or a flag. */
export const KEY_WORDS = /\b(enter|esc|space|tab|ctrl|pgup|pgdn|press|key)\b|(^|\s)--?[a-z]/i;

const textOf = (line) =>
  typeof line === "string"
    ? line
    : line.map((span) => (typeof span === "string" ? span : span[0])).join("");
const inked = (chars) => chars.filter((glyph) => glyph !== " ").length;

/** Runs `action` after each call of a method, with its receiver, arguments and result. */
function after(type, method, action) {
  const original = type.prototype[method];
  return vi.spyOn(type.prototype, method).mockImplementation(function (...args) {
    const result = original.apply(this, args);
    action(this, args, result);
    return result;
  });
}

/**
 * What is wrong with the frame that `draw` leads to. Text is clipped if a canvas drops any of it,
 * unless that canvas is `scrolled`. It overlaps if a letter or digit is drawn over by something else,
 * with no `fill` or panel to clear it first.
 */
export async function faultsIn(draw) {
  let faults = [];
  let letters = new Map();
  let drawn = [];
  const scrolled = new WeakSet();
  const put = (x, y, glyph) => drawn.push({ cell: `${x},${y}`, glyph });
  const spies = [
    after(Frame, "clear", () => {
      [faults, letters] = [[], new Map()];
    }),
    after(Frame, "recede", () => letters.clear()),
    after(Frame, "erase", (_frame, [{ x, y, width, height }]) => {
      for (let cell = 0; cell < Math.max(0, width) * height; cell++) {
        letters.delete(`${x + (cell % width)},${y + Math.floor(cell / width)}`);
      }
    }),
    after(Frame, "put", (_frame, [x, y, glyph]) => put(x, y, glyph)),
    after(Frame, "putRun", (_frame, [x, y, text]) => {
      for (const [at, glyph] of [...text].entries()) put(x + at, y, glyph);
    }),
    after(Canvas, "scrolled", (_canvas, _args, inner) => scrolled.add(inner)),
    after(Canvas, "region", (canvas, _args, inner) => scrolled.has(canvas) && scrolled.add(inner)),
    after(Canvas, "text", (canvas, [, , line]) => {
      const text = textOf(line);
      const isClipped = inked(drawn.map(({ glyph }) => glyph)) < inked(glyphs(text));
      if (isClipped && !scrolled.has(canvas)) faults.push(`clipped: ${text}`);
      for (const { cell, glyph } of drawn) {
        const under = letters.get(cell);
        if (under && under.glyph !== glyph) faults.push(`"${text}" covers "${under.text}"`);
        if (/[\p{L}\p{N}]/u.test(glyph)) letters.set(cell, { glyph, text });
        else letters.delete(cell);
      }
      drawn = [];
    }),
  ];
  try {
    await draw();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return [...new Set(faults)];
}

/**
 * Shows what is on the screen at each size, and then goes back to the size that it had. At every
 * one, the screen must hold each of `needed`: text or patterns that no layout may leave out.
 */
export async function expectFitAtEverySize(screen, needed = [], sizes = SIZES) {
  const { width, height } = screen.size();
  for (const size of sizes) {
    const faults = await faultsIn(() => screen.resize(...size));
    const picture = `At ${size.join("×")}:\n${screen.text()}\n`;
    expect(faults, picture).toEqual([]);
    expect(screen.text(), picture).not.toContain("too small");
    for (const each of needed) expect(screen.text(), picture).toMatch(each);
  }
  await screen.resize(width, height);
}
