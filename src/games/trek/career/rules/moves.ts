// A move as text: any classic move, a warp with its factor, and three more commands.

import { Refused } from "../../../../engine/rules.ts";
import {
  commandNamed,
  formatMove,
  MOVE_TYPES,
  parseMove,
  parseWhole,
  quoted,
  wordsOf,
} from "../../rules/moves.ts";
import { MAX_SHIELDS } from "./shields.ts";
import type { CareerMove } from "./types.ts";

/** The classic commands come first, so `s` is still a scan and `r` a report. */
const CAREER_MOVE_TYPES = [...MOVE_TYPES, "impulse", "shields", "rest"] as const;

const USAGES = {
  warp: "Write it as: warp COURSE DISTANCE, or warp COURSE DISTANCE FACTOR",
  impulse: "Write it as: impulse COURSE DISTANCE",
  shields: "Write it as: shields up, shields down, or shields ENERGY",
  rest: "Write it as: rest DAYS",
};

const SHIELD_WORDS = new Map([
  ["up", MAX_SHIELDS],
  ["down", 0],
]);

export function parseCareerMove(text: string): CareerMove | Refused {
  const [command = "", ...words] = wordsOf(text);
  const type = commandNamed(CAREER_MOVE_TYPES, command);
  switch (type) {
    case undefined:
      return new Refused(
        "A move is s, l, g, r, p ENERGY, t COURSE, w COURSE DISTANCE [FACTOR], i COURSE DISTANCE, shields ENERGY or rest DAYS.",
      );
    case "warp":
    case "impulse":
      return parseTravel(type, words);
    case "shields":
    case "rest": {
      const [word] = words;
      if (word === undefined || words.length > 1) return new Refused(USAGES[type]);
      return type === "rest" ? parseRest(word) : parseShields(word);
    }
    default:
      return parseMove(text);
  }
}

function parseTravel(type: "warp" | "impulse", words: readonly string[]): CareerMove | Refused {
  const values: number[] = [];
  for (const word of words) {
    const value = parseWhole(word);
    if (value instanceof Refused) return value;
    values.push(value);
  }
  const [course, distance, factor] = values;
  const most = type === "warp" ? 3 : 2;
  if (course === undefined || distance === undefined || values.length > most) {
    return new Refused(USAGES[type]);
  }
  if (factor === undefined) return { type, course, distance };
  return { type: "warp", course, distance, factor };
}

function parseShields(word: string): CareerMove | Refused {
  const energy = SHIELD_WORDS.get(word) ?? parseWhole(word);
  return energy instanceof Refused ? new Refused(USAGES.shields) : { type: "shields", energy };
}

function parseRest(word: string): CareerMove | Refused {
  if (/^(\d{1,3}|\d{0,3}\.\d)$/.test(word)) return { type: "rest", days: Number(word) };
  return new Refused(`${quoted(word)} is not a number of days, such as 2 or 0.5.`);
}

export function formatCareerMove(move: CareerMove): string {
  switch (move.type) {
    case "warp":
      return move.factor === undefined ? formatMove(move) : `${formatMove(move)} ${move.factor}`;
    case "impulse":
      return `i ${move.course} ${move.distance}`;
    case "shields":
      return `shields ${move.energy}`;
    case "rest":
      return `rest ${move.days}`;
    default:
      return formatMove(move);
  }
}
