// The crew put the career's events into words. A Klingon's move gets none: the scan shows it.

import { count } from "../../../../ui/text.ts";
import { sum } from "../../rules/arithmetic.ts";
import { formatPosition } from "../../rules/space.ts";
import { type Report, reportsFor, volleyReport } from "../../wording/crew.ts";
import type { CareerEvent } from "../rules/types.ts";
import { BRIEFINGS, taskAt } from "./briefings.ts";

type EventOf<Type> = Extract<CareerEvent, { type: Type }>;

/** The shots of one volley share a report, which comes with the last of them. */
export function careerReports(events: readonly CareerEvent[]): Report[] {
  const reports: Report[] = [];
  let volley: EventOf<"klingonFired">[] = [];
  for (const [index, event] of events.entries()) {
    if (event.type === "klingonFired") volley.push(event);
    else reports.push(...reportsOn(event));
    const next = events[index + 1]?.type;
    if (volley.length === 0 || next === "klingonFired" || next === "raiderAppeared") continue;
    reports.push(shieldedVolley(volley));
    volley = [];
  }
  return reports;
}

function reportsOn(event: Exclude<CareerEvent, { type: "klingonFired" }>): Report[] {
  switch (event.type) {
    case "briefed":
      return [
        { speaker: "Orders", text: `${taskAt(event.rank)} ${BRIEFINGS[event.rank].teaches}` },
      ];
    case "impulsed":
      return reportsFor({ ...event, type: "warped" });
    case "torpedoFired":
      return torpedoReports(event);
    case "shieldsSet":
      return [
        {
          speaker: "Engineer",
          text:
            event.to > 0
              ? `Shields up, at ${event.to}.`
              : `Shields down: ${event.from} energy is back.`,
        },
      ];
    case "shieldsFailed":
      return [{ speaker: "Engineer", text: "The shields have failed!", tone: "danger" }];
    case "rested": {
      const gain = event.energy > 0 ? `, and made ${event.energy} energy` : "";
      const verb = event.interrupted ? "An alarm! We rested only" : "We rested";
      return [{ speaker: "Engineer", text: `${verb} ${count(event.days, "day")}${gain}.` }];
    }
    case "klingonMoved":
      return [];
    case "klingonFleeing":
      return [science("A Klingon is crippled, and runs for the edge!")];
    case "klingonEscaped":
      return [
        science(`A Klingon has escaped to quadrant ${formatPosition(event.quadrant)}.`, "warning"),
      ];
    case "raiderAppeared":
      return [science(`A raider decloaks at ${formatPosition(event.sector)}!`, "danger")];
    case "raiderVanished":
      return [science(`The raider at ${formatPosition(event.sector)} has cloaked.`, "warning")];
    case "commanderArrived":
      return [science(`A commander has warped in at ${formatPosition(event.sector)}!`, "danger")];
    case "distressCall": {
      const text = `Distress call! The base in quadrant ${formatPosition(event.quadrant)} is besieged.`;
      return [{ speaker: "Orders", text, tone: "danger" }];
    }
    case "siegeLifted":
      return [
        {
          speaker: "Orders",
          text: `The base in quadrant ${formatPosition(event.quadrant)} is saved!`,
          tone: "good",
        },
      ];
    case "baseFell":
      return [
        {
          speaker: "Orders",
          text: `The base in quadrant ${formatPosition(event.quadrant)} has fallen.`,
          tone: "danger",
        },
      ];
    case "tipOff":
      return [
        {
          speaker: "Orders",
          text: `A listening post hears Klingons in quadrant ${formatPosition(event.quadrant)}.`,
        },
      ];
    default:
      return reportsFor(event);
  }
}

function torpedoReports(event: EventOf<"torpedoFired">): Report[] {
  const target = event.track.at(-1);
  if (!target || !(event.dodged || event.result === "klingonDamaged")) return reportsFor(event);
  const result = event.dodged ? "It dodged!" : `A hit, for ${event.damage}.`;
  return [
    {
      speaker: "Weapons",
      text: `Torpedo at ${formatPosition(target)}. ${result}`,
      tone: "warning",
    },
  ];
}

function shieldedVolley(shots: readonly EventOf<"klingonFired">[]): Report {
  const report = volleyReport(shots);
  const stopped = sum(shots.map((shot) => shot.stopped));
  return stopped > 0
    ? { ...report, text: `${report.text} Shields stopped ${stopped} more.` }
    : report;
}

function science(text: string, tone?: Report["tone"]): Report {
  return { speaker: "Science", text, tone };
}
