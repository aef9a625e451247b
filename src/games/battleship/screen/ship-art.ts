// Ships for big cells, as rows of block characters: from the side when they lie across, and from
// above when they lie down. Each drawing is stretched to the ship's length.

import type { Size } from "../../../ui/geometry.ts";
import type { Ship } from "../rules/ships.ts";

interface Design {
  /** What stands on the deck, from stern to bow: heights in eighths, and `-` for a gun's barrel. */
  readonly skyline: string;
  /** What lies along the deck, from bow to stern. */
  readonly fittings: string;
}

const TANKER: Design = { skyline: "05885022202220222022202220222010", fittings: "●●●●●■" };
const DESIGNS: Readonly<Record<string, Design>> = {
  A: { skyline: "1113111311114886411131111", fittings: "╎" },
  B: { skyline: "0-44025538863044-000", fittings: "│●■■●│" },
  C: { skyline: "012552785304-00", fittings: "│●■■●" },
  S: { skyline: "031111686111100", fittings: "││■││" },
  D: { skyline: "01637504-0", fittings: "●■" },
  G: { skyline: "064-0", fittings: "●" },
};

const EIGHTHS = " ▁▂▃▄▅▆▇█";
/** By the quarters that are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** The row of a cell that holds its sign. */
export function signRow({ height }: Size): number {
  return Math.floor(height / 2);
}

/** The rows of one cell of a ship. */
export function shipArt(ship: Ship, part: number, cell: Size): string[] {
  const { skyline, fittings } = DESIGNS[ship.letter] ?? TANKER;
  if (ship.direction === "down") {
    return times(cell.height, (y) => planRow(fittings, ship.length, cell, part * cell.height + y));
  }
  return profile(skyline, ship.length * cell.width, cell).map((row) =>
    row.slice(part * cell.width, (part + 1) * cell.width),
  );
}

function profile(skyline: string, width: number, cell: Size): string[] {
  const decks = signRow(cell);
  const above = times(decks, (y) => {
    const floor = (decks - 1 - y) * 8;
    return times(width, (x) => {
      const height = stretched(skyline, x, width);
      if (height === "-") return floor === 0 ? "━" : " ";
      return EIGHTHS.charAt(Math.max(0, Math.min(8, Number(height) * decks - floor)));
    }).join("");
  });
  const hasKeel = cell.height > decks + 1;
  const hull = hasKeel
    ? [`▐${"█".repeat(width - 3)}▛▘`, ` ▝${"▀".repeat(width - 5)}   `]
    : [`▝${"█".repeat(width - 3)}▛▘`];
  return [...above, ...hull];
}

function planRow(fittings: string, length: number, cell: Size, y: number): string {
  const rows = length * cell.height;
  const beam = Math.ceil(cell.width / 2) + 1;
  // In half rows and half columns: a long taper at the bow, and a short one at the stern.
  const isHull = (across: number, down: number): boolean =>
    Math.abs(across + 0.5 - cell.width) < Math.min(beam, down + 1, (2 * rows - down) * 3);
  const hasFitting = y > 1 && y < rows - 1 && y % cell.height !== signRow(cell);
  return times(cell.width, (x) => {
    if (hasFitting && x === (cell.width - 1) / 2) return stretched(fittings, y - 2, rows - 3);
    const filled = times(4, (bit) =>
      isHull(2 * x + (bit % 2), 2 * y + Math.floor(bit / 2)) ? 2 ** bit : 0,
    );
    return QUARTERS.charAt(filled.reduce((sum, each) => sum + each));
  }).join("");
}

function stretched(drawing: string, at: number, length: number): string {
  return drawing.charAt(Math.floor(((at + 0.5) * drawing.length) / length));
}

function times<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}
