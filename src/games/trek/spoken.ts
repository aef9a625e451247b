// Trek by ear. The ship scans by itself, as on the bridge, and each turn says only what changed.

import type { PlainSession } from "../../kit/play.ts";
import type { Lines } from "../../kit/terminal.ts";
import { count } from "../../ui/text.ts";
import { CommandDesk, type Request } from "./orders/command-desk.ts";
import { startsOnAutopilot } from "./orders/helm.ts";
import { scoreOf } from "./rules/score.ts";
import type { Event, Trek, View } from "./rules/types.ts";
import { spokenLesson } from "./spoken-lessons.ts";
import { contacts, readoutSentences } from "./spoken-readouts.ts";
import { lessonFor } from "./wording/coach.ts";
import { type Report, reportsOf } from "./wording/crew.ts";
import { verdict } from "./wording/debrief.ts";
import { phaserOffer } from "./wording/previews.ts";
import { readoutLines, statusLines } from "./wording/readouts.ts";

const HELP = [
  "Destroy every Klingon in 30 days. The galaxy is 8 by 8 quadrants, each of 8 by 8 sectors. A place is its row, then its column.",
  "Each move or jump takes a day, however far. Klingons fire after each move or shot, and the ship is lost if they drain its energy.",
  "To listen, which is free: s for this quadrant, l for its neighbours, g for all known Klingons and bases, and r for the ship.",
  "To fight: t 3,5 fires a torpedo at a sector, and p kill fires phasers for a sure kill.",
  "To travel: j 2,7 jumps to a quadrant, m 3,5 moves to a sector, and dock heads for a base, to refuel and repair.",
  "By hand: warp takes a course and a distance, torpedo a course, and phasers an energy. Course 0 is north, and 90 is east.",
  "Type advice for one move, or auto for the autopilot. The game then sets no records.",
  "Type grid, grid long or grid galaxy to print a picture, or quit to leave.",
];

const GRID_ORDER = /^\s*grid(?:\s+(s|scan|l|long|g|galaxy))?\s*$/i;

export function playSpoken(session: PlainSession<Trek>, lines: Lines): Promise<void> {
  return new SpokenMission(session, lines).play();
}

class SpokenMission {
  readonly #session: PlainSession<Trek>;
  readonly #lines: Lines;
  readonly #desk: CommandDesk;
  /** How to tell of a scan: it depends on who asked for it, and how. */
  #scanStyle: "brief" | "full" | "grid" = "brief";
  #lastView: View;
  #lastLesson = "";

  constructor(session: PlainSession<Trek>, lines: Lines) {
    this.#session = session;
    this.#lines = lines;
    this.#desk = new CommandDesk(session, (report) => this.#say([textOf(report)]));
    this.#lastView = session.table.view();
  }

  async play(): Promise<void> {
    const { table, origin } = this.#session;
    const start = table.view();
    this.#say(["Trek. Type help for the orders, or quit to leave."]);
    if (origin === "new") this.#say([...crewNews(table.events), changes(undefined, start)]);
    else this.#say([...statusLines(start), ...(start.here.scanned ? [contacts(start)] : [])]);

    const stopListening = table.listen((events) => this.#hear(events));
    try {
      if (startsOnAutopilot(this.#session)) this.#flyToEnd();
      while (!table.outcome()) if (!(await this.#askAndObey())) return;
    } finally {
      stopListening();
    }
    const view = table.view();
    this.#say(verdict(view, table.events));
    if (view.ending === "won") this.#say([`You score ${count(scoreOf(view).total, "point")}.`]);
    this.#say([view.ending === "won" ? "VICTORY!" : "DEFEAT!"]);
  }

  /** False once the player has left. */
  async #askAndObey(): Promise<boolean> {
    const desk = this.#desk;
    desk.scanUnasked();
    this.#teach();
    if (desk.question?.wanted === "energy") this.#say([phaserOffer(this.#session.table.view())]);
    const line = await this.#lines.ask(promptFor(desk));
    if (line === undefined) this.#lines.say("");
    const request = line === undefined ? "quit" : this.#submit(line);
    if (request === "help") this.#say(HELP);
    if (request === "advice") desk.askAdvice();
    if (request === "autopilot") this.#flyToEnd();
    return request !== "quit";
  }

  #submit(line: string): Request | undefined {
    const grid = this.#desk.question ? null : GRID_ORDER.exec(line);
    this.#scanStyle = grid ? "grid" : "full";
    const request = this.#desk.submit(grid ? (grid[1] ?? "scan") : line);
    this.#scanStyle = "brief";
    return request;
  }

  #flyToEnd(): void {
    this.#session.autopilot?.handOver(() => this.#desk.consultAutopilot());
  }

  #hear(events: readonly Event[]): void {
    const view = this.#session.table.view();
    const [first] = events;
    if (first?.type !== "readOut") {
      this.#say([...crewNews(events), view.ending ? "" : changes(this.#lastView, view)]);
    } else if (this.#scanStyle === "grid") {
      this.#lines.say(readoutLines(first.readout, view).join("\n"));
    } else {
      this.#say(readoutSentences(first.readout, view, this.#scanStyle === "brief"));
    }
    this.#lastView = view;
  }

  #teach(): void {
    const { table } = this.#session;
    const lesson = lessonFor(table.view(), table.events);
    const text = lesson ? spokenLesson(lesson) : "";
    if (text !== this.#lastLesson) this.#say([text]);
    this.#lastLesson = text;
  }

  #say(lines: readonly string[]): void {
    for (const line of lines) if (line !== "") this.#lines.say(line);
  }
}

function promptFor({ prompt, question }: CommandDesk): string {
  if (!question) return "Order: ";
  if (question.wanted === "confirmation") return "Go ahead? Yes or no: ";
  const range = prompt.replace(/ \((.*)\)/, ", $1").replace(/(\d)-(\d)/, "$1 to $2");
  const orSector = question.line === "torpedo" ? ", or a sector, such as 3,5" : "";
  return `${range}${orSector}, or nothing to cancel: `;
}

/** Of a torpedo's track, only its end is worth hearing. */
function crewNews(events: readonly Event[]): string[] {
  const shortened = events.map((event) =>
    event.type === "torpedoFired" ? { ...event, track: event.track.slice(-1) } : event,
  );
  return reportsOf(shortened).map(textOf);
}

/** Without the officer's name, and without the course that the computer worked out. */
function textOf({ speaker, text }: Report): string {
  if (speaker === "Autopilot") return `Autopilot: ${text}`;
  return text.replace(/: course [^:]*\)\.$/, ".").replace(/ \([a-z]+ [\d ]+\)/, "");
}

/** With nothing `before`, everything is news. */
function changes(before: View | undefined, after: View): string {
  const facts = ({ condition, ship, klingonsLeft, daysLeft }: View): string[] => [
    `Condition ${condition}.`,
    `Energy ${ship.energy}.`,
    `${count(ship.torpedoes, "torpedo", "torpedoes")}.`,
    `${count(klingonsLeft, "Klingon")} left.`,
    `${count(daysLeft, "day")} left.`,
  ];
  const known = before ? facts(before) : [];
  return facts(after)
    .filter((fact) => !known.includes(fact))
    .join(" ");
}
