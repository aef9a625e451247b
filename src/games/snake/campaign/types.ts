import type { Cell, Direction, Point } from "../../../field/maps/grid.ts";
import type { Level } from "../progress.ts";
import type * as Snake from "../rules/types.ts";

interface Setup {
  /** From 1 to 12. */
  readonly level: number;
}

export interface Bonus<Place> {
  readonly at: Place;
  /** The steps that it had when it appeared. */
  readonly life: number;
  /** It can be eaten on any of this many steps more. */
  readonly stepsLeft: number;
}

/** A bonus that was eaten, and on which step. */
interface Catch {
  readonly points: number;
  readonly step: number;
}

export interface State {
  readonly level: Level;
  readonly snake: Snake.State;
  bonus: Bonus<Cell> | undefined;
  catches: readonly Catch[];
}

export interface View extends Snake.View {
  readonly level: Level;
  readonly score: number;
  readonly bonus: Bonus<Point> | null;
  readonly catches: readonly Catch[];
}

export interface Campaign {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Direction;
  readonly view: View;
  readonly event: Snake.Event;
  readonly briefing: null;
}
