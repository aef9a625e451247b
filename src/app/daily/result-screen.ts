import { TILES_ACROSS, type Tile } from "../../kit/daily.ts";
import type { Game } from "../../kit/game.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../ui/canvas.ts";
import { centred, type Size } from "../../ui/geometry.ts";
import { enterHint, escapeHint } from "../../ui/hints.ts";
import type { Key } from "../../ui/keys.ts";
import { shapeOf, splitColumns, splitRows } from "../../ui/layout.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../ui/screen.ts";
import { wrapLine } from "../../ui/styled-text.ts";
import { button } from "../../ui/touch.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { Scroller } from "../../ui/widgets/scroller.ts";
import type { DailyReport } from "./report.ts";
import { TILE_LOOKS, tileRows } from "./tiles.ts";

const COPY = "c";
const PRACTISE = "p";
const WORDS_WIDTH = 48;
const MARGIN = 2;

export type AfterDaily = "next" | "practise" | "done";

export interface DailyResult {
  readonly title: string;
  readonly game: Game;
  readonly report: DailyReport;
  /** Another of today's games that is still to be played. */
  readonly next: Game | undefined;
  /** Returns a sentence that says how it went. */
  copy(): string;
}

/** The picture and the words to share, and the way on to the next of today's games. */
export class DailyResultScreen implements Screen {
  readonly #scene: Scene;
  readonly #close: (after: AfterDaily) => void;
  readonly #result: DailyResult;
  readonly #scroller = new Scroller();
  #copied: string | undefined;

  constructor(scene: Scene, close: (after: AfterDaily) => void, result: DailyResult) {
    this.#scene = scene;
    this.#close = close;
    this.#result = result;
  }

  hints(): readonly Hint[] {
    const { next } = this.#result;
    return [
      { keys: "C", does: "copy", press: COPY },
      { keys: "P", does: "practise", press: PRACTISE },
      enterHint(next ? "next game" : "done"),
      ...(next ? [escapeHint("done")] : []),
    ];
  }

  touch(): TouchControls {
    const { next } = this.#result;
    const own = [button("Done", "escape"), button("Practise", PRACTISE), button("Copy", COPY)];
    return { rows: next ? [own, [button(`Next: ${next.title}`, "enter")]] : [own] };
  }

  key(key: Key): void {
    if (key.name === COPY) this.#copied = this.#result.copy();
    else if (key.name === PRACTISE) this.#close("practise");
    else if (key.name === "enter") this.#close(this.#result.next ? "next" : "done");
    else if (key.name === "escape") this.#close("done");
    else this.#scroller.key(key);
  }

  draw(canvas: Canvas): void {
    const { title, game, report } = this.#result;
    const shape = shapeOf(canvas);
    const rows = tileRows(report.picture);
    const tile = shape === "large" ? { width: 5, height: 2 } : { width: 2, height: 1 };
    const picture = { width: TILES_ACROSS * tile.width, height: rows.length * tile.height };
    const isStacked = shape === "narrow";
    const beside = isStacked ? 0 : picture.width + MARGIN;
    const width = Math.min(WORDS_WIDTH, canvas.width - 2 - 2 * MARGIN - beside);
    const words = this.#words().flatMap((line) => wrapLine(line, width));
    const above = isStacked ? picture.height + 1 : 0;
    const wanted = Math.max(picture.height, above + words.length);
    const padding = wanted + 4 <= canvas.height ? 1 : 0;
    const size = { width: beside + width + 2 + 2 * MARGIN, height: wanted + 2 + 2 * padding };
    const inside = panel(canvas, centred(size, canvas), { title, color: game.color });
    const [, across] = splitColumns(inside.bounds, [MARGIN, "fill", MARGIN]);
    const [, body] = splitRows(across, [padding, "fill", padding]);
    const [art, text] = isStacked
      ? splitRows(body, [above, "fill"])
      : splitColumns(body, [beside, "fill"]);
    const place = centred(picture, { ...art, width: isStacked ? art.width : picture.width });
    drawTiles(inside.region(art).region(place), rows, tile);
    this.#drawWords(inside.region(text), words);
  }

  #drawWords(canvas: Canvas, words: readonly Line[]): void {
    const inked = words.length > canvas.height ? words.filter(lineWidth) : words;
    this.#scroller.fit(canvas, inked.length);
    const { top } = this.#scroller;
    for (const [y, line] of inked.slice(top, top + canvas.height).entries())
      canvas.text(0, y, line);
  }

  #words(): Line[] {
    const { report, next } = this.#result;
    const { summary, par, notes, invitation } = report;
    const offer = this.#scene.isTouch ? "Tap Copy to share this." : "Press C to copy this.";
    const onward: Line = next
      ? ["Next: ", [`today's ${next.title}`, { color: next.color, bold: true }]]
      : [["That was the last of today's games.", { color: "good" }]];
    const parLines: Line[] = par ? [[[par.words, { color: par.isMet ? "good" : "warning" }]]] : [];
    return [
      [[summary, { bold: true }]],
      ...parLines,
      ...notes,
      legendOf(report),
      "",
      [[invitation, { color: "muted" }]],
      [this.#copied ? [this.#copied, { color: "good" }] : [offer, { color: "muted" }]],
      "",
      onward,
    ];
  }
}

function legendOf({ picture, legend }: DailyReport): Line {
  return [...new Set(picture)].flatMap((tile): Span[] => {
    const { mark, color } = TILE_LOOKS[tile];
    const meaning = legend[tile];
    return meaning
      ? [
          [mark, { color, bold: true }],
          [` ${meaning}  `, { color: "muted" }],
        ]
      : [];
  });
}

function drawTiles(canvas: Canvas, rows: readonly Tile[][], size: Size): void {
  const isLarge = size.height > 1;
  for (const [y, row] of rows.entries()) {
    for (const [x, tile] of row.entries()) {
      const { mark, color } = TILE_LOOKS[tile];
      const style = { color, bold: true, inverse: isLarge && tile !== "blank" };
      canvas.text(x * size.width, y * size.height, isLarge ? ` ${mark} ` : mark, style);
    }
  }
}
