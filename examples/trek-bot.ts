// A small Trek bot: fight what is here, then go to the nearest place worth going to.
//
//   parlor arena trek --exec "npx tsx examples/trek-bot.ts"
//
// Ideas for beating it: steer round stars, choose scans that show more, plan several stops ahead.

import { createInterface } from "node:readline";

interface Position {
  row: number;
  column: number;
}

/** The parts of the view that this bot reads. docs/trek.md lists them all. */
interface View {
  daysLeft: number;
  ship: {
    quadrant: Position;
    sector: Position;
    energy: number;
    torpedoes: number;
    damage: Record<string, number>;
  };
  here: {
    scanned: boolean;
    base: Position | null;
    stars: Position[];
    klingons: { sector: Position; phaserDamage: number; torpedoHits: number }[];
  };
  chart: (number | null)[][];
}

const LOW_ENERGY = 1500;
const MOST_PER_KLINGON = 1090;

function chooseMove(view: View): string {
  const { ship, here } = view;
  if (!here.scanned && !ship.damage.shortRangeSensor) return "scan";
  if (unchartedAround(view, ship.quadrant) > 0 && !ship.damage.longRangeSensor) return "long";
  // Aiming at the base itself stops the ship beside it, which is how to dock.
  if (here.base && ship.energy < LOW_ENERGY) return warp(view, ship.sector, here.base);
  return shoot(view) ?? travel(view);
}

function shoot({ ship, here }: View): string | undefined {
  const [klingon] = here.klingons;
  if (!klingon) return undefined;
  const range = distance(ship.sector, klingon.sector);
  const course = bearing(ship.sector, klingon.sector);
  const isInTheWay = (thing: Position) =>
    distance(ship.sector, thing) < range && Math.abs(bearing(ship.sector, thing) - course) < 15;
  const isClear = !here.stars.some(isInTheWay) && !(here.base && isInTheWay(here.base));
  const strength = 300 - klingon.phaserDamage - 281 * klingon.torpedoHits;
  if (strength > 100 && isClear && ship.torpedoes > 0 && !ship.damage.torpedoTubes) {
    return `torpedo ${course}`;
  }
  const share = Math.min(MOST_PER_KLINGON, Math.ceil(strength * (1 + range ** 2 / 30)));
  const energy = share * here.klingons.length;
  return energy < ship.energy && !ship.damage.phasers ? `phasers ${energy}` : undefined;
}

function travel(view: View): string {
  const { ship, chart } = view;
  let best = { worth: Number.NEGATIVE_INFINITY, quadrant: ship.quadrant };
  for (let row = 1; row <= 8; row++) {
    for (let column = 1; column <= 8; column++) {
      const quadrant = { row, column };
      const code = chart[row - 1]?.[column - 1] ?? 0;
      const away = distance(ship.quadrant, quadrant);
      const forKlingons = code >= 100 ? 9 : 0;
      const forBase = code % 100 >= 10 && ship.energy < LOW_ENERGY ? 30 : 0;
      const worth = forKlingons + forBase + unchartedAround(view, quadrant) - away;
      if (away > 0 && worth > best.worth) best = { worth, quadrant };
    }
  }
  // Another sector each day, so that a warp which a star blocked takes a new line.
  const sector = { row: 1 + ((view.daysLeft * 3) % 8), column: 1 + ((view.daysLeft * 5) % 8) };
  return warp(view, inGalaxy(ship.quadrant, ship.sector), inGalaxy(best.quadrant, sector));
}

function warp({ ship }: View, from: Position, to: Position): string {
  const limit = ship.damage.warpEngine ? 2 : Math.floor(Math.sqrt(ship.energy));
  const sectors = Math.max(1, Math.min(limit, Math.round(distance(from, to))));
  return `warp ${bearing(from, to)} ${sectors}`;
}

function unchartedAround({ chart }: View, { row, column }: Position): number {
  const rows = chart.slice(Math.max(0, row - 2), row + 1);
  const codes = rows.flatMap((codes) => codes.slice(Math.max(0, column - 2), column + 1));
  return codes.filter((code) => code === null).length;
}

function inGalaxy(quadrant: Position, sector: Position): Position {
  return { row: 8 * quadrant.row + sector.row, column: 8 * quadrant.column + sector.column };
}

function distance(from: Position, to: Position): number {
  return Math.hypot(to.row - from.row, to.column - from.column);
}

function bearing(from: Position, to: Position): number {
  const radians = Math.atan2(to.column - from.column, from.row - to.row);
  return Math.round((radians * 180) / Math.PI + 360) % 360;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(JSON.stringify({ move: chooseMove(message.view) }));
});
