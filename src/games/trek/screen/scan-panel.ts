import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Style } from "../../../ui/theme.ts";
import { type Prediction, sensed } from "../computer/prediction.ts";
import { type Thing, thingAt } from "../rules/quadrant.ts";
import { formatPosition, isSame, type Position } from "../rules/space.ts";
import type { View } from "../rules/types.ts";
import { THING_MARKS } from "../wording/names.ts";
import { drawGridPanel, outage, staticAt } from "./grid-panel.ts";
import { CONDITION_COLORS } from "./layout.ts";

/** Something drawn in a sector in place of what is there. */
export interface Mark {
  readonly sector: Position;
  /** Three cells wide. */
  readonly text: string;
  readonly style: Style;
}

export const LOOKS: Readonly<Record<Thing | "ship", Omit<Mark, "sector">>> = {
  ship: { text: `‹${THING_MARKS.ship}›`, style: { color: "calm", bold: true } },
  klingon: { text: `»${THING_MARKS.klingon}«`, style: { color: "danger", bold: true } },
  base: { text: `[${THING_MARKS.base}]`, style: { color: "info", bold: true } },
  star: { text: ` ${THING_MARKS.star} `, style: { color: "warning", bold: true } },
};

export const EMPTY_LOOK = { text: " · ", style: { color: "faint" } } as const;

const LEGEND: Line = [
  " ",
  [THING_MARKS.ship, LOOKS.ship.style],
  " you ",
  [THING_MARKS.klingon, LOOKS.klingon.style],
  " Klingon ",
  [THING_MARKS.base, LOOKS.base.style],
  " base ",
];

export interface ScanPicture {
  readonly view: View;
  /** Later marks cover earlier ones. */
  readonly marks: readonly Mark[];
  readonly cursor: Position | undefined;
  click(sector: Position): void;
}

export function drawScan(canvas: Canvas, { view, marks, cursor, click }: ScanPicture): void {
  const { ship, here, condition } = sensed(view);
  const daysDown = ship.damage.shortRangeSensor;

  function cell(sector: Position): Line {
    const thing = isSame(sector, ship.sector) ? "ship" : thingAt(here, sector);
    const look = marks.findLast((mark) => isSame(mark.sector, sector)) ?? (thing && LOOKS[thing]);
    if (look) return [[look.text, look.style]];
    if (daysDown > 0) return staticAt(sector);
    return [[here.scanned ? EMPTY_LOOK.text : " ? ", EMPTY_LOOK.style]];
  }

  drawGridPanel(canvas, {
    title: ["Scan", [`  sector ${formatPosition(ship.sector)}`, { color: "muted", bold: false }]],
    color: daysDown > 0 ? "faint" : CONDITION_COLORS[condition],
    legend: daysDown > 0 ? outage("SENSOR", daysDown) : LEGEND,
    pitch: 3,
    ship: ship.sector,
    cursor,
    cell,
    click,
  });
}

export function previewMarks(prediction: Prediction, { here }: View): Mark[] {
  const struck = (sector: Position): Mark[] => {
    const thing = thingAt(here, sector);
    if (!thing) return [];
    const style = { ...LOOKS[thing].style, inverse: true };
    return [{ sector, text: `(${THING_MARKS[thing]})`, style }];
  };
  switch (prediction.type) {
    case "warp": {
      const { path, obstacle, jumps } = prediction;
      const style = { color: "calm", bold: true } as const;
      const stop = jumps ? [] : path.slice(-1);
      return [
        ...path.map((sector) => ({ sector, text: " ○ ", style })),
        ...stop.map((sector) => ({ sector, text: "(E)", style })),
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
        sector,
        text: destroyed ? "×K×" : String(damage).padStart(3),
        style: { color: destroyed ? "good" : "flame", bold: true, inverse: true },
      }));
  }
}
