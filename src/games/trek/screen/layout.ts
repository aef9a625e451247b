// Where everything sits on the bridge, in any room.

import { clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { shapeOf, splitColumns, splitRows } from "../../../ui/layout.ts";
import { GRID_SIZE } from "../rules/space.ts";

const STATUS = { width: 17, height: 11 };
const COMPASS_WIDTH = 13;
/** Of the compass and of the damage panel. */
const DIAL_HEIGHT = 8;
const LEAST_LOG_WIDTH = 28;
const LEAST_DEBRIEF_WIDTH = 36;
const MOST_CELL_ROWS = 4;
/** Under the title and a grid, for the supplies, the log, the computer and the command line. */
const LEAST_LOWER_ROWS = 11;

/** The sizes of the two panels when each cell is so many rows high. A cell looks about square. */
const gridHeight = (cellRows: number): number => GRID_SIZE * cellRows + 3;
const scanWidth = (cellRows: number): number => GRID_SIZE * (2 * cellRows + 1) + 3;
const chartWidth = (cellRows: number): number => GRID_SIZE * (cellRows + 3) + 4;
const gridsWidth = (cellRows: number): number => scanWidth(cellRows) + chartWidth(cellRows);

export interface Layout {
  /** Where there is room for only one, the two are the same rectangle, and they take turns. */
  readonly scan: Rect;
  readonly chart: Rect;
  /** Without the panels, a line of supplies stands in for one, and a line of damage for the other. */
  readonly status?: Rect;
  readonly damage?: Rect;
  readonly supplies?: Rect;
  readonly damageLine?: Rect;
  readonly compass?: Rect;
  readonly log: Rect;
  readonly computer: Rect;
  readonly commandLine: Rect;
  /** The result card covers this. */
  readonly debrief: Rect;
}

/** What must be said just now. The log gives way to it. */
export interface Needs {
  computerRows(width: number): number;
  readonly isDamaged: boolean;
}

export const NO_NEEDS: Needs = { computerRows: () => 0, isDamaged: false };

export function layOut(room: Size, needs: Needs): Layout {
  const [, body] = splitRows({ x: 0, y: 0, width: room.width, height: room.height }, [1, "fill"]);
  const shape = shapeOf(room);
  if (shape === "short" && room.height < 20) return sideways(body, needs);
  if (shape === "short" || shape === "narrow") return upright(body, needs);
  return (shape === "large" && withLongLog(body, needs)) || standard(body, needs);
}

/** The grids and the status above; the compass, the log and the damage below. */
function standard(body: Rect, needs: Needs): Layout {
  const cellRows = largestCells(
    (rows) =>
      gridsWidth(rows) + STATUS.width <= body.width &&
      gridHeight(rows) + LEAST_LOWER_ROWS <= body.height,
  );
  const [upper, debrief] = splitRows(body, [gridHeight(cellRows), "fill"]);
  const sideWidth = clamp(body.width - gridsWidth(cellRows), STATUS.width, 2 * STATUS.width);
  const [grids, status] = splitColumns(upper, ["fill", sideWidth]);
  const { rest, ...orders } = withOrders(debrief, needs, 2);
  const shared = { ...sideBySide(grids, cellRows), ...orders, status, debrief };
  if (rest.height < DIAL_HEIGHT) return { ...shared, ...logUnderDamage(rest, needs) };
  if (rest.height < 2 * DIAL_HEIGHT) {
    const [compass, log, damage] = splitColumns(rest, [COMPASS_WIDTH, "fill", sideWidth]);
    return { ...shared, compass, log, damage };
  }
  const [log, side] = splitColumns(rest, ["fill", sideWidth]);
  const [damage, compass] = splitRows(side, ["fill", "fill"]);
  return { ...shared, compass, log, damage };
}

/** The log runs down the whole right side. Undefined if the instruments would be mostly blank. */
function withLongLog(body: Rect, needs: Needs): Layout | undefined {
  const lowerRows = STATUS.height + 4;
  const logWidth = Math.max(LEAST_LOG_WIDTH, Math.floor(body.width / 4));
  const cellRows = largestCells(
    (rows) =>
      gridsWidth(rows) + logWidth <= body.width && gridHeight(rows) + lowerRows <= body.height,
  );
  if (body.height - gridHeight(cellRows) > lowerRows + GRID_SIZE + 1) return undefined;
  const [left, log] = splitColumns(body, [gridsWidth(cellRows), "fill"]);
  const [grids, debrief] = splitRows(left, [gridHeight(cellRows), "fill"]);
  const { rest, ...orders } = withOrders(debrief, needs, 2);
  const [status, dials] = splitColumns(rest, [scanWidth(cellRows), "fill"]);
  const [compass, damage] = splitColumns(dials, ["fill", "fill"]);
  return { ...sideBySide(grids, cellRows), ...orders, status, compass, damage, log, debrief };
}

/** One thing under another. Spare rows go first to cells that a finger can hit. */
function upright(body: Rect, needs: Needs): Layout {
  const height = gridHeight(body.height >= gridHeight(2) + LEAST_LOWER_ROWS ? 2 : 1);
  const isWide = body.width >= gridsWidth(1);
  const isTall = !isWide && body.height >= 2 * height + LEAST_LOWER_ROWS;
  const [first, second, debrief] = splitRows(body, [height, isTall ? height : 0, "fill"]);
  const grids = isWide ? sideBySide(first, 1) : { scan: first, chart: isTall ? second : first };
  const [supplies, lower] = splitRows(debrief, [1, "fill"]);
  const { rest, ...orders } = withOrders(lower, needs, 0);
  return {
    ...grids,
    supplies: inset(supplies),
    ...logUnderDamage(rest, needs),
    ...orders,
    debrief,
  };
}

/** The grids on the left, and all the talk on the right. */
function sideways(body: Rect, needs: Needs): Layout {
  const isWide = body.width >= gridsWidth(1) + LEAST_DEBRIEF_WIDTH;
  const leftWidth = isWide ? gridsWidth(1) : chartWidth(1);
  const [upper, prompt] = splitRows(body, ["fill", 1]);
  const [left, right] = splitColumns(upper, [leftWidth, "fill"]);
  const [grid, supplies] = splitRows(left, ["fill", 1]);
  const [rest, computer] = splitRows(right, ["fill", needs.computerRows(right.width - 1)]);
  const hasRoomBeside = right.width >= LEAST_DEBRIEF_WIDTH;
  return {
    ...(isWide ? sideBySide(grid, 1) : { scan: grid, chart: grid }),
    supplies,
    ...logUnderDamage(rest, needs),
    computer: indented(computer),
    commandLine: inset(prompt),
    debrief: hasRoomBeside ? { ...right, height: body.height } : body,
  };
}

function largestCells(fits: (cellRows: number) => boolean): number {
  let cellRows = MOST_CELL_ROWS;
  while (cellRows > 1 && !fits(cellRows)) cellRows--;
  return cellRows;
}

function sideBySide(area: Rect, cellRows: number): Pick<Layout, "scan" | "chart"> {
  const spare = area.width - gridsWidth(cellRows);
  const [scan, chart] = splitColumns(area, [scanWidth(cellRows) + Math.ceil(spare / 2), "fill"]);
  return { scan, chart };
}

/** Takes the computer's lines and the command line off the bottom. */
function withOrders(area: Rect, { computerRows }: Needs, leastRows: number) {
  const rows = Math.max(leastRows, computerRows(area.width - 1));
  const [rest, computer, prompt] = splitRows(area, ["fill", rows, 1]);
  return { rest, computer: indented(computer), commandLine: inset(prompt) };
}

function logUnderDamage(area: Rect, { isDamaged }: Needs): Pick<Layout, "damageLine" | "log"> {
  const [line, log] = splitRows(area, [isDamaged ? 1 : 0, "fill"]);
  return line.height > 0 ? { damageLine: inset(line), log } : { log };
}

function indented(area: Rect): Rect {
  return splitColumns(area, [1, "fill"])[1];
}

function inset(area: Rect): Rect {
  return splitColumns(area, [1, "fill", 1])[1];
}
