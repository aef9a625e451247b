import type { TableInfo } from "../../../net/room/news.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { splitRows } from "../../../ui/layout.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { count } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { kindOf } from "../wording.ts";
import { drawNames } from "./people.ts";

/** Past this many, free seats are counted instead of drawn. */
const MOST_FREE_ROWS = 3;

/** A row for each seat, or if they are too many, their number and the names. Returns the room that is left. */
export function drawSeats(canvas: Canvas, table: TableInfo, me: string, color: Role): Canvas {
  const lines = seatLines(table, me, color);
  if (lines.length > canvas.height) drawCrowd(canvas, table, me);
  else for (const [y, line] of lines.entries()) canvas.text(0, y, truncateLine(line, canvas.width));
  return canvas.region(splitRows(canvas.bounds, [lines.length, "fill"])[1]);
}

function drawCrowd(canvas: Canvas, { sitters, seats }: TableInfo, me: string): void {
  const own = sitters.filter(({ name }) => name === me).map(() => ({ name: `${me} (you)` }));
  const others = sitters.filter(({ name }) => name !== me);
  canvas.text(0, 0, `${sitters.length} of ${seats} seats taken`, { bold: true });
  drawNames(canvas.region(splitRows(canvas.bounds, [1, "fill"])[1]), [...own, ...others]);
}

function seatLines({ sitters, seats, host }: TableInfo, me: string, color: Role): Line[] {
  const taken = sitters.map(({ name, kind, presence }): Line => {
    const notes = [
      name === me ? "you" : kindOf({ kind }),
      name === host ? "host" : "",
      presence === "here" ? "" : presence,
    ];
    return [
      ["● ", { color: presence === "here" ? color : "muted" }],
      [name, { bold: true }],
      [`  ${notes.filter(Boolean).join(", ")}`, { color: "muted" }],
    ];
  });
  const free = seats - sitters.length;
  const words =
    free > MOST_FREE_ROWS
      ? [count(free, "free seat")]
      : Array.from({ length: free }, () => "Free seat");
  return [...taken, ...words.map((each): Line => [[`○ ${each}`, { color: "muted" }]])];
}
