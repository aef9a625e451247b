// Trek by ear. The ship scans by itself, as on the bridge, and each turn says only what changed.

import type { PlainSession } from "../../kit/play.ts";
import type { Lines } from "../../kit/terminal.ts";
import { count } from "../../ui/text.ts";
import { CommandDesk, type Request } from "./orders/command-desk.ts";
import { startsOnAutopilot } from "./orders/helm.ts";
import type { Readout } from "./rules/types.ts";
import { spokenLesson } from "./spoken-lessons.ts";
import type { AnyEvent, AnyTrek, Staff } from "./staff.ts";
import type { Report } from "./wording/crew.ts";

/** What one game says aloud, beside what its staff would print. */
export interface Voice<T extends AnyTrek> {
  readonly name: string;
  readonly help: readonly string[];
  /** Short sentences, each of which is said again only once it has changed. */
  facts(view: T["view"]): string[];
  contacts(view: T["view"]): string;
  /** A scan that nobody asked for `isBrief`. */
  readoutSentences(type: Readout["type"], view: T["view"], isBrief: boolean): string[];
}

const GRID_ORDER = /^\s*grid(?:\s+(s|scan|l|long|g|galaxy))?\s*$/i;

export function playSpoken<T extends AnyTrek>(
  staff: Staff<T>,
  voice: Voice<T>,
  session: PlainSession<T>,
  lines: Lines,
): Promise<void> {
  return new SpokenMission(staff, voice, session, lines).play();
}

class SpokenMission<T extends AnyTrek> {
  readonly #staff: Staff<T>;
  readonly #voice: Voice<T>;
  readonly #session: PlainSession<T>;
  readonly #lines: Lines;
  readonly #desk: CommandDesk<T>;
  /** How to tell of a scan: it depends on who asked for it, and how. */
  #scanStyle: "brief" | "full" | "grid" = "brief";
  #lastFacts: readonly string[] = [];
  #lastLesson = "";

  constructor(staff: Staff<T>, voice: Voice<T>, session: PlainSession<T>, lines: Lines) {
    this.#staff = staff;
    this.#voice = voice;
    this.#session = session;
    this.#lines = lines;
    this.#desk = new CommandDesk(staff, session, (report) => this.#say([textOf(report)]));
  }

  async play(): Promise<void> {
    const { table, origin } = this.#session;
    const start = table.view();
    this.#say([`${this.#voice.name}. Type help for the orders, or quit to leave.`]);
    const facts = this.#changes(start);
    if (origin === "new") this.#say([...this.#crewNews(table.events), facts]);
    else
      this.#say([
        ...this.#staff.statusLines(start),
        start.here.scanned ? this.#voice.contacts(start) : "",
      ]);

    const stopListening = table.listen((events) => this.#hear(events));
    try {
      if (startsOnAutopilot(this.#session)) this.#flyToEnd();
      while (!table.outcome()) if (!(await this.#askAndObey())) return;
    } finally {
      stopListening();
    }
    const view = table.view();
    const { verdict, score, headline = "VICTORY!" } = this.#staff.debrief(this.#session);
    this.#say(verdict);
    if (view.ending === "won") this.#say([`You score ${count(score, "point")}.`]);
    this.#say([view.ending === "won" ? headline : "DEFEAT!"]);
  }

  /** False once the player has left. */
  async #askAndObey(): Promise<boolean> {
    const desk = this.#desk;
    desk.scanUnasked();
    await desk.answered();
    this.#teach();
    if (desk.question?.wanted === "energy")
      this.#say([this.#staff.phaserOffer(this.#session.table.view())]);
    const line = await this.#lines.ask(promptFor(desk));
    if (line === undefined) this.#lines.say("");
    const request = line === undefined ? "quit" : await this.#submit(line);
    if (request === "help") this.#say(this.#voice.help);
    if (request === "advice") desk.askAdvice();
    if (request === "autopilot") this.#flyToEnd();
    return request !== "quit";
  }

  async #submit(line: string): Promise<Request | undefined> {
    const grid = this.#desk.question ? null : GRID_ORDER.exec(line);
    this.#scanStyle = grid ? "grid" : "full";
    const request = this.#desk.submit(grid ? (grid[1] ?? "scan") : line);
    await this.#desk.answered();
    this.#scanStyle = "brief";
    return request;
  }

  #flyToEnd(): void {
    this.#session.autopilot?.handOver(() => this.#desk.consultAutopilot());
  }

  #hear(events: readonly T["event"][]): void {
    const view = this.#session.table.view();
    const first: AnyEvent | undefined = events[0];
    const changes = this.#changes(view);
    if (first?.type !== "readOut") {
      this.#say([...this.#crewNews(events), view.ending ? "" : changes]);
    } else if (this.#scanStyle === "grid") {
      this.#lines.say(this.#staff.readoutLines(first.readout, view).join("\n"));
    } else {
      this.#say(this.#voice.readoutSentences(first.readout, view, this.#scanStyle === "brief"));
    }
  }

  /** Of a torpedo's track, only its end is worth hearing. */
  #crewNews(events: readonly T["event"][]): string[] {
    const shortened = events.map((event) =>
      event.type === "torpedoFired" ? { ...event, track: event.track.slice(-1) } : event,
    );
    return this.#staff.reportsOf(shortened).map(textOf);
  }

  /** Since the last call. At the first, everything is news. */
  #changes(view: T["view"]): string {
    const known = this.#lastFacts;
    this.#lastFacts = this.#voice.facts(view);
    return this.#lastFacts.filter((fact) => !known.includes(fact)).join(" ");
  }

  #teach(): void {
    const { table } = this.#session;
    const lesson = this.#staff.lessonFor(table.view(), table.events);
    const text = lesson ? spokenLesson(lesson) : "";
    if (text !== this.#lastLesson) this.#say([text]);
    this.#lastLesson = text;
  }

  #say(lines: readonly string[]): void {
    for (const line of lines) if (line !== "") this.#lines.say(line);
  }
}

function promptFor({
  prompt,
  question,
}: Pick<CommandDesk<AnyTrek>, "prompt" | "question">): string {
  if (!question) return "Order: ";
  if (question.wanted === "confirmation") return "Go ahead? Yes or no: ";
  const range = prompt.replace(/ \((.*)\)/, ", $1").replace(/(\d)-(\d)/, "$1 to $2");
  const orSector = question.line === "torpedo" ? ", or a sector, such as 3,5" : "";
  return `${range}${orSector}, or nothing to cancel: `;
}

/** Without the officer's name, and without the course that the computer worked out. */
function textOf({ speaker, text }: Report): string {
  if (speaker === "Autopilot") return `Autopilot: ${text}`;
  return text.replace(/: course [^:]*\)\.$/, ".").replace(/ \([a-z]+ [\d ]+\)/, "");
}
