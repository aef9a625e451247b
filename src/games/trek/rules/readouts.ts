// Scans, the chart and the report are free. The two scans chart what they show.

import { Refused } from "../../../engine/rules.ts";
import { refuseIfDamaged } from "./damage.ts";
import { blockAround, cellAt, formatLocation, type Grid } from "./space.ts";
import type { Device, Enterprise, Event, Readout } from "./types.ts";

const DEVICE_NEEDED: Readonly<Partial<Record<Readout["type"], Device>>> = {
  scan: "shortRangeSensor",
  long: "longRangeSensor",
  galaxy: "chartDisplay",
};

/** All that a readout touches. A state is one. */
interface Sensors {
  readonly ship: Enterprise;
  readonly galaxy: Grid<{ charted: boolean }>;
  readonly here: { scanned: boolean };
}

type ReadOut = Extract<Event, { type: "readOut" }>;

export function readOut(state: Sensors, readout: Readout["type"]): ReadOut[] | Refused {
  const { ship, galaxy, here } = state;
  const device = DEVICE_NEEDED[readout];
  const refused = device && refuseIfDamaged(ship, device);
  if (refused) return new Refused(`${refused.reason} We are in ${formatLocation(ship)}.`);

  if (readout === "scan") {
    here.scanned = true;
    cellAt(galaxy, ship.quadrant).charted = true;
  } else if (readout === "long") {
    for (const quadrant of blockAround(ship.quadrant)) cellAt(galaxy, quadrant).charted = true;
  }
  return [{ type: "readOut", readout }];
}
