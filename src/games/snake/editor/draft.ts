import { EMPTY, Grid, type Point, type Rows, START, WALL } from "../../../field/maps/grid.ts";
import { findStart, type Start } from "../../../field/maps/start.ts";
import { canHaveLanes } from "../bots/lanes.ts";

/** What a map would be like to play. */
export interface Survey {
  readonly grid: Grid;
  /** Undefined if there is no room for the snake. */
  readonly start: Start | undefined;
  /** The empty cells that the snake could never reach. */
  readonly sealedOff: readonly Point[];
  /** Whether it is built of blocks, and so can always be filled. */
  readonly hasLanes: boolean;
}

/** A map that is being edited. Versions share their unchanged rows, so all of them are kept. */
export class Draft {
  #rows: Rows;
  #saved: Rows;
  #past: Rows[] = [];
  #undone: Rows[] = [];
  /** How many versions were past when the stroke in hand began. */
  #pastAtStroke = 0;
  #survey: { rows: Rows; result: Survey } | undefined;

  constructor(rows: Rows) {
    this.#rows = rows;
    this.#saved = rows;
  }

  get rows(): Rows {
    return this.#rows;
  }

  get hasUnsavedChanges(): boolean {
    return differ(this.#rows, this.#saved);
  }

  get hasHistory(): boolean {
    return this.#past.length + this.#undone.length > 0;
  }

  get survey(): Survey {
    if (this.#survey?.rows !== this.#rows) {
      this.#survey = { rows: this.#rows, result: surveyOf(new Grid(this.#rows)) };
    }
    return this.#survey.result;
  }

  markSaved(): void {
    this.#saved = this.#rows;
  }

  isWall({ x, y }: Point): boolean {
    return this.#rows[y]?.[x] === WALL;
  }

  build(points: readonly Point[]): void {
    this.#change(painted(this.#rows, points, WALL));
  }

  erase(points: readonly Point[]): void {
    const walls = points.filter((point) => this.isWall(point));
    this.#change(painted(this.#rows, walls, EMPTY));
  }

  placeStart(point: Point): void {
    const unmarked = this.#rows.map((row) => row.replace(START, EMPTY));
    this.#change(painted(unmarked, [point], START));
  }

  beginStroke(): void {
    this.#pastAtStroke = this.#past.length;
  }

  /** Makes all the changes since `beginStroke` one step to undo. */
  joinStroke(): void {
    this.#past.splice(this.#pastAtStroke + 1);
  }

  /** Both say whether there was anything to do. */
  undo(): boolean {
    return this.#travel(this.#past, this.#undone);
  }

  redo(): boolean {
    return this.#travel(this.#undone, this.#past);
  }

  #travel(from: Rows[], to: Rows[]): boolean {
    const rows = from.pop();
    if (!rows) return false;
    to.push(this.#rows);
    this.#rows = rows;
    return true;
  }

  #change(rows: Rows): void {
    if (!differ(rows, this.#rows)) return;
    this.#past.push(this.#rows);
    this.#undone = [];
    this.#rows = rows;
  }
}

function differ(a: Rows, b: Rows): boolean {
  return a.some((row, y) => row !== b[y]);
}

function painted(rows: Rows, points: readonly Point[], symbol: string): Rows {
  const result = [...rows];
  for (const { x, y } of points) {
    const row = result[y] ?? "";
    result[y] = row.slice(0, x) + symbol + row.slice(x + 1);
  }
  return result;
}

function surveyOf(grid: Grid): Survey {
  const start = findStart(grid);
  if (!start) return { grid, start, sealedOff: [], hasLanes: false };
  const sealedOff = grid
    .rooms()
    .filter((room) => room[0] !== start.room[0])
    .flatMap((room) => room.map((cell) => grid.pointOf(cell)));
  return { grid, start, sealedOff, hasLanes: canHaveLanes(grid, start) };
}
