// The Klingons' state and the sieges, as marks and in words.

import { capitalised, count } from "../../../../ui/text.ts";
import { formatPosition, squaredDistance } from "../../rules/space.ts";
import { toTenths } from "../rules/days.ts";
import { willFlee } from "../rules/enemy-fire.ts";
import type { CareerContact, CareerView, Kind, Siege } from "../rules/types.ts";

const LETTERS: Readonly<Record<Kind, string>> = { cruiser: "K", commander: "C", raider: "R" };
const NAMES: Readonly<Record<Kind, string>> = {
  cruiser: "Klingon",
  commander: "commander",
  raider: "raider",
};
export const ECHO_MARK = "?";

export function isWounded({ strength, fullStrength }: CareerContact): boolean {
  return strength < fullStrength;
}

/** A wounded one has a small letter. */
export function letterOf(klingon: CareerContact): string {
  const letter = LETTERS[klingon.kind];
  return isWounded(klingon) ? letter.toLowerCase() : letter;
}

function stateOf(klingon: CareerContact): string | undefined {
  if (willFlee(klingon)) return "fleeing";
  if (klingon.stance === "cornered") return "cornered";
  if (klingon.exposed) return "about to cloak";
  return isWounded(klingon) ? "wounded" : undefined;
}

export function nearestFirst({ here, ship }: CareerView): CareerContact[] {
  const range = ({ sector }: CareerContact): number => squaredDistance(sector, ship.sector);
  return here.klingons.toSorted((a, b) => range(a) - range(b));
}

/** A sentence for each Klingon that is known to be here. */
export function contactSentences(view: CareerView): string[] {
  const seen = nearestFirst(view).map((klingon) => {
    const { kind, sector, strength } = klingon;
    const facts = [
      `${NAMES[kind]} at ${formatPosition(sector)}`,
      `strength ${strength}`,
      stateOf(klingon),
    ];
    return `${capitalised(facts.filter(Boolean).join(", "))}.`;
  });
  const unseen = view.echoes.map(
    ({ lastSeen, strength }) =>
      `Cloaked raider, last seen at ${formatPosition(lastSeen)}, strength ${strength}.`,
  );
  return [...seen, ...unseen];
}

export function daysToHold({ daysLeft }: CareerView, { fallsAt }: Siege): number {
  return Math.max(0, toTenths(daysLeft - fallsAt));
}

export function siegeSentences(view: CareerView): string[] {
  return view.sieges.map(
    (siege) =>
      `The base in quadrant ${formatPosition(siege.quadrant)} is besieged, and can hold for ${count(daysToHold(view, siege), "day")}.`,
  );
}

export function commanderSentences({ tracked }: CareerView): string[] {
  return tracked
    .filter(({ kind }) => kind === "commander")
    .map(
      ({ quadrant, strength }) =>
        `A commander of strength ${strength} is in quadrant ${formatPosition(quadrant)}.`,
    );
}
