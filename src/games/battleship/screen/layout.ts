import type { Rect, Size } from "../../../ui/geometry.ts";
import { STANDARD_SIZE } from "../../../ui/screen.ts";
import type { Setup } from "../rules/setup.ts";

export const CELL_WIDTH = 3;
/** A row's letter and the space after it. */
export const LABEL_WIDTH = 2;
/** A ship and its name, in the list under a sea. */
export const ROSTER_ENTRY_WIDTH = 18;
/** A ship as its letter and length, where there is no room for names. */
const SHORT_ENTRY_WIDTH = 4;
export const LONGEST_LISTED_SHIP = 5;

const LEAST_PANEL_WIDTH = 39;
/** Both borders, and a space inside each. */
const PANEL_SIDES = 4;
const MARGINS = 2;
/** The title, a panel's two borders and its column numbers, and the prompt. */
const FIXED_ROWS = 5;
const LOG_ROWS = { least: 2, usual: 4 };

export interface Layout {
  readonly size: Size;
  /** Both seas side by side, or one where two do not fit. */
  readonly panels: readonly [Rect] | readonly [Rect, Rect];
  /** Rows at the foot of each panel for the state of the fleet, and whether they name the ships. */
  readonly rosterRows: number;
  readonly namesShips: boolean;
  readonly log: Rect;
  readonly promptRow: number;
}

/** `cardRows` is the height of a result card, which takes the place of the log and the prompt. */
export function layOut(setup: Setup, room: Size, cardRows?: number): Layout {
  const logRange = cardRows ? { least: cardRows - 1, usual: cardRows - 1 } : LOG_ROWS;
  const seaWidth = setup.width * CELL_WIDTH + LABEL_WIDTH + PANEL_SIDES;
  const wanted = Math.max(LEAST_PANEL_WIDTH, seaWidth);
  const seas = !setup.solo && 2 * wanted + MARGINS <= room.width ? 2 : 1;
  const width = Math.min(room.width, Math.max(STANDARD_SIZE.width, seas * wanted + MARGINS));
  const panelWidth = Math.floor((width - MARGINS) / seas);

  const rowsFor = (entryWidth: number): number =>
    Math.ceil(setup.fleet.length / Math.floor((panelWidth - PANEL_SIDES + 1) / entryWidth));
  const namedRows = 1 + rowsFor(ROSTER_ENTRY_WIDTH);
  const namesShips =
    setup.fleet.every((length) => length <= LONGEST_LISTED_SHIP) &&
    FIXED_ROWS + setup.height + namedRows + logRange.least <= room.height;
  const rosterRows = namesShips ? namedRows : rowsFor(SHORT_ENTRY_WIDTH);

  const withoutLog = FIXED_ROWS + setup.height + rosterRows;
  const height = Math.min(room.height, Math.max(STANDARD_SIZE.height, withoutLog + logRange.usual));
  const logRows = Math.min(logRange.usual, Math.max(logRange.least, height - withoutLog));
  const promptRow = height - 1;
  const log = { x: 2, y: promptRow - logRows, width: width - 4, height: logRows };
  const left = { x: 1, y: 1, width: panelWidth, height: log.y - 1 };
  const panels: Layout["panels"] = seas === 1 ? [left] : [left, { ...left, x: 1 + panelWidth }];
  return { size: { width, height }, panels, rosterRows, namesShips, log, promptRow };
}
