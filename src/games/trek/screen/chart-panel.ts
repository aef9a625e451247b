import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Point, Size } from "../../../ui/geometry.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import type { Prediction } from "../computer/prediction.ts";
import { offsetAt, warpFlight } from "../rules/courses.ts";
import { countsOf } from "../rules/galaxy.ts";
import { cellAt, formatPosition, isSame, locationAfter, type Position } from "../rules/space.ts";
import type { View } from "../rules/types.ts";
import type { AnyEvent } from "../staff.ts";
import { drawGridPanel, outage, staticAt } from "./grid-panel.ts";
import { CONDITION_COLORS, LOOKS } from "./looks.ts";

const NOTHING: Style = { color: "faint" };
const STARS: Style = { color: "muted" };

const LEGEND: Line = [
  " ",
  ...digitsOf(215),
  ": ",
  ["2", LOOKS.klingon.style],
  " Klingons ",
  ["1", LOOKS.base.style],
  " base 5 stars ",
];

/** What a game adds to the plain chart. */
export interface ChartNotes {
  readonly flags: readonly Flag[];
  readonly legend: Line | undefined;
}

interface Flag {
  readonly quadrant: Position;
  /** One character, which takes the place of the count of stars. */
  readonly mark: string;
  /** Four at most, for under the code where there is room. */
  readonly badge: string;
  readonly style: Style;
}

export interface ChartPicture {
  readonly view: View;
  readonly notes: ChartNotes | undefined;
  readonly prediction: Prediction | undefined;
  readonly cursor: Position | undefined;
  click(quadrant: Position): void;
}

export function drawChart(canvas: Canvas, picture: ChartPicture): void {
  const { view, notes, prediction } = picture;
  const { ship } = view;
  const { longRangeSensor } = ship.damage;
  const chartDisplay = view.isOpen ? 0 : ship.damage.chartDisplay;
  const crossed = prediction?.type === "warp" ? quadrantsCrossed(prediction, view) : [];

  function cell(quadrant: Position, size: Size): Line[] {
    const isCrossed = crossed.some((other) => isSame(other, quadrant));
    const code = chartDisplay > 0 ? null : cellAt(view.chart, quadrant);
    const flag =
      chartDisplay > 0 ? undefined : notes?.flags.find((each) => isSame(each.quadrant, quadrant));
    if (code !== null) {
      const digits = digitsOf(code, isCrossed ? { underline: true } : {});
      if (flag) digits.splice(-1, 1, [flag.mark, flag.style]);
      if (size.height === 1) return [digits];
      const badges: Line = flag
        ? [[flag.badge, flag.style]]
        : badgesOf(code, isSame(quadrant, ship.quadrant));
      return size.height === 2 ? [digits, badges] : ["", digits, badges];
    }
    if (isSame(quadrant, ship.quadrant)) return [[[" E ", LOOKS.ship.style]]];
    if (isCrossed) return [[[" ○ ", { color: "calm", bold: true }]]];
    return chartDisplay > 0 ? staticAt(quadrant, size) : [[[" · ", NOTHING]]];
  }

  const sensorOutage = longRangeSensor > 0 ? outage("LONG-RANGE SENSOR", longRangeSensor) : LEGEND;
  const { middleOf } = drawGridPanel(canvas, {
    ...picture,
    name: "Chart",
    detail: `quadrant ${formatPosition(ship.quadrant)}`,
    color: chartDisplay > 0 ? "faint" : CONDITION_COLORS[view.condition],
    legend:
      chartDisplay > 0 ? outage("CHART DISPLAY", chartDisplay) : (notes?.legend ?? sensorOutage),
    ship: ship.quadrant,
    cell,
  });
  enclose(canvas, middleOf(ship.quadrant), "‹›", LOOKS.ship.style);
  if (prediction?.type === "warp" && prediction.jumps && prediction.destination) {
    enclose(canvas, middleOf(prediction.destination.quadrant), "()", {
      color: "flame",
      bold: true,
    });
  }
}

/** For the debrief: each quadrant visited shows its place in the route, the last if it has two. */
export function drawRoute(canvas: Canvas, view: View, events: readonly AnyEvent[]): void {
  const battles = battlefields(events);

  function cell(quadrant: Position): Line {
    const stop = view.route.findLastIndex((visited) => isSame(visited, quadrant)) + 1;
    const code = cellAt(view.chart, quadrant);
    const { klingons, bases } = countsOf(code ?? 0);
    const visit = (mark: string, color: Role): Line => [
      [String(stop).padStart(2) + mark, { color, bold: true, inverse: true }],
    ];
    if (stop > 0 && battles.has(formatPosition(quadrant))) return visit("×", "flame");
    if (stop > 0) return bases > 0 ? visit("B", "info") : visit(" ", "calm");
    if (klingons > 0) return [[` ${klingons}K`, LOOKS.klingon.style]];
    if (bases > 0) return [[" B ", LOOKS.base.style]];
    return [[code === null ? "   " : " · ", NOTHING]];
  }

  drawGridPanel(canvas, {
    name: "Route",
    color: "calm",
    legend: ` stops 1-${view.route.length}  × battle  B base `,
    ship: view.ship.quadrant,
    cursor: undefined,
    cell: (quadrant) => [cell(quadrant)],
    click() {},
  });
}

function battlefields(events: readonly AnyEvent[]): Set<string> {
  const places = new Set<string>();
  let here = "";
  for (const event of events) {
    if (event.type === "arrived") here = formatPosition(event.quadrant);
    else if (event.type === "klingonFired") places.add(here);
  }
  return places;
}

function digitsOf(code: number, extra: Style = {}): (readonly [string, Style])[] {
  const { klingons, bases, stars } = countsOf(code);
  return [
    [String(klingons), { ...(klingons > 0 ? LOOKS.klingon.style : NOTHING), ...extra }],
    [String(bases), { ...(bases > 0 ? LOOKS.base.style : NOTHING), ...extra }],
    [String(stars), { ...(klingons + bases > 0 ? {} : STARS), ...extra }],
  ];
}

/** What matters in a quadrant, to be seen at a glance under its code. */
function badgesOf(code: number, hasShip: boolean): Line {
  const { klingons, bases } = countsOf(code);
  return [
    [hasShip ? "E" : "", { ...LOOKS.ship.style, inverse: true }],
    [klingons > 0 ? `${klingons}K` : "", { ...LOOKS.klingon.style, inverse: true }],
    [bases > 0 ? "B" : "", { ...LOOKS.base.style, inverse: true }],
  ];
}

/** Draws a pair of brackets in the gaps on either side of a quadrant's code. */
function enclose(canvas: Canvas, { x, y }: Point, brackets: string, style: Style): void {
  canvas.text(x - 2, y, brackets.charAt(0), style);
  canvas.text(x + 2, y, brackets.charAt(1), style);
}

function quadrantsCrossed(warp: Prediction & { type: "warp" }, view: View): Position[] {
  if (!warp.jumps) return [];
  const flight = warpFlight(warp.course, warp.distance, view.movement);
  return Array.from({ length: flight.steps }, (_, step) => offsetAt(flight, step + 1))
    .flatMap((offset) => locationAfter(view.ship, offset)?.quadrant ?? [])
    .filter((quadrant) => !isSame(quadrant, view.ship.quadrant));
}
