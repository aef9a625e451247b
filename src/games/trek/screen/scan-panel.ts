import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { type Prediction, sensed } from "../computer/prediction.ts";
import { thingAt } from "../rules/quadrant.ts";
import { formatPosition, isSame, type Position } from "../rules/space.ts";
import type { View } from "../rules/types.ts";
import { THING_MARKS } from "../wording/names.ts";
import { drawGridPanel, type Grid, outage, staticAt } from "./grid-panel.ts";
import { CONDITION_COLORS, EMPTY_LOOK, LOOKS, type Look, linesOf } from "./looks.ts";

/** Something drawn in a sector in place of what is there. */
export interface Mark extends Look {
  readonly sector: Position;
  /** If it is a stretch of a beam. Large cells leave room to draw that as a straight line. */
  readonly beam?: { readonly from: Position; readonly to: Position };
}

/** The ship, where it would be. */
const GHOST = { color: "accent", bold: true } as const;

const LEGEND: Line = [
  " ",
  [THING_MARKS.ship, LOOKS.ship.style],
  " you ",
  [THING_MARKS.klingon, LOOKS.klingon.style],
  " Klingon ",
  [THING_MARKS.base, LOOKS.base.style],
  " base ",
];

/** What a game adds to the plain scan. */
export interface ScanNotes {
  /** They lie under all other marks. */
  readonly marks: readonly Mark[];
  readonly legend: Line | undefined;
}

export interface ScanPicture {
  readonly view: View;
  readonly notes: ScanNotes | undefined;
  /** Later marks cover earlier ones. */
  readonly marks: readonly Mark[];
  readonly cursor: Position | undefined;
  click(sector: Position): void;
}

export function drawScan(canvas: Canvas, picture: ScanPicture): void {
  const { view, notes, cursor, click } = picture;
  const marks = [...(notes?.marks ?? []), ...picture.marks];
  const { ship, here, condition } = sensed(view);
  const daysDown = view.isOpen ? 0 : ship.damage.shortRangeSensor;

  const thingIn = (sector: Position) =>
    isSame(sector, ship.sector) ? "ship" : thingAt(here, sector);

  function cell(sector: Position, size: Size): Line[] {
    const thing = thingIn(sector);
    const mark = marks.findLast(
      (each) => isSame(each.sector, sector) && !(each.beam && size.height > 1),
    );
    const look = mark ?? (thing && LOOKS[thing]);
    const isPicked = cursor !== undefined && isSame(cursor, sector);
    if (look) return linesOf(isPicked ? { ...look, isCaptioned: true } : look, size, canvas.ascii);
    if (daysDown > 0) return staticAt(sector, size);
    return [[[here.scanned ? EMPTY_LOOK.text : " ? ", EMPTY_LOOK.style]]];
  }

  const grid = drawGridPanel(canvas, {
    name: "Scan",
    detail: `sector ${formatPosition(ship.sector)}`,
    color: daysDown > 0 ? "faint" : CONDITION_COLORS[condition],
    legend: daysDown > 0 ? outage("SENSOR", daysDown) : (notes?.legend ?? LEGEND),
    ship: ship.sector,
    cursor,
    cell,
    click,
  });
  if (grid.cell.height === 1) return;
  const isClear = (sector: Position): boolean =>
    !thingIn(sector) && !marks.some((mark) => !mark.beam && isSame(mark.sector, sector));
  for (const mark of marks) drawStretch(canvas, grid, mark, isClear);
}

/** Draws as much of a beam as one sector's step covers. It passes behind whatever is in its way. */
function drawStretch(
  canvas: Canvas,
  grid: Grid,
  { sector, beam, text, style }: Mark,
  isClear: (sector: Position) => boolean,
): void {
  if (!beam) return;
  const { from, to } = beam;
  const stepsTo = ({ row, column }: Position): number =>
    Math.max(Math.abs(row - from.row), Math.abs(column - from.column));
  const [start, end] = [grid.middleOf(from), grid.middleOf(to)];
  const stroke = text.charAt(1);
  const points = stroke === "─" ? grid.cell.width : grid.cell.height;
  for (let point = 0; point < points; point++) {
    const part = (stepsTo(sector) + (point - Math.floor(points / 2)) / points) / stepsTo(to);
    const between = (a: number, b: number): number => Math.round(a + (b - a) * part);
    const at = { x: between(start.x, end.x), y: between(start.y, end.y) };
    if (isClear(grid.positionAt(at))) canvas.text(at.x, at.y, stroke, style);
  }
}

export function previewMarks(prediction: Prediction, { here }: View): Mark[] {
  const struck = (sector: Position): Mark[] => {
    const thing = thingAt(here, sector);
    if (!thing) return [];
    const style = { color: "flame", bold: true, inverse: true } as const;
    return [{ ...LOOKS[thing], isCaptioned: true, sector, text: `(${THING_MARKS[thing]})`, style }];
  };
  switch (prediction.type) {
    case "warp": {
      const { path, obstacle, jumps } = prediction;
      const style = { color: "calm", bold: true } as const;
      const stop = jumps ? [] : path.slice(-1);
      return [
        ...path.map((sector) => ({ sector, text: " ○ ", style })),
        ...stop.map((sector) => ({ ...LOOKS.ship, sector, text: "(E)", style: GHOST })),
        ...(obstacle ? struck(obstacle) : []),
      ];
    }
    case "torpedo": {
      const style = { color: "flame", bold: true } as const;
      return [
        ...prediction.track.map((sector) => ({ sector, text: " ○ ", style })),
        ...(prediction.hit ? struck(prediction.hit.sector) : []),
      ];
    }
    case "phasers":
      return prediction.hits.map(({ sector, damage, destroyed }) => ({
        ...LOOKS.klingon,
        isCaptioned: true,
        sector,
        text: destroyed ? "×K×" : String(damage).padStart(3),
        style: { color: destroyed ? "good" : "flame", bold: true, inverse: true },
      }));
  }
}
