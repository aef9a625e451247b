// Reads a typed line: the rules' own commands, and the computer's beside them.

import { Refused } from "../../../engine/rules.ts";
import { sensed } from "../computer/prediction.ts";
import { refuseCourse } from "../rules/courses.ts";
import { refuseIfDamaged } from "../rules/damage.ts";
import {
  commandNamed,
  MOVE_TYPES,
  parseMove,
  parseWhole,
  quoted,
  usageOf,
  VALUES_NEEDED,
  type ValueName,
  wordsOf,
} from "../rules/moves.ts";
import { GRID_SIZE, isOnGrid, type Position } from "../rules/space.ts";
import { refuseTubes } from "../rules/torpedoes.ts";
import type { Move, View } from "../rules/types.ts";
import { HOW_TO_STEER, insteadOf } from "../wording/remedies.ts";
import { dock, jumpTo, moveTo, type Plotted, phasersToKill, torpedoAt } from "./coordinates.ts";

const REQUESTS = ["advice", "autopilot", "help", "quit"] as const;
export const COMMANDS = [...MOVE_TYPES, "move", "jump", "dock", ...REQUESTS] as const;
const ALIASES = new Map([
  ["?", "help"],
  ["auto", "autopilot"],
]);

/** A command with no space before its first number, as in `j3,4`. */
const RUN_TOGETHER = /^\s*[a-z]+(?=[+-]?\d)/i;

export type Wanted = ValueName | "sector" | "quadrant";

export type Order<AnyMove = Move> =
  | { readonly kind: "move"; readonly move: AnyMove; readonly purpose?: string }
  /** The line so far is good, but another value must be asked for. */
  | { readonly kind: "partial"; readonly line: string; readonly wanted: Wanted }
  /** The line was a question for the computer, and nothing is to be done. */
  | { readonly kind: "answer"; readonly text: string }
  | { readonly kind: "refused"; readonly reason: string }
  | { readonly kind: "unknown"; readonly reason: string }
  /** The computer needs a short-range scan before it can say. */
  | { readonly kind: "scanFirst"; readonly scan: AnyMove }
  | { readonly kind: "nothing" | (typeof REQUESTS)[number] };

export function wordsOfOrder(line: string): string[] {
  return wordsOf(line.replace(RUN_TOGETHER, "$& "));
}

export function readOrder(line: string, view: View): Order {
  const [first, ...words] = wordsOfOrder(line);
  if (first === undefined) return { kind: "nothing" };
  const command = commandNamed(COMMANDS, ALIASES.get(first) ?? first);
  const values = words.join(" ");

  switch (command) {
    case undefined:
      return {
        kind: "unknown",
        reason: `${quoted(first)} is not understood. Try ${COMMANDS.join(", ")}.`,
      };
    case "advice":
    case "autopilot":
    case "help":
    case "quit":
      return { kind: command };
    case "dock":
      return words.length > 0 ? refusal("Write it as: dock") : computed(view, dock);
    case "move":
    case "jump":
      return travel(command, values, view);
    case "torpedo":
      if (words.length < 2 && !values.includes(",")) return byValues(command, words, view);
      return withPositions(values, 1, "torpedo COURSE, or torpedo ROW,COLUMN", (sector) =>
        computed(view, (known) => torpedoAt(known, sector)),
      );
    case "phasers":
      return values === "kill" ? computed(view, phasersToKill) : byValues(command, words, view);
    default:
      return byValues(command, words, view);
  }
}

function byValues(type: Move["type"], words: readonly string[], view: View): Order {
  const line = [type, ...words].join(" ");
  const wanted = VALUES_NEEDED[type][words.length];
  if (wanted) {
    const reason = refuseEarly(type, words[0], view);
    return reason ? refusal(reason) : { kind: "partial", line, wanted };
  }
  const move = parseMove(line);
  if (!(move instanceof Refused)) return { kind: "move", move };
  const usage = usageOf(type);
  return refusal(move.reason === usage ? usage : `${move.reason} ${usage}`);
}

/** Nobody should be asked for a value, only to hear that the order was hopeless already. */
function refuseEarly(
  type: Move["type"],
  courseWord: string | undefined,
  { ship }: View,
): string | undefined {
  if (type === "phasers" || type === "torpedo") {
    const refused = type === "phasers" ? refuseIfDamaged(ship, type) : refuseTubes(ship);
    return refused && `${refused.reason} ${insteadOf(type, ship)}`;
  }
  if (courseWord === undefined) return undefined;
  if (courseWord.includes(",")) {
    return "Warp takes a course. Use move for a sector, or jump for a quadrant.";
  }
  const course = parseWhole(courseWord);
  const refused = course instanceof Refused ? course : refuseCourse(course);
  return refused && `${refused.reason} ${HOW_TO_STEER}`;
}

function travel(command: "move" | "jump", values: string, view: View): Order {
  if (values === "") {
    return { kind: "partial", line: command, wanted: command === "move" ? "sector" : "quadrant" };
  }
  if (command === "move") {
    return withPositions(values, 1, "move ROW,COLUMN", (sector) =>
      computed(view, (known) => moveTo(known, { quadrant: view.ship.quadrant, sector })),
    );
  }
  return withPositions(values, 2, "jump ROW,COLUMN", (quadrant, sector) =>
    computed(view, (known) =>
      sector ? moveTo(known, { quadrant, sector }) : jumpTo(known, quadrant),
    ),
  );
}

export function withPositions<AnyMove>(
  values: string,
  most: 1 | 2,
  usage: string,
  use: (first: Position, second?: Position) => Order<AnyMove>,
): Order<AnyMove> {
  const words = values.split(/[\s,]+/);
  const isWellFormed =
    (words.length === 2 || words.length === 2 * most) && words.every((word) => /^\d+$/.test(word));
  if (!isWellFormed) return refusal(`Write it as: ${usage}`);
  const positionAt = (at: number) => ({ row: Number(words[at]), column: Number(words[at + 1]) });
  const first = positionAt(0);
  const second = words.length > 2 ? positionAt(2) : undefined;
  if (isOnGrid(first) && isOnGrid(second ?? first)) return use(first, second);
  return refusal(`Rows and columns run from 1 to ${GRID_SIZE}. Write it as: ${usage}`);
}

/** An order that the computer works out from a scan. */
export function computed<Seen extends View, AnyMove>(
  view: Seen,
  work: (known: Seen) => Plotted<AnyMove> | Refused,
): Order<AnyMove | Move> {
  if (!view.here.scanned && view.ship.damage.shortRangeSensor === 0) {
    return { kind: "scanFirst", scan: { type: "scan" } };
  }
  const result = work(sensed(view));
  return result instanceof Refused ? refusal(result.reason) : { kind: "move", ...result };
}

export function refusal(reason: string): Order<never> {
  return { kind: "refused", reason };
}
