import type { Seat } from "../../../engine/rules.ts";
import type { Chart, ChartView, Shot } from "./chart.ts";
import type { Move } from "./moves.ts";
import type { Setup } from "./setup.ts";
import type { Ship, ShipType } from "./ships.ts";

/** One player's sea. */
export interface Side {
  /** Null until they are placed, and over a network until the other side reveals them. */
  ships: readonly Ship[] | null;
  afloat: readonly ShipType[];
  readonly chart: Chart;
}

type Phase = "placing" | "firing" | "over";

export interface State {
  readonly setup: Setup;
  readonly sides: readonly [Side, Side];
  phase: Phase;
  /** Once the game is over, the winner. */
  turn: Seat;
}

export interface SeaView extends ChartView {
  /** The ships not yet sunk, longest first. */
  readonly afloat: readonly ShipType[];
  /** Null while they are hidden, or not yet placed. */
  readonly ships: readonly Ship[] | null;
}

export interface View {
  readonly rules: Setup;
  readonly phase: Phase;
  /** How many cells this seat's next turn of firing must name. */
  readonly shotsDue: number;
  /** The sea that this seat fires at. */
  readonly enemy: SeaView;
  readonly own: SeaView;
}

export type Event =
  | { readonly type: "placed"; readonly seat: Seat }
  /** By seat. A tie is followed by another roll. */
  | { readonly type: "rolled"; readonly rolls: readonly [number, number] }
  /** `seat` fired. */
  | { readonly type: "fired"; readonly seat: Seat; readonly shots: readonly Shot[] };

export interface Battleship {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly event: Event;
  /** The view holds the rules, so there is nothing to tell a bot beforehand. */
  readonly briefing: null;
}
