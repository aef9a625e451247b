// The crew put events into words.

import { count } from "../../../ui/text.ts";
import { sum } from "../rules/arithmetic.ts";
import { DEVICE_NAMES } from "../rules/damage.ts";
import { MISSION_DAYS } from "../rules/score.ts";
import { formatLocation, formatPosition } from "../rules/space.ts";
import type { Event, TorpedoResult } from "../rules/types.ts";
import type { AnyEvent } from "../staff.ts";

export type Speaker =
  "Orders" | "Helm" | "Weapons" | "Engineer" | "Science" | "Doctor" | "Computer" | "Autopilot";

export interface Report {
  readonly speaker: Speaker;
  readonly text: string;
  readonly tone?: "good" | "warning" | "danger" | undefined;
}

type EventOf<Type> = Extract<Event, { type: Type }>;

const TORPEDO_RESULTS: Readonly<Record<TorpedoResult, Omit<Report, "speaker">>> = {
  missed: { text: "Nothing but empty space." },
  klingonDamaged: { text: "A hit! The Klingon is crippled.", tone: "warning" },
  klingonDestroyed: { text: "Klingon destroyed!", tone: "good" },
  baseDestroyed: { text: "That was our own base. It is gone.", tone: "danger" },
  absorbed: { text: "The star swallowed it." },
  starDestroyed: { text: "The star has gone out." },
  nova: { text: "The star has gone nova!", tone: "danger" },
};

const ACTIONS = [
  "warped",
  "torpedoFired",
  "phasersFired",
  "impulsed",
  "shieldsSet",
  "rested",
] as const;

/** Whether it is the ship's own action, with which every turn begins, in either game. */
export function isAction<Any extends AnyEvent>(
  event: Any,
): event is Extract<Any, { type: (typeof ACTIONS)[number] }> {
  return ACTIONS.some((type) => type === event.type);
}

/** The shots of one volley share a report. */
export function reportsOf(events: readonly Event[]): Report[] {
  const reports: Report[] = [];
  let volley: EventOf<"klingonFired">[] = [];
  for (const [index, event] of events.entries()) {
    if (event.type !== "klingonFired") {
      reports.push(...reportsFor(event));
      continue;
    }
    volley.push(event);
    if (events[index + 1]?.type === "klingonFired") continue;
    reports.push(volleyReport(volley));
    volley = [];
  }
  return reports;
}

export function reportsFor(event: Exclude<Event, { type: "klingonFired" }>): Report[] {
  switch (event.type) {
    case "briefed": {
      const task = `Destroy ${count(event.klingons, "Klingon")} in ${MISSION_DAYS} days.`;
      return [
        { speaker: "Orders", text: `${task} ${count(event.bases, "base")} can resupply you.` },
      ];
    }
    case "warped":
      return warpReports(event);
    case "storm":
      return [{ speaker: "Science", text: "An ion storm, dead ahead!", tone: "warning" }];
    case "leftGalaxy":
      return [{ speaker: "Helm", text: "The galaxy's rim has flung us back!", tone: "warning" }];
    case "arrived":
      return [{ speaker: "Helm", text: `Now in ${formatLocation(event)}.` }];
    case "docked":
      return [{ speaker: "Engineer", text: "Docked. She is as good as new.", tone: "good" }];
    case "phasersFired":
      return phaserReports(event);
    case "torpedoFired": {
      const { text, tone } = TORPEDO_RESULTS[event.result];
      const track = event.track.map(formatPosition).join(" ") || "out of the quadrant";
      return [{ speaker: "Weapons", text: `Torpedo away: ${track}. ${text}`, tone }];
    }
    case "mishap":
      return mishapReports(event);
    case "repaired": {
      const text = `I have the ${DEVICE_NAMES[event.device]} working again.`;
      return [{ speaker: "Engineer", text, tone: "good" }];
    }
    case "readOut":
    case "ended":
      return [];
  }
}

function warpReports({ stoppedAt, blocked }: EventOf<"warped">): Report[] {
  if (!stoppedAt) return [];
  const sector = `sector ${formatPosition(stoppedAt)}`;
  if (!blocked) return [{ speaker: "Helm", text: `Holding in ${sector}.` }];
  return [{ speaker: "Helm", text: `The way is blocked! All stop in ${sector}.`, tone: "warning" }];
}

function phaserReports({ energy, overloaded, hits }: EventOf<"phasersFired">): Report[] {
  const results = hits.map(
    ({ sector, damage, destroyed }) =>
      `${damage} on ${formatPosition(sector)}${destroyed ? " (destroyed)" : ""}`,
  );
  const volley: Report = {
    speaker: "Weapons",
    text: `Phasers, ${energy} energy: ${results.join(", ") || "nothing here to hit"}.`,
    tone: hits.some(({ destroyed }) => destroyed) ? "good" : undefined,
  };
  if (!overloaded) return [volley];
  return [{ speaker: "Engineer", text: "Overload! The phasers are out.", tone: "danger" }, volley];
}

export function volleyReport(shots: readonly EventOf<"klingonFired">[]): Report {
  const each = shots.map(({ sector, damage }) => `${damage} from ${formatPosition(sector)}`);
  const total = shots.length > 1 ? `: ${sum(shots.map(({ damage }) => damage))} in all` : "";
  return { speaker: "Science", text: `Klingon fire! ${each.join(", ")}${total}.`, tone: "danger" };
}

function mishapReports({ device, daysToRepair, casualties }: EventOf<"mishap">): Report[] {
  const text = `We've lost the ${DEVICE_NAMES[device]} for ${count(daysToRepair, "day")}.`;
  const damage: Report = { speaker: "Engineer", text, tone: "warning" };
  if (casualties === 0) return [damage];
  return [
    damage,
    {
      speaker: "Doctor",
      text: `${count(casualties, "casualty", "casualties")}, Captain.`,
      tone: "danger",
    },
  ];
}
