// What a move would do, chance aside. The computer asks the rules' own functions, but shows them
// only what the sensors show.

import { Refused } from "../../../engine/rules.ts";
import { refuseCourse } from "../rules/courses.ts";
import { beam, MAX_SHARE, refusePhasers, shareOut } from "../rules/phasers.ts";
import { isBeside, isSame, squaredDistance } from "../rules/space.ts";
import { refuseTubes, type Shot, traceTorpedo } from "../rules/torpedoes.ts";
import type { Move, PhaserHit, Phasers, Torpedo, View, Warp } from "../rules/types.ts";
import { traceWarp, type Voyage, warpCost } from "../rules/warp.ts";
import { greatestStrength, shareToKill, torpedoKillChance } from "./gunnery.ts";

/** `isSure` is false where something unseen could change the result. */
export type Prediction = { readonly isSure: boolean } & (
  | (Warp & Voyage & { readonly energy: number; readonly docks: boolean })
  | (Torpedo & Shot & { readonly leastKillChance: number })
  | (Phasers & { readonly overloaded: boolean; readonly hits: readonly PhaserHit[] })
);

export type Predicted<Type> = Extract<Prediction, { type: Type }>;

export interface SureKill {
  readonly energy: number;
  readonly kills: number;
}

/** The view without its memory of a scan whose sensor is now down. */
export function sensed<Seen extends View>(view: Seen): Seen {
  if (view.ship.damage.shortRangeSensor === 0 || view.isOpen) return view;
  return { ...view, here: { klingons: view.here.klingons, base: null, stars: [], scanned: false } };
}

/** Undefined for a scan or a report, which does nothing worth predicting. */
export function predict(view: View, move: Move): Prediction | Refused | undefined {
  if (move.type === "warp") return predictWarp(sensed(view), move);
  if (move.type === "torpedo") return predictTorpedo(sensed(view), move);
  return move.type === "phasers" ? predictPhasers(view, move) : undefined;
}

/** The least energy that surely destroys one Klingon here, then two, and so on, while it can. */
export function sureKills(view: View): SureKill[] {
  const { ship, here } = view;
  if (!knowsEveryKlingon(view)) return [];
  const shares = here.klingons.map((klingon) => shareToKill(ship.sector, klingon));
  return [...new Set(shares)]
    .filter((share) => share <= MAX_SHARE)
    .map((share) => ({
      energy: Math.max(1, share * shares.length),
      kills: shares.filter((other) => other <= share).length,
    }))
    .filter(({ energy }) => energy <= ship.energy)
    .sort((a, b) => a.kills - b.kills);
}

/** Every Klingon fires on a ship that is not docked, and so gives its sector away. */
export function knowsEveryKlingon({ ship, here }: View): boolean {
  return here.scanned || !ship.docked;
}

function predictWarp(view: View, warp: Warp): Prediction | Refused {
  const voyage = traceWarp(view, warp);
  if (voyage instanceof Refused) return voyage;
  const { base, scanned } = view.here;
  const stop = voyage.jumps ? undefined : voyage.destination?.sector;
  const docks = stop !== undefined && base !== null && isBeside(stop, base);
  return { ...warp, ...voyage, energy: warpCost(warp.distance), docks, isSure: scanned };
}

function predictTorpedo({ ship, here }: View, torpedo: Torpedo): Prediction | Refused {
  const refused = refuseTubes(ship) ?? refuseCourse(torpedo.course);
  if (refused) return refused;
  const shot = traceTorpedo(ship.sector, torpedo.course, here);
  const target = here.klingons.find(({ sector }) => shot.hit && isSame(sector, shot.hit.sector));
  const leastKillChance = target ? torpedoKillChance(greatestStrength(target)) : 0;
  return { ...torpedo, ...shot, leastKillChance, isSure: here.scanned };
}

function predictPhasers(view: View, phasers: Phasers): Prediction | Refused {
  const { ship, here } = view;
  const refused = refusePhasers(ship, phasers.energy);
  if (refused) return refused;
  const { share, overloaded } = shareOut(phasers.energy, here.klingons.length);
  const hits = here.klingons.map((klingon) => {
    const damage = beam(share, squaredDistance(ship.sector, klingon.sector));
    return { sector: klingon.sector, damage, destroyed: damage >= greatestStrength(klingon) };
  });
  return { ...phasers, overloaded, hits, isSure: knowsEveryKlingon(view) };
}
