// What outside bots said as they chose their moves, beside or under a replay.

import type { GameRecord, Remark } from "../../engine/record.ts";
import type { Canvas, Line } from "../../ui/canvas.ts";
import type { Rect, Size } from "../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../ui/layout.ts";
import { SMALLEST_SIZES, STANDARD_SIZE } from "../../ui/screen.ts";
import { truncateLine, wrapLine } from "../../ui/styled-text.ts";
import { grouped, truncate } from "../../ui/text.ts";
import { panel } from "../../ui/widgets/panel.ts";

const WIDTH = { least: 34, most: 60 };
const HEIGHT = { least: 7, most: 12 };
const LONGEST_NAME = 28;

/** Beside the game if that leaves it a standard screen, or else under it, or else over its foot. */
export function roomForRemarks(room: Size): { game: Size; remarks: Rect } {
  const whole = { x: 0, y: 0, ...room };
  const spareWidth = Math.min(WIDTH.most, room.width - STANDARD_SIZE.width);
  if (spareWidth >= WIDTH.least) {
    const [game, remarks] = splitColumns(whole, ["fill", spareWidth]);
    return { game, remarks };
  }
  const spareHeight = Math.min(HEIGHT.most, room.height - STANDARD_SIZE.height);
  const [above, remarks] = splitRows(whole, ["fill", Math.max(HEIGHT.least, spareHeight)]);
  const fits = SMALLEST_SIZES.some(
    ({ width, height }) => above.width >= width && above.height >= height,
  );
  return { game: fits ? above : room, remarks };
}

/** The remarks on the moves from `from` up to `to`, which are about to be played. */
export class StepRemarks {
  readonly #record: GameRecord;
  readonly #remarks: readonly Remark[];
  readonly #isAfterLastMove: boolean;
  readonly title: string;

  constructor(record: GameRecord, moves: readonly string[], from: number, to: number) {
    this.#record = record;
    this.#remarks = (record.remarks ?? []).filter(
      ({ movesPlayed }) => movesPlayed >= from && movesPlayed < to,
    );
    const move = moves[from];
    this.#isAfterLastMove = move === undefined;
    this.title = move === undefined ? "Last words" : `Choosing move ${grouped(from + 1)}: ${move}`;
  }

  get isEmpty(): boolean {
    return this.#remarks.length === 0;
  }

  get text(): string {
    return this.#remarks
      .map((remark) => [`${this.#nameOf(remark)}:`, ...linesOf(remark)].join("\n"))
      .join("\n\n");
  }

  /** `howToRead` is shown if there is more than fits. */
  draw(canvas: Canvas, howToRead: string): void {
    const inside = panel(canvas, canvas.bounds, { title: this.title, color: "accent" });
    const width = inside.width - 2;
    const lines = this.#remarks.flatMap((remark) => this.#styled(remark));
    const wrapped = lines.flatMap((line) => wrapLine(line, width));
    // A crash says what went wrong last.
    const shown = this.#isAfterLastMove
      ? wrapped.slice(-inside.height)
      : wrapped.slice(0, inside.height);
    for (const [y, line] of shown.entries()) inside.text(1, y, truncateLine(line, width));
    if (this.isEmpty) inside.text(1, 0, "Nothing was said.", { color: "muted" });
    if (shown.length < wrapped.length)
      canvas.right(canvas.width - 2, canvas.height - 1, ` ${howToRead} `, { color: "accent" });
  }

  #styled(remark: Remark): Line[] {
    const isAlone = this.#record.players.length === 1;
    const name: Line[] = isAlone ? [] : [[[this.#nameOf(remark), { bold: true }]]];
    const printed = linesIn(remark.stderr).map((line): Line => [[line, { color: "warning" }]]);
    return [...name, ...linesIn(remark.note), ...printed];
  }

  #nameOf({ seat }: Remark): string {
    return truncate(this.#record.players[seat]?.name ?? `Seat ${seat + 1}`, LONGEST_NAME);
  }
}

function linesOf({ note, stderr }: Remark): string[] {
  return [...linesIn(note), ...linesIn(stderr)];
}

function linesIn(text: string | undefined): string[] {
  return text?.trimEnd().replaceAll("\t", "  ").split(/\r?\n/) ?? [];
}
