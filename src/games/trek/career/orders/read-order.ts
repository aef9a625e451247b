// Reads a typed line. Whatever the career has not changed is left to the classic reader.

import { Refused } from "../../../../engine/rules.ts";
import {
  COMMANDS,
  computed,
  type Order,
  readOrder,
  refusal,
  withPositions,
  wordsOfOrder,
} from "../../orders/read-order.ts";
import { refuseCourse } from "../../rules/courses.ts";
import { refuseIfDamaged } from "../../rules/damage.ts";
import { commandNamed, parseWhole, quoted } from "../../rules/moves.ts";
import { refuseTubes } from "../../rules/torpedoes.ts";
import { HOW_TO_STEER } from "../../wording/remedies.ts";
import { daysToMend, isInBattle } from "../computer/prediction.ts";
import { TICK } from "../rules/days.ts";
import { parseCareerMove } from "../rules/moves.ts";
import { MAX_SHIELDS, mostShields } from "../rules/shields.ts";
import type { CareerMove, CareerView } from "../rules/types.ts";
import { previewInWords } from "../wording/previews.ts";
import { insteadOf } from "../wording/remedies.ts";
import { dock, impulseTo, phasersToKill, warpToQuadrant, warpToSector } from "./plotting.ts";

export type CareerOrder = Order<CareerMove>;

/** The classic commands come first, so `s` is still a scan and `r` a report. */
const CAREER_COMMANDS = [...COMMANDS, "impulse", "shields", "rest", "preview"] as const;
const ALIASES = new Map([
  ["?", "help"],
  ["auto", "autopilot"],
  ["sh", "shields"],
  ["shield", "shields"],
  ["wait", "rest"],
]);
/** No scan or report takes a value, so `s up` and `r 2` can mean only these. */
const ALIASES_WITH_VALUE = new Map([
  ["s", "shields"],
  ["r", "rest"],
]);

/** As in `j 2,7 at 8`, `j 2,7 w8` or `dock 8`. A bare number counts only where it is left over. */
const NAMED_FACTOR = /(?:^|\s)(?:at|@|w|warp|f|factor)\s*(\d+)$/;

export function readCareerOrder(line: string, view: CareerView): CareerOrder {
  const [first, ...words] = wordsOfOrder(line);
  if (first === undefined) return { kind: "nothing" };
  const command = commandOf(first, words);
  const values = words.join(" ");

  switch (command) {
    case undefined:
      return {
        kind: "unknown",
        reason: `${quoted(first)} is not understood. Try ${CAREER_COMMANDS.join(", ")}.`,
      };
    case "preview":
      return preview(words, view);
    case "shields":
      return parsed(`shields ${shieldSetting(values, view)}`);
    case "rest":
      return parsed(`rest ${values.replace(/\s*d(ays?)?$/, "") || usualRest(view)}`);
    case "warp":
      return byHand(command, words);
    case "impulse":
      return values.includes(",") ? move(values, view) : byHand(command, words);
    case "move":
      return values === "" ? readOrder(line, view) : move(values, view);
    case "jump":
      return values === "" ? readOrder(line, view) : jump(values, view);
    case "dock": {
      const { rest, factor } = splitFactor(values);
      if (rest !== "") return refusal("Write it as: dock");
      return computed(view, (known) => dock(known, factor));
    }
    case "phasers":
    case "torpedo": {
      const { ship } = view;
      const refused = command === "torpedo" ? refuseTubes(ship) : refuseIfDamaged(ship, command);
      if (refused) return refusal(`${refused.reason} ${insteadOf(command, ship)}`);
      const isToKill = command === "phasers" && values === "kill";
      return isToKill ? computed(view, phasersToKill) : readOrder(line, view);
    }
    default:
      return readOrder(line, view);
  }
}

export function commandOf(first: string, words: readonly string[]) {
  const meant = (words.length > 0 && ALIASES_WITH_VALUE.get(first)) || ALIASES.get(first);
  return commandNamed(CAREER_COMMANDS, meant ?? first);
}

/** Takes a warp factor off the end of the places that an order names. */
export function splitFactor(values: string): { rest: string; factor: number | undefined } {
  const numbers = values.match(/\d+/g) ?? [];
  const isLeftOver = numbers.length % 2 === 1;
  const found = NAMED_FACTOR.exec(values) ?? (isLeftOver ? /(?:^|\s)(\d+)$/.exec(values) : null);
  if (!found) return { rest: values, factor: undefined };
  return { rest: values.slice(0, found.index).trim(), factor: Number(found[1]) };
}

/** The order is read as ever, with its questions and refusals, but is only told of. */
function preview(words: readonly string[], view: CareerView): CareerOrder {
  const order = readCareerOrder(words.filter((word) => word !== "preview").join(" "), view);
  switch (order.kind) {
    case "move":
      return { kind: "answer", text: previewInWords(order, view) };
    case "partial":
      return { ...order, line: `preview ${order.line}` };
    case "scanFirst":
    case "refused":
    case "unknown":
      return order;
    default:
      return refusal("Write it before an order, as in: preview jump 2,7");
  }
}

/** Alone, the order raises them. It lowers them if they are full, or if the fight is over. */
function shieldSetting(values: string, view: CareerView): string {
  const { ship } = view;
  const areSpare = ship.shields === MAX_SHIELDS || (ship.shields > 0 && !isInBattle(view));
  const wanted = values || (areSpare ? "down" : "up");
  if (["down", "d", "off"].includes(wanted)) return "0";
  if (!["up", "u", "on"].includes(wanted)) return wanted;
  return String(mostShields(ship) > ship.shields ? mostShields(ship) : MAX_SHIELDS);
}

/** Long enough to mend everything, or else a day. In a fight, one turn. */
function usualRest(view: CareerView): number {
  return isInBattle(view) ? TICK : daysToMend(view.ship) || 1;
}

function byHand(type: "warp" | "impulse", words: readonly string[]): CareerOrder {
  const [course, distance] = words;
  const line = [type, ...words.filter((word) => word !== "at")].join(" ");
  if (course === undefined) return { kind: "partial", line, wanted: "course" };
  if (course.includes(",")) {
    return refusal("Warp takes a course. Use move for a sector, or jump for a quadrant.");
  }
  if (distance !== undefined) return parsed(line);
  const degrees = parseWhole(course);
  const refused = degrees instanceof Refused ? degrees : refuseCourse(degrees);
  if (refused) return refusal(`${refused.reason} ${HOW_TO_STEER}`);
  return { kind: "partial", line, wanted: "distance" };
}

function move(values: string, view: CareerView): CareerOrder {
  return withPositions(values, 1, "move ROW,COLUMN", (sector) =>
    computed(view, (known) => impulseTo(known, sector)),
  );
}

function jump(values: string, view: CareerView): CareerOrder {
  const { rest, factor } = splitFactor(values);
  return withPositions(rest, 2, "jump ROW,COLUMN", (quadrant, sector) =>
    computed(view, (known) =>
      sector
        ? warpToSector(known, quadrant, sector, factor)
        : warpToQuadrant(known, quadrant, factor),
    ),
  );
}

function parsed(line: string): CareerOrder {
  const result = parseCareerMove(line);
  return result instanceof Refused ? refusal(result.reason) : { kind: "move", move: result };
}
