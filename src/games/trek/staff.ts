// One bridge, one command desk and one plain mode serve both the classic game and the career.
// Whatever they need to know of the rules, they ask the ship's staff.

import type { GameTypes, Refused } from "../../engine/rules.ts";
import type { Session } from "../../kit/play.ts";
import type { HelpSection } from "../../ui/widgets/help.ts";
import type { CareerEvent, CareerMove } from "./career/rules/types.ts";
import type { Order, Wanted } from "./orders/read-order.ts";
import type { Event, Readout, View } from "./rules/types.ts";
import type { Lesson } from "./wording/coach.ts";
import type { Report } from "./wording/crew.ts";
import type { Warning } from "./wording/warnings.ts";

export type AnyEvent = Event | CareerEvent;

/** Either game's types. */
export interface AnyTrek extends GameTypes {
  readonly view: View;
  readonly move: CareerMove;
  readonly event: AnyEvent;
}

export interface Counsel<Move> {
  readonly move: Move;
  readonly reason: string;
  readonly givesUp?: boolean;
}

export interface Debrief {
  /** In place of VICTORY! */
  readonly headline?: string;
  /** How it ended, and then any remarks, the weightiest first. */
  readonly verdict: readonly string[];
  /** Of a win. */
  readonly score: number;
  /** The working of the score, in rows no wider than this. */
  sheet(width?: number): string[];
}

export interface Staff<T extends AnyTrek> {
  readOrder(line: string, view: T["view"]): Order<T["move"]>;
  formatMove(move: T["move"]): string;
  describeMove(move: T["move"]): string;
  /** The question for a missing value, with its range. */
  askFor(wanted: Wanted, view: T["view"]): string;
  phaserOffer(view: T["view"]): string;
  /** The energy that is put ready on the command line. */
  offeredEnergy(view: T["view"]): number | undefined;
  warningsFor(move: T["move"], view: T["view"]): Warning[];
  withRemedy(refused: Refused, move: T["move"], view: T["view"]): string;
  /** The start of an order to ask about again, once this move has been refused. */
  secondTry?(move: T["move"], view: T["view"]): string | undefined;

  /** The scans that the bridge makes without being told. */
  unaskedScans(view: T["view"]): T["move"][];
  /** Whether plain mode makes them too. */
  scansInPlainMode(view: T["view"]): boolean;
  /** Whether plain mode breaks a long report into lines. Scripts for the classic game expect one. */
  readonly wrapsInPlainMode?: boolean;
  advise(view: T["view"]): Counsel<T["move"]>;
  /** What advice or the autopilot would cost, if that is enough to ask first. */
  readonly priceOfHelp?: string;
  lessonFor(view: T["view"], events: readonly T["event"][]): Lesson | undefined;

  reportsOf(events: readonly T["event"][]): Report[];
  /** What plain mode prints after each turn. */
  situation(view: T["view"]): string[];
  statusLines(view: T["view"]): string[];
  readoutLines(readout: Readout["type"], view: T["view"]): string[];
  debrief(session: Session<T>): Debrief;
  readonly guide: readonly HelpSection[];
}
