// The career's types extend the classic game's, so that one bridge can show both.
// Every count of days is a whole number of tenths, such as 12.3.

import type { GameTypes } from "../../../../engine/rules.ts";
import type { Grid, Position } from "../../rules/space.ts";
import type {
  Contact,
  Ending,
  Enterprise,
  Event,
  Layout,
  Phasers,
  Readout,
  Torpedo,
  View,
  Warp,
} from "../../rules/types.ts";

export const RANK_NUMBERS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANK_NUMBERS)[number];

export interface CareerSetup {
  readonly rank: Rank;
}

export interface CareerShip extends Enterprise {
  /** The energy that the shields hold, apart from the ship's own. They are down at 0. */
  shields: number;
  /** Whether a short impulse move or a change of shields can still be made without drawing fire. */
  hasQuickOrder: boolean;
}

/** A raider is the kind that has a cloak. */
export const KINDS = ["cruiser", "commander", "raider"] as const;
export type Kind = (typeof KINDS)[number];

/** One that is cornered has escaped once, and now fights to the end. */
export const STANCES = ["fighting", "fleeing", "cornered"] as const;
type Stance = (typeof STANCES)[number];

export interface CareerContact extends Contact {
  readonly kind: Kind;
  strength: number;
  readonly fullStrength: number;
  stance: Stance;
  /** A raider that has just fired. Its next turn goes on cloaking and slipping away. */
  exposed: boolean;
}

export interface CareerKlingon extends CareerContact {
  quadrant: Position;
  /** Whether the captain can see it now. */
  visible: boolean;
  /** Null until the ship has met it. */
  lastSeen: Position | null;
  /** The days left at which a commander next changes quadrant. */
  sailsAt: number;
}

/** A raider that is known to be here, but is cloaked. */
interface Echo {
  readonly lastSeen: Position;
  readonly strength: number;
}

/** A Klingon elsewhere on the chart of which more is known: a commander, or one already met. */
export interface Tracked {
  readonly quadrant: Position;
  readonly kind: Kind;
  readonly strength: number;
  /** The days left at which it next changes quadrant. Only a commander that is roaming has one. */
  readonly sailsAt?: number;
}

export interface Siege {
  readonly quadrant: Position;
  /** The days left at which the base falls, unless the ship is there. */
  readonly fallsAt: number;
}

/** The Klingons in a quadrant are found from the fleet. */
export interface CareerQuadrant {
  bases: number;
  readonly stars: number;
  charted: boolean;
}

export interface CareerState {
  readonly rank: Rank;
  readonly galaxy: Grid<CareerQuadrant>;
  readonly klingonsAtStart: number;
  readonly ship: CareerShip;
  readonly route: Position[];
  /** Every Klingon alive, those that are here included. */
  fleet: CareerKlingon[];
  here: Layout<CareerKlingon>;
  sieges: Siege[];
  basesLost: number;
  daysLeft: number;
  ending: Ending | null;
}

/** Its level is always normal, and its movement exact. The chart counts no raider until it is met. */
export interface CareerView extends View {
  readonly rank: Rank;
  readonly daysAtStart: number;
  readonly ship: CareerShip;
  /** Every Klingon that is not cloaked shows, even without a scan. */
  readonly here: Layout<CareerContact>;
  readonly echoes: readonly Echo[];
  readonly commandersLeft: number;
  readonly tracked: readonly Tracked[];
  readonly sieges: readonly Siege[];
  readonly basesLost: number;
}

export interface CareerWarp extends Warp {
  /** Left out, it is the cruising factor, or the most that a damaged engine gives. */
  readonly factor?: number;
}

export interface Impulse {
  readonly type: "impulse";
  readonly course: number;
  readonly distance: number;
}

export interface Shields {
  readonly type: "shields";
  /** What they are to hold; 0 lowers them. */
  readonly energy: number;
}

export interface Rest {
  readonly type: "rest";
  readonly days: number;
}

export type CareerMove = CareerWarp | Impulse | Shields | Rest | Torpedo | Phasers | Readout;

/** What a warp or an impulse move takes. */
export interface Fare {
  readonly days: number;
  readonly energy: number;
}

type Classic<Type> = Extract<Event, { type: Type }>;

/** Each of these is also an event of the classic game. */
type SharedEvent =
  | Classic<"readOut" | "arrived" | "docked" | "phasersFired" | "mishap" | "repaired" | "ended">
  | (Classic<"briefed"> & { readonly rank: Rank; readonly days: number })
  | (Classic<"warped"> & Fare & { readonly factor: number })
  /** A torpedo that is dodged has missed, and its track ends at the Klingon. */
  | (Classic<"torpedoFired"> & { readonly damage: number; readonly dodged: boolean })
  /** `damage` is what reached the hull, and `stopped` what the shields kept off. */
  | (Classic<"klingonFired"> & { readonly stopped: number });

type NewEvent =
  | (Fare & {
      readonly type: "impulsed";
      readonly course: number;
      readonly distance: number;
      readonly path: readonly Position[];
      readonly stoppedAt: Position;
      readonly blocked: boolean;
    })
  | { readonly type: "shieldsSet"; readonly from: number; readonly to: number }
  | { readonly type: "shieldsFailed" }
  /** `energy` is what the reactor made meanwhile. */
  | {
      readonly type: "rested";
      readonly days: number;
      readonly energy: number;
      readonly interrupted: boolean;
    }
  | { readonly type: "klingonMoved"; readonly from: Position; readonly to: Position }
  | { readonly type: "klingonFleeing"; readonly sector: Position }
  | { readonly type: "klingonEscaped"; readonly sector: Position; readonly quadrant: Position }
  | { readonly type: "raiderAppeared"; readonly sector: Position }
  | { readonly type: "raiderVanished"; readonly sector: Position }
  | { readonly type: "commanderArrived"; readonly sector: Position }
  /** `days` is how long the base can hold from the call. */
  | ({ readonly type: "distressCall"; readonly days: number } & Siege)
  | { readonly type: "siegeLifted"; readonly quadrant: Position }
  | { readonly type: "baseFell"; readonly quadrant: Position }
  | { readonly type: "tipOff"; readonly quadrant: Position };

export type CareerEvent = SharedEvent | NewEvent;

export interface Career extends GameTypes {
  readonly setup: CareerSetup;
  readonly state: CareerState;
  readonly move: CareerMove;
  readonly view: CareerView;
  readonly event: CareerEvent;
  readonly briefing: null;
}
