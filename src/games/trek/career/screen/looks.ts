// How each Klingon's kind and state look. Letters and brackets tell them apart without colour.

import type { Line } from "../../../../ui/canvas.ts";
import { thingAt } from "../../rules/quadrant.ts";
import { formatPosition, isSame } from "../../rules/space.ts";
import type { ChartNotes } from "../../screen/chart-panel.ts";
import { LOOKS, type Look } from "../../screen/looks.ts";
import type { Mark, ScanNotes } from "../../screen/scan-panel.ts";
import { willFlee } from "../rules/enemy-fire.ts";
import type { CareerContact, CareerView, Kind } from "../rules/types.ts";
import { daysToHold, ECHO_MARK, isWounded, letterOf } from "../wording/contacts.ts";

export const KIND_LOOKS: Readonly<Record<Kind, Look>> = {
  cruiser: LOOKS.klingon,
  commander: {
    text: "»C«",
    style: { color: "rose", bold: true },
    pictures: [
      ["▄ ▄█▄ ▄", "███C███", "█ ▀ ▀ █"],
      ["█▄C▄█", "█ ▀ █"],
    ],
    ascii: ["#=C=#", "V ' V"],
  },
  raider: {
    text: "»R«",
    style: { color: "accent", bold: true },
    pictures: [
      ["▀▄   ▄▀", " ▀█R█▀ ", "   ▀   "],
      ["▀▄R▄▀", "  ▀  "],
    ],
    ascii: ["\\_R_/", "  v  "],
  },
};

export const FLEEING_LOOK: Look = {
  ...LOOKS.klingon,
  text: "«k»",
  style: { color: "warning", bold: true },
  caption: "«k»",
};
export const ECHO_LOOK: Look = {
  text: `(${ECHO_MARK})`,
  style: { color: "accent" },
  pictures: [["░ ? ░", " ░ ░ "]],
};
const SIEGE = { color: "danger", bold: true, inverse: true } as const;

/** Where there is room for a picture, a wounded one has its strength underneath. */
export function lookOf(klingon: CareerContact): Look {
  if (willFlee(klingon)) return { ...FLEEING_LOOK, caption: `«${klingon.strength}»` };
  const look = KIND_LOOKS[klingon.kind];
  if (!isWounded(klingon)) return look;
  return { ...look, text: `»${letterOf(klingon)}«`, caption: String(klingon.strength) };
}

export function klingonMarks({ here }: CareerView): Mark[] {
  return here.klingons.map((klingon) => ({ ...lookOf(klingon), sector: klingon.sector }));
}

export function scanNotes(view: CareerView): ScanNotes {
  const { here, ship, echoes } = view;
  const echoMarks = echoes
    .filter(({ lastSeen }) => !isSame(lastSeen, ship.sector) && !thingAt(here, lastSeen))
    .map(({ lastSeen }) => ({ ...ECHO_LOOK, sector: lastSeen }));
  return { marks: [...echoMarks, ...klingonMarks(view)], legend: scanLegend(view) };
}

/** There is room to explain two marks, so it takes the rarest that are in sight. */
function scanLegend({ here: { klingons }, echoes }: CareerView): Line | undefined {
  const has = (kind: Kind): boolean => klingons.some((klingon) => klingon.kind === kind);
  const entries = [
    { isShown: echoes.length > 0, mark: ECHO_MARK, look: ECHO_LOOK, means: "echo" },
    { isShown: has("raider"), mark: "R", look: KIND_LOOKS.raider, means: "raider" },
    {
      isShown: klingons.some((klingon) => willFlee(klingon)),
      mark: "«k»",
      look: FLEEING_LOOK,
      means: "flees",
    },
    { isShown: has("commander"), mark: "C", look: KIND_LOOKS.commander, means: "commander" },
    {
      isShown: klingons.some((each) => letterOf(each) === "k" && !willFlee(each)),
      mark: "k",
      look: LOOKS.klingon,
      means: "wounded",
    },
  ].filter(({ isShown }) => isShown);
  if (entries.length === 0) return undefined;
  return [
    " ",
    ...entries
      .slice(0, 2)
      .flatMap(({ mark, look, means }) => [[mark, look.style] as const, ` ${means} `]),
  ];
}

export function chartNotes(view: CareerView): ChartNotes {
  const { style } = KIND_LOOKS.commander;
  const sieges = view.sieges.map((siege) => ({
    quadrant: siege.quadrant,
    mark: "!",
    badge: `${daysToHold(view, siege)}d`,
    style: SIEGE,
  }));
  const commanders = view.tracked
    .filter(({ kind }) => kind === "commander")
    .map(({ quadrant }) => ({
      quadrant,
      mark: "C",
      badge: "CMDR",
      style: { ...style, inverse: true },
    }));
  const flags = [...sieges, ...commanders];
  if (sieges.length === 0) {
    return {
      flags,
      legend: commanders.length > 0 ? [" ", ["C", style], " a commander is there "] : undefined,
    };
  }
  const deadlines = sieges.map(({ quadrant, badge }) => `${formatPosition(quadrant)} in ${badge}`);
  const warning = `${sieges.length === 1 ? "Base falls:" : "Fall:"} ${deadlines.slice(0, 2).join(" ")}`;
  return { flags, legend: [[` ${warning} `, SIEGE]] };
}
