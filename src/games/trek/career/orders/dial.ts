// The keys - and + change a warp's factor, the shields' energy or the length of a rest.

import { clamp } from "../../../../ui/geometry.ts";
import { wordsOfOrder } from "../../orders/read-order.ts";
import type { Dial } from "../../screen/fittings.ts";
import { TICK, toTenths } from "../rules/days.ts";
import { factorOf, topFactor } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import { mostShields } from "../rules/shields.ts";
import { LONGEST_REST } from "../rules/time.ts";
import type { CareerView } from "../rules/types.ts";
import { commandOf, readCareerOrder, splitFactor } from "./read-order.ts";

const SHIELD_STEP = 200;
const REST_STEP = 0.5;

export function dialFor(text: string, view: CareerView): Dial | undefined {
  const order = readCareerOrder(text, view);
  if (order.kind !== "move") return undefined;
  const { move } = order;
  const { ship, rank } = view;

  if (move.type === "shields" && rankHas(rank, "shields")) {
    return dial(
      "Less",
      "More",
      (way) => `shields ${clamp(move.energy + way * SHIELD_STEP, 0, mostShields(ship))}`,
    );
  }
  if (move.type === "rest") {
    return dial(
      "Shorter",
      "Longer",
      (way) => `rest ${clamp(toTenths(move.days + way * REST_STEP), TICK, LONGEST_REST)}`,
    );
  }
  if (move.type !== "warp" || !rankHas(rank, "warpFactor")) return undefined;
  const [first = "", ...words] = wordsOfOrder(text);
  const isByHand = commandOf(first, words) === "warp";
  const places = isByHand ? `${move.course} ${move.distance}` : splitFactor(words.join(" ")).rest;
  const start = `${first} ${places}`.trim();
  return dial(
    "Slower",
    "Faster",
    (way) => `${start} at ${clamp(factorOf(ship, move) + way, 1, topFactor(ship))}`,
  );
}

function dial(less: string, more: string, turned: (way: -1 | 1) => string): Dial {
  return { less: { label: less, text: turned(-1) }, more: { label: more, text: turned(1) } };
}
