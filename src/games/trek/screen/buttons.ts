// The buttons that are live on a touch screen. Each presses the keys that a typist would.

import type { TouchButton } from "../../../ui/screen.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import { refuseTubes } from "../rules/torpedoes.ts";
import type { View } from "../rules/types.ts";
import type { AnyTrek } from "../staff.ts";
import { isLearningToScan } from "../wording/coach.ts";
import type { CommandLine } from "./command-line.ts";

const CANCEL = button("Cancel", "escape");
const DIGITS = [..."1234567890"].map((digit) => button(digit, digit));
const given = (label: string, text: string): TouchButton => button(label, ...text, "enter");

export const HELP_BUTTONS = [given("Advice", "a"), given("Auto", "auto")];

/** `otherGrid` names the one that is out of sight, if either is. */
export function buttonsFor<T extends AnyTrek>(
  line: CommandLine<T>,
  view: View,
  otherGrid: string | undefined,
  more: readonly TouchButton[][],
): TouchButton[][] {
  const { wanted, cursor, dial } = line;
  if (wanted === "confirmation") {
    return [[button("Yes", "ctrl+u", "y", "enter"), button("No", "ctrl+u", "n", "enter")]];
  }
  if (wanted === "sector" || wanted === "quadrant") return [[CANCEL]];
  if (wanted) {
    const erase = line.text === "" ? [] : [button("⌫", "backspace"), ...carryOut(line)];
    return [DIGITS, [CANCEL, ...erase]];
  }
  const turns = dial ? [button(dial.less.label, "-"), button(dial.more.label, "+")] : [];
  if (cursor)
    return [ARROW_BUTTONS, [CANCEL, ...otherAims(line, view), ...turns, ...carryOut(line)]];
  if (!line.isEmpty) return [[CANCEL, ...turns, ...carryOut(line)]];
  return orders(view, otherGrid).map((row, index) => [...row, ...(more[index] ?? [])]);
}

function orders(view: View, otherGrid: string | undefined): TouchButton[][] {
  const { ship, here } = view;
  const torpedo = button("Torpedo", "t", here.klingons.length > 0 ? "tab" : "enter");
  const scan = here.scanned ? given("Long scan", "l") : given("Short scan", "s");
  return [
    [
      ...(ship.damage.phasers === 0 && ship.energy > 0 ? [given("Phasers", "p")] : []),
      ...(refuseTubes(ship) ? [] : [torpedo]),
      given("Move", "m"),
      given("Jump", "j"),
      ...(ship.docked ? [] : [button("Dock", ..."dock")]),
    ],
    [
      ...(otherGrid ? [button(otherGrid, "right")] : []),
      given("Warp", "w"),
      // Once the captain has learnt to scan, the bridge does it unasked.
      isLearningToScan(view) ? scan : given("Report", "r"),
    ],
  ];
}

/** What else can be done with the sector under the cursor. */
function otherAims<T extends AnyTrek>(
  { cursor, text }: CommandLine<T>,
  { ship }: View,
): TouchButton[] {
  if (cursor?.on !== "scan") return [];
  const canFire = !refuseTubes(ship);
  if (!text.startsWith("t")) return canFire ? [button("Torpedo", "t")] : [];
  return [button("Move", "m"), ...(canFire ? [button("Course", "escape", "t", "enter")] : [])];
}

/** Nothing for an order that would be refused. */
function carryOut<T extends AnyTrek>({ order }: CommandLine<T>): TouchButton[] {
  if (order.kind === "refused" || order.kind === "unknown") return [];
  if (order.kind === "partial") return [button("Next", "enter")];
  const fires = order.kind === "move" && ["torpedo", "phasers"].includes(order.move.type);
  return [button(fires ? "Fire" : "Go", "enter")];
}
