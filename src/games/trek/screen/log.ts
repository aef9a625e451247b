import type { Canvas, Line } from "../../../ui/canvas.ts";
import { clamp, type Size } from "../../../ui/geometry.ts";
import type { Presenter } from "../../../ui/screen.ts";
import { wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Report, Speaker } from "../wording/crew.ts";
import { inTouchWords } from "../wording/touch.ts";

const MOST_REPORTS = 250;
const NO_BREAK_SPACE = "\u00a0";

const SPEAKER_COLORS: Readonly<Record<Speaker, Role>> = {
  Orders: "accent",
  Helm: "calm",
  Weapons: "flame",
  Engineer: "warning",
  Science: "info",
  Doctor: "rose",
  Computer: "accent",
  Autopilot: "accent",
};

interface LogLine {
  readonly line: Line;
  readonly dimmed: Line;
  readonly turn: number;
}

interface Entry extends Report {
  readonly turn: number;
  /** As last drawn, since wrapping the whole log for every frame would be slow. */
  wrapped?: { readonly width: number; readonly lines: readonly LogLine[] };
}

/** What the crew have said. All but the latest turn's reports are dimmed. */
export class Log {
  readonly #presenter: Presenter;
  readonly #entries: Entry[] = [];
  #turn = 0;
  #linesBack = 0;
  /** These two are as last drawn. */
  #furthestBack = 0;
  #pageLines = 1;

  constructor(presenter: Presenter) {
    this.#presenter = presenter;
  }

  beginTurn(): void {
    this.#turn++;
  }

  add(report: Report): void {
    const text = this.#presenter.isTouch ? inTouchWords(report.text) : report.text;
    const length = this.#entries.push({ ...report, text, turn: this.#turn });
    if (length > MOST_REPORTS) this.#entries.shift();
    this.#linesBack = 0;
  }

  turnPages(pages: number): void {
    this.#scroll(pages * this.#pageLines);
  }

  /** Whether all of the latest turn's reports would show in a panel of this size. */
  fits(size: Size): boolean {
    const lines = this.#lines(size);
    const rows = size.height - (isBoxed(size) ? 2 : 1);
    return lines.filter(({ turn }) => turn === lines.at(-1)?.turn).length <= rows;
  }

  /** `hasKeys` is whether PgUp and PgDn would reach it. */
  draw(canvas: Canvas, hasKeys: boolean): void {
    if (canvas.height < 2) return;
    const inside = isBoxed(canvas)
      ? panel(canvas, canvas.bounds, { title: "Log" })
      : underRule(canvas);
    const rows = inside.height;
    const lines = this.#lines(canvas);
    this.#pageLines = Math.max(1, rows - 1);
    this.#furthestBack = Math.max(0, lines.length - rows);
    this.#scroll(0);
    const latest = lines.at(-1)?.turn;
    const start = this.#furthestBack - this.#linesBack;
    for (const [y, { line, dimmed, turn }] of lines.slice(start, start + rows).entries()) {
      if (turn === latest) inside.text(1, y, line);
      else inside.text(1, y, dimmed, { color: "muted" });
    }
    canvas.onScroll(canvas.bounds, (by) => this.#scroll(by.y));

    const offer = (words: string, pages: number): void => {
      const area = {
        x: canvas.width - 4 - words.length,
        y: isBoxed(canvas) ? canvas.height - 1 : 0,
      };
      const end = canvas.text(area.x, area.y, ` ${words} `, { color: "muted" });
      canvas.hotspot({ ...area, width: end - area.x, height: 1 }, () => this.turnPages(pages));
    };
    if (this.#linesBack > 0) offer(hasKeys ? "PgDn for later" : "↓ later", 1);
    else if (start > 0 && lines[start - 1]?.turn === latest) {
      offer(hasKeys ? "PgUp for the rest" : "↑ the rest", -1);
    }
  }

  #lines(size: Size): LogLine[] {
    return this.#entries.flatMap((entry) => linesOf(entry, size.width - (isBoxed(size) ? 5 : 2)));
  }

  #scroll(lines: number): void {
    this.#linesBack = clamp(this.#linesBack - lines, 0, this.#furthestBack);
  }
}

/** In little room, a rule above the log takes the place of a box around it. */
function isBoxed({ width, height }: Size): boolean {
  return height >= (width >= 44 ? 8 : 16);
}

function underRule(canvas: Canvas): Canvas {
  canvas.text(0, 0, "─".repeat(canvas.width), { color: "faint" });
  canvas.text(1, 0, " Log ", { bold: true });
  return canvas.region({ ...canvas.bounds, y: 1, height: canvas.height - 1 });
}

function linesOf(entry: Entry, width: number): readonly LogLine[] {
  if (entry.wrapped?.width === width) return entry.wrapped.lines;
  const { speaker, text, tone, turn } = entry;
  const name = `${speaker}:`;
  const lines = wrapKeepingOrders(`${name} ${text}`, width).map((words, row): LogLine => {
    const label = row === 0 ? name : " ";
    const rest = row === 0 ? words.slice(name.length) : words;
    const line: Line = [
      [label, { color: SPEAKER_COLORS[speaker], bold: true }],
      [rest, { color: tone }],
    ];
    return { line, dimmed: label + rest, turn };
  });
  entry.wrapped = { width, lines };
  return lines;
}

/** An order in brackets is there to be learnt, so it is never split between lines. */
function wrapKeepingOrders(text: string, width: number): string[] {
  const glued = text.replace(/\([wtpi] [\d ]+\)/g, (order) =>
    order.replaceAll(" ", NO_BREAK_SPACE),
  );
  return wrap(glued, width).map((line) => line.replaceAll(NO_BREAK_SPACE, " "));
}
