// Trek as lines of text, for scripts. Here scans are made only when asked for.

import type { Table } from "../../engine/table.ts";
import type { PlainMode, PlainSession } from "../../kit/play.ts";
import { type Lines, sayAll } from "../../kit/terminal.ts";
import { wrap } from "../../ui/text.ts";
import { CommandDesk } from "./orders/command-desk.ts";
import { startsOnAutopilot } from "./orders/helm.ts";
import type { Event, Trek, View } from "./rules/types.ts";
import { lessonFor, lessonLines } from "./wording/coach.ts";
import { type Report, reportsOf } from "./wording/crew.ts";
import { routeLines, scoreSheet, verdict } from "./wording/debrief.ts";
import { GUIDE } from "./wording/help.ts";
import { phaserOffer } from "./wording/previews.ts";
import { readoutLines, statusLines } from "./wording/readouts.ts";

const WIDTH = 78;
const TERM_WIDTH = 14;

export const plainTrek: PlainMode<Trek> = { endless: false, play };

async function play(session: PlainSession<Trek>, lines: Lines): Promise<void> {
  if (session.spoken) return (await import("./spoken.ts")).playSpoken(session, lines);
  const { table, autopilot, origin } = session;
  const desk = new CommandDesk(session, (report) => lines.say(signed(report)));
  const flyToEnd = (): void => autopilot?.handOver(() => desk.consultAutopilot());
  sayAll(
    lines,
    origin === "resumed" ? statusLines(table.view()) : narrate(table.events, table.view()),
  );
  lines.say("Type ? for the commands, or q to quit.");

  const stopListening = table.listen((events) => sayAll(lines, narrate(events, table.view())));
  try {
    if (startsOnAutopilot(session)) flyToEnd();
    let lastLesson = "";
    while (!table.outcome()) {
      const lesson = coaching(table, desk);
      if (lesson !== lastLesson && lesson !== "") lines.say(lesson);
      lastLesson = lesson;
      sayAll(lines, offers(desk, table.view()));
      const line = await lines.ask(promptFor(desk));
      if (line === undefined) lines.say("");
      const request = line === undefined ? "quit" : desk.submit(line);
      if (request === "quit") return;
      if (request === "help") sayAll(lines, helpLines());
      if (request === "advice") desk.askAdvice();
      if (request === "autopilot") flyToEnd();
    }
  } finally {
    stopListening();
  }

  const view = table.view();
  sayAll(lines, [...verdict(view, table.events), ...routeLines(view, WIDTH), ...scoreSheet(view)]);
  lines.say(view.ending === "won" ? "VICTORY!" : "DEFEAT!");
}

function promptFor({ prompt, question }: CommandDesk): string {
  if (!question) return `${prompt}: `;
  return question.wanted === "confirmation" ? `${prompt} ` : `${prompt}, or nothing to cancel: `;
}

function offers({ question }: CommandDesk, view: View): string[] {
  if (question?.wanted !== "energy") return [];
  return [signed({ speaker: "Computer", text: phaserOffer(view) })];
}

/** A first mission scans by itself once scanning is learnt, since its lessons point at scans. */
function coaching(table: Table<Trek>, desk: CommandDesk): string {
  if (table.view().level === "first-mission") desk.scanUnasked();
  const lesson = lessonFor(table.view(), table.events);
  return lesson ? lessonLines(lesson).join("\n").replaceAll("`", '"') : "";
}

function narrate(events: readonly Event[], view: View): string[] {
  const [first] = events;
  if (first?.type === "readOut") return readoutLines(first.readout, view);
  const reports = reportsOf(events).map(signed);
  if (view.ending) return reports;
  const { ship, daysLeft, condition } = view;
  const supplies = `energy ${ship.energy}, torpedoes ${ship.torpedoes}, days ${daysLeft}`;
  return [...reports, `Condition ${condition}: ${supplies}.`];
}

function signed({ speaker, text }: Report): string {
  return `${speaker}: ${text}`;
}

function helpLines(): string[] {
  return GUIDE.flatMap(({ heading, entries }) => [
    `${heading}:`,
    ...entries.flatMap((entry) => {
      if (typeof entry === "string") return wrap(entry, WIDTH - 2).map((line) => `  ${line}`);
      return wrap(entry.means, WIDTH - TERM_WIDTH).map(
        (line, row) => (row === 0 ? `  ${entry.term}` : "").padEnd(TERM_WIDTH) + line,
      );
    }),
  ]);
}
