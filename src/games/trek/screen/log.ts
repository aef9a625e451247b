import type { Canvas, Line } from "../../../ui/canvas.ts";
import { wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Report, Speaker } from "../wording/crew.ts";
import { drawFooter } from "./grid-panel.ts";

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
  readonly #entries: Entry[] = [];
  #turn = 0;
  #pagesBack = 0;

  beginTurn(): void {
    this.#turn++;
  }

  add(report: Report): void {
    if (this.#entries.push({ ...report, turn: this.#turn }) > MOST_REPORTS) this.#entries.shift();
    this.#pagesBack = 0;
  }

  scroll(pages: number): void {
    this.#pagesBack = Math.max(0, this.#pagesBack - pages);
  }

  draw(canvas: Canvas): void {
    const inside = panel(canvas, canvas.bounds, { title: "Log" });
    const rows = inside.height;
    const lines = this.#entries.flatMap((entry) => linesOf(entry, inside.width - 3));
    const furthest = Math.max(0, lines.length - rows);
    this.#pagesBack = Math.min(this.#pagesBack, Math.ceil(furthest / (rows - 1)));
    const scrolledBack = Math.min(furthest, this.#pagesBack * (rows - 1));
    const latest = lines.at(-1)?.turn;
    const end = lines.length - scrolledBack;
    const start = Math.max(0, end - rows);
    for (const [y, { line, dimmed, turn }] of lines.slice(start, end).entries()) {
      if (turn === latest) inside.text(1, y, line);
      else inside.text(1, y, dimmed, { color: "muted" });
    }

    const half = { x: 0, width: inside.width, height: Math.floor(rows / 2) };
    inside.hotspot({ ...half, y: 0 }, () => this.scroll(-1));
    inside.hotspot({ ...half, y: Math.floor(rows / 2) }, () => this.scroll(1));
    if (scrolledBack > 0) drawFooter(canvas, " PgDn for later ");
    else if (lines[start - 1]?.turn === latest && start > 0) {
      drawFooter(canvas, " PgUp for the rest ");
    }
  }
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
  const glued = text.replace(/\([wtp] [\d ]+\)/g, (order) => order.replaceAll(" ", NO_BREAK_SPACE));
  return wrap(glued, width).map((line) => line.replaceAll(NO_BREAK_SPACE, " "));
}
