import type { Canvas, Line } from "../../../ui/canvas.ts";
import { clamp } from "../../../ui/geometry.ts";
import { wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Report, Speaker } from "../wording/crew.ts";
import { drawFooter } from "./grid-panel.ts";
import { LAYOUT } from "./layout.ts";

const WIDTH = LAYOUT.log.width - 4;
const ROWS = LAYOUT.log.height - 2;
const MOST_LINES = 500;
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

/** What the crew have said. All but the latest turn's reports are dimmed. */
export class Log {
  readonly #lines: { line: Line; dimmed: Line; turn: number }[] = [];
  #turn = 0;
  #scrolledBack = 0;

  beginTurn(): void {
    this.#turn++;
  }

  add({ speaker, text, tone }: Report): void {
    const name = `${speaker}:`;
    for (const [row, words] of wrapKeepingOrders(`${name} ${text}`).entries()) {
      const label = row === 0 ? name : " ";
      const rest = row === 0 ? words.slice(name.length) : words;
      const line: Line = [
        [label, { color: SPEAKER_COLORS[speaker], bold: true }],
        [rest, { color: tone }],
      ];
      this.#lines.push({ line, dimmed: label + rest, turn: this.#turn });
    }
    this.#lines.splice(0, this.#lines.length - MOST_LINES);
    this.#scrolledBack = 0;
  }

  scroll(pages: number): void {
    const furthest = Math.max(0, this.#lines.length - ROWS);
    this.#scrolledBack = clamp(this.#scrolledBack - pages * (ROWS - 1), 0, furthest);
  }

  draw(canvas: Canvas): void {
    const inside = panel(canvas, LAYOUT.log, { title: "Log" });
    const latest = this.#lines.at(-1)?.turn;
    const end = this.#lines.length - this.#scrolledBack;
    const start = Math.max(0, end - ROWS);
    for (const [y, { line, dimmed, turn }] of this.#lines.slice(start, end).entries()) {
      if (turn === latest) inside.text(1, y, line);
      else inside.text(1, y, dimmed, { color: "muted" });
    }

    const half = { x: 0, width: inside.width, height: ROWS / 2 };
    inside.hotspot({ ...half, y: 0 }, () => this.scroll(-1));
    inside.hotspot({ ...half, y: ROWS / 2 }, () => this.scroll(1));
    if (this.#scrolledBack > 0) drawFooter(canvas, LAYOUT.log, " PgDn for later ");
    else if (this.#lines[start - 1]?.turn === latest && start > 0) {
      drawFooter(canvas, LAYOUT.log, " PgUp for the rest ");
    }
  }
}

/** An order in brackets is there to be learnt, so it is never split between lines. */
function wrapKeepingOrders(text: string): string[] {
  const glued = text.replace(/\([wtp] [\d ]+\)/g, (order) => order.replaceAll(" ", NO_BREAK_SPACE));
  return wrap(glued, WIDTH - 1).map((line) => line.replaceAll(NO_BREAK_SPACE, " "));
}
