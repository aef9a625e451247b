// The Klingons' reply: they fire from where they were, and are then seen to move.

import { isSame, type Position } from "../../rules/space.ts";
import { type Beat, replyBeat } from "../../screen/effects.ts";
import { EMPTY_LOOK, type Look } from "../../screen/looks.ts";
import type { Mark } from "../../screen/scan-panel.ts";
import type { CareerEvent, CareerView } from "../rules/types.ts";
import { ECHO_LOOK, FLEEING_LOOK, KIND_LOOKS, klingonMarks } from "./looks.ts";

/** The first half shows where each is bound, and the second where it came from. */
const MANOEUVRE_MS = 320;
const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

interface Manoeuvre {
  readonly look: Look;
  readonly from: Position;
  /** Undefined for one that has cloaked or escaped. */
  readonly to: Position | undefined;
}

export function careerReplyBeat(
  events: readonly CareerEvent[],
  view: CareerView,
): Beat | undefined {
  const fire = replyBeat(events, view);
  const manoeuvres = manoeuvresIn(events, view);
  if (manoeuvres.length === 0) return fire;
  const fireMs = fire?.durationMs ?? 0;
  const unmoved = (atGoal: (manoeuvre: Manoeuvre) => Look): Mark[] => [
    ...manoeuvres.flatMap((each) => (each.to ? [{ ...atGoal(each), sector: each.to }] : [])),
    ...manoeuvres.map(({ look, from }) => ({ ...look, sector: from })),
  ];
  return {
    durationMs: fireMs + MANOEUVRE_MS,
    marksAt(elapsedMs) {
      if (fire && elapsedMs < fireMs)
        return [...unmoved(() => EMPTY_LOOK), ...fire.marksAt(elapsedMs)];
      if (elapsedMs < fireMs + MANOEUVRE_MS / 2) return unmoved(wakeOf);
      return [
        ...manoeuvres.map((each) => ({ ...wakeOf(each), sector: each.from })),
        ...klingonMarks(view),
      ];
    },
  };
}

function manoeuvresIn(events: readonly CareerEvent[], view: CareerView): Manoeuvre[] {
  const marks = klingonMarks(view);
  return events.flatMap((event): Manoeuvre[] => {
    if (event.type === "klingonEscaped")
      return [{ look: FLEEING_LOOK, from: event.sector, to: undefined }];
    if (event.type === "raiderVanished")
      return [{ look: KIND_LOOKS.raider, from: event.sector, to: undefined }];
    if (event.type !== "klingonMoved") return [];
    const look = marks.find(({ sector }) => isSame(sector, event.to));
    return look ? [{ look, from: event.from, to: event.to }] : [];
  });
}

function wakeOf({ look: { style }, from, to }: Manoeuvre): Look {
  if (!to) return { ...ECHO_LOOK, text: "░▒░", style };
  const arrow = ARROWS[1 + Math.sign(to.row - from.row)]?.charAt(
    1 + Math.sign(to.column - from.column),
  );
  return { text: ` ${arrow} `, style };
}
