// What the full screen needs beside the staff: how one game's things are drawn on the shared bridge.

import type { Canvas } from "../../../ui/canvas.ts";
import type { TouchButton } from "../../../ui/screen.ts";
import type { Order } from "../orders/read-order.ts";
import type { AnyTrek } from "../staff.ts";
import type { ChartNotes } from "./chart-panel.ts";
import type { Preview } from "./computer-panel.ts";
import type { Beat } from "./effects.ts";
import type { Reading, Supplies } from "./instruments.ts";
import type { ScanNotes } from "./scan-panel.ts";

/** A number in the order on the command line, which - and + turn down and up. */
export interface Dial {
  readonly less: DialSetting;
  readonly more: DialSetting;
}

interface DialSetting {
  readonly label: string;
  /** The whole order, once it is turned that way. */
  readonly text: string;
}

export interface Fittings<T extends AnyTrek> {
  /** For the title bar. */
  date(view: T["view"]): string;
  mission(view: T["view"]): string;
  readings(view: T["view"]): Reading[];
  supplies(view: T["view"]): Supplies;
  scanNotes?(view: T["view"]): ScanNotes;
  chartNotes?(view: T["view"]): ChartNotes;
  /** A panel that takes the compass's place, if there is something better to show there. */
  insteadOfCompass?(view: T["view"], begun: string): ((canvas: Canvas) => void) | undefined;

  /** Undefined while there is nothing to say, as of a word that is only half typed. */
  previewOf(order: Order<T["move"]>, view: T["view"]): Preview | undefined;
  /** For when there is nothing else to say. */
  reminder(view: T["view"], isTouch: boolean): Preview;
  lastOrder(events: readonly T["event"][]): string;
  /** Whether a click on an order that the computer names puts it on the command line. */
  readonly offersOrders?: boolean;
  dialFor?(text: string, view: T["view"]): Dial | undefined;
  /** To follow the usual ones, in each of the two rows. */
  moreButtons?(view: T["view"]): readonly [TouchButton[], TouchButton[]];

  /** Drawn over the quadrant as it is after the turn. */
  replyBeat(events: readonly T["event"][], view: T["view"]): Beat | undefined;
}
