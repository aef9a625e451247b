// Seas as lines of ASCII, for plain mode.

import { rowName } from "./rules/cells.ts";
import { type ChartView, HIT, UNTRIED } from "./rules/chart.ts";
import { covers, type Ship } from "./rules/ships.ts";

const PAGE_WIDTH = 80;
const GAP = "     ";

/** `label` gives the text of an untried cell in which no ship shows. */
export function seaLines(
  title: string,
  { grid }: ChartView,
  ships: readonly Ship[] | null,
  label: (index: number) => string = () => UNTRIED,
): string[] {
  const cells = (texts: string[]): string => texts.map((text) => text.padStart(3)).join("");
  const rows = grid.map((marks, row) => {
    const texts = [...marks].map((mark, column) => {
      const ship = ships?.find((it) => covers(it, { row, column }));
      if (mark !== UNTRIED) return mark === HIT ? "X" : mark;
      return ship?.letter ?? label(row * marks.length + column);
    });
    return rowName(row) + cells(texts);
  });
  const numbers = [...(grid[0] ?? "")].map((_, column) => String(column + 1));
  return [title, ` ${cells(numbers)}`, ...rows];
}

/** Side by side if they fit a page, and otherwise one above the other. */
export function bothSeas(left: readonly string[], right: readonly string[]): string[] {
  const width = Math.max(...left.map((line) => line.length));
  if (2 * width + GAP.length > PAGE_WIDTH) return [...left, "", ...right];
  return left.map((line, row) => line.padEnd(width) + GAP + (right[row] ?? ""));
}
