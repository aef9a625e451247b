import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Canvas } from "./canvas.ts";
import { Frame } from "./frame.ts";
import { keyOf } from "./keys.ts";
import { glyphs, printable, textWidth } from "./text.ts";
import { LineEditor } from "./widgets/line-editor.ts";

const SIZE = { width: 12, height: 3 };

function drawn(draw, ascii = false) {
  const frame = new Frame(SIZE, ascii);
  draw(new Canvas(frame));
  return frame;
}

const firstLine = (draw, ascii) => drawn(draw, ascii).lines()[0];

test("wide and combining characters keep the columns straight", () => {
  const frame = drawn((canvas) => {
    expect(canvas.text(0, 0, "日本")).toBe(4);
    expect(canvas.text(0, 1, "e\u0301e")).toBe(2);
    canvas.text(1, 0, "x");
  });
  expect(frame.lines()).toEqual([" x本", "e\u0301e", ""]);
});

test("control characters are drawn as text", () => {
  expect(firstLine((canvas) => canvas.text(0, 0, "\x1b[2J\x07\x9b\u202e"))).toBe("^[[2J^G��");
});

test("a region clips what is drawn on it", () => {
  const draw = (canvas) => canvas.region({ x: 2, y: 0, width: 3, height: 1 }).text(-1, 0, "abcdef");
  expect(firstLine(draw)).toBe("  bcd");
});

test("in ASCII, symbols have stand-ins and accents are dropped", () => {
  expect(firstLine((canvas) => canvas.text(0, 0, "╭─▸é★ж"), true)).toBe("+->e*?");
});

test("only what changed is sent, at each colour depth", () => {
  const before = drawn((canvas) => canvas.text(0, 1, "abc"));
  const after = drawn((canvas) => canvas.text(0, 1, ["a", ["X", { color: "good" }], "c"]));
  expect(before.changesFrom(before, 24)).toBe("");
  expect([1, 4, 8, 24].map((depth) => after.changesFrom(before, depth))).toEqual([
    "\x1b[2;2H\x1b[0mX",
    "\x1b[2;2H\x1b[0;32mX",
    "\x1b[2;2H\x1b[0;38;5;35mX",
    "\x1b[2;2H\x1b[0;38;2;36;158;84mX",
  ]);
});

test("a real terminal that is sent the changes shows each frame", async () => {
  const stroke = fc.tuple(
    fc.integer({ min: -2, max: 12 }),
    fc.nat(2),
    fc.string({ unit: fc.constantFrom("a", " ", "日", "e\u0301", "─"), maxLength: 6 }),
    fc.constantFrom({}, { inverse: true }, { color: "good" }),
  );
  const property = fc.asyncProperty(
    fc.array(fc.array(stroke), { maxLength: 5 }),
    async (pictures) => {
      const terminal = new xterm.Terminal({
        cols: SIZE.width,
        rows: SIZE.height,
        allowProposedApi: true,
      });
      let shown = drawn(() => {});
      for (const strokes of pictures) {
        const frame = drawn((canvas) => {
          for (const args of strokes) canvas.text(...args);
        });
        await new Promise((done) => terminal.write(`\x1b[?7l${frame.changesFrom(shown, 8)}`, done));
        const lines = [0, 1, 2].map((y) =>
          terminal.buffer.active.getLine(y).translateToString().trimEnd(),
        );
        expect(lines).toEqual(frame.lines());
        shown = frame;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

const EMOJI = ["💩", "⚡", "❤️", "1️⃣", "👍🏽", "🇳🇬", "👩‍🚀", "👨‍👩‍👧", "🏳️‍🌈"];

test.each(EMOJI)("%s is one glyph of two cells", (emoji) => {
  expect(glyphs(`a${emoji}${emoji}b`)).toEqual(["a", emoji, emoji, "b"]);
  expect(textWidth(emoji)).toBe(2);
});

test("a joiner shows as a fault anywhere but between emoji", () => {
  expect(printable("a\u200db 👩\u200d \u200d👩")).toBe("a�b 👩� �👩");
});

// This terminal gives every emoji one cell, and each part of a joined one a cell of its own.
test.each(EMOJI)("a terminal with other widths is left no rubbish by %s", async (emoji) => {
  const terminal = new xterm.Terminal({ cols: 12, rows: 3, allowProposedApi: true });
  let shown = drawn(() => {});
  for (const text of ["axxbcd", `a${emoji}bcd`]) {
    const frame = drawn((canvas) => canvas.text(0, 0, text));
    await new Promise((done) => terminal.write(frame.changesFrom(shown, 8), done));
    shown = frame;
  }
  const row = terminal.buffer.active.getLine(0);
  expect(row.translateToString()).not.toContain("x");
  expect(row.translateToString(true, 3).trimEnd()).toBe("bcd");
});

test.each(EMOJI)("a line is edited around %s, and never inside it", (emoji) => {
  const editor = new LineEditor(20, emoji.repeat(3));
  for (const name of ["backspace", "left", "a", "home", "delete", "right", "right", "b"]) {
    editor.key(keyOf(name));
  }
  expect(editor.text).toBe(`a${emoji}b`);
});
