import type { GameTypes } from "../../../engine/rules.ts";
import type { Grid, Location, Position } from "./space.ts";

/** A first mission is a small fixed galaxy, played by the same rules. */
export const LEVELS = ["normal", "difficult", "first-mission"] as const;
export type Level = (typeof LEVELS)[number];

export const MOVEMENTS = ["exact", "root"] as const;
export type Movement = (typeof MOVEMENTS)[number];

export interface Setup {
  readonly level: Level;
  readonly movement: Movement;
}

/** In the order that a mishap's die picks them. It never picks the shield. */
export const DEVICES = [
  "shortRangeSensor",
  "chartDisplay",
  "longRangeSensor",
  "phasers",
  "warpEngine",
  "torpedoTubes",
  "shield",
] as const;
export type Device = (typeof DEVICES)[number];

/** Days until each device is repaired; 0 means that it works. */
export type Damage = Record<Device, number>;

interface Starship {
  sector: Position;
}

export interface Enterprise extends Starship {
  quadrant: Position;
  energy: number;
  torpedoes: number;
  damage: Damage;
  docked: boolean;
  casualties: number;
}

/** What the captain can know of a Klingon: where it is, and what has been fired at it. */
export interface Contact extends Starship {
  phaserDamage: number;
  torpedoHits: number;
}

export interface Klingon extends Contact {
  strength: number;
  /** Whether a scan, its own fire or a hit on it has given its sector away. */
  located: boolean;
}

/** What fills the sectors of the ship's quadrant. It is dealt afresh on every entry. */
export interface Layout<Enemy extends Starship = Starship> {
  klingons: Enemy[];
  base: Position | null;
  stars: Position[];
  /** Whether a short-range scan has been made since the ship arrived. */
  scanned: boolean;
}

export interface Counts {
  klingons: number;
  bases: number;
  stars: number;
}

export interface Quadrant extends Counts {
  charted: boolean;
}

export type Galaxy = Grid<Quadrant>;

export const CONDITIONS = ["docked", "red", "yellow", "green"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const ENDINGS = ["won", "outOfTime", "destroyed"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface State {
  readonly setup: Setup;
  readonly galaxy: Galaxy;
  readonly klingonsAtStart: number;
  readonly ship: Enterprise;
  readonly route: Position[];
  here: Layout<Klingon>;
  daysLeft: number;
  ending: Ending | null;
}

export interface View extends Setup {
  readonly daysLeft: number;
  readonly condition: Condition;
  readonly ship: Enterprise;
  readonly klingonsAtStart: number;
  readonly klingonsLeft: number;
  readonly basesLeft: number;
  /** As far as it is known: until it is scanned, only the Klingons that gave themselves away. */
  readonly here: Layout<Contact>;
  /** Each quadrant's code, 100 × Klingons + 10 × bases + stars, or null if uncharted. */
  readonly chart: Grid<number | null>;
  /** Every quadrant entered, in order. */
  readonly route: readonly Position[];
  readonly ending: Ending | null;
  /** Only in a replay that hides nothing, where no damaged device blanks a display. */
  readonly isOpen?: boolean;
}

export interface Warp {
  readonly type: "warp";
  readonly course: number;
  readonly distance: number;
}

export interface Torpedo {
  readonly type: "torpedo";
  readonly course: number;
}

export interface Phasers {
  readonly type: "phasers";
  readonly energy: number;
}

export const READOUTS = ["scan", "long", "galaxy", "report"] as const;

/** These cost nothing and draw no fire. */
export interface Readout {
  readonly type: (typeof READOUTS)[number];
}

export type Move = Warp | Torpedo | Phasers | Readout;

export const TORPEDO_RESULTS = [
  "missed",
  "klingonDamaged",
  "klingonDestroyed",
  "baseDestroyed",
  "absorbed",
  "starDestroyed",
  "nova",
] as const;
export type TorpedoResult = (typeof TORPEDO_RESULTS)[number];

export interface PhaserHit {
  readonly sector: Position;
  readonly damage: number;
  readonly destroyed: boolean;
}

export type Event =
  | { readonly type: "briefed"; readonly klingons: number; readonly bases: number }
  | { readonly type: "readOut"; readonly readout: Readout["type"] }
  | {
      readonly type: "warped";
      readonly course: number;
      readonly distance: number;
      /** The sectors crossed in the quadrant of departure. */
      readonly path: readonly Position[];
      /** Null if the ship left that quadrant. */
      readonly stoppedAt: Position | null;
      readonly blocked: boolean;
    }
  | { readonly type: "storm" }
  | { readonly type: "leftGalaxy" }
  | ({ readonly type: "arrived" } & Location)
  | { readonly type: "docked" }
  | {
      readonly type: "phasersFired";
      readonly energy: number;
      readonly overloaded: boolean;
      readonly hits: readonly PhaserHit[];
    }
  | {
      // It reports no damage, from which a survivor's strength would follow.
      readonly type: "torpedoFired";
      readonly course: number;
      readonly track: readonly Position[];
      readonly result: TorpedoResult;
    }
  | { readonly type: "klingonFired"; readonly sector: Position; readonly damage: number }
  | {
      readonly type: "mishap";
      readonly device: Device;
      readonly daysToRepair: number;
      readonly casualties: number;
    }
  | { readonly type: "repaired"; readonly device: Device }
  | { readonly type: "ended"; readonly ending: Ending };

export interface Trek extends GameTypes {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly event: Event;
  readonly briefing: null;
}
