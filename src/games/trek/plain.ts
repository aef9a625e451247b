// Trek as lines of text, for scripts. Here scans are made only when asked for.

import type { PlainMode, PlainSession } from "../../kit/play.ts";
import { type Lines, sayAll } from "../../kit/terminal.ts";
import { wrap } from "../../ui/text.ts";
import type { HelpSection } from "../../ui/widgets/help.ts";
import { CommandDesk } from "./orders/command-desk.ts";
import { startsOnAutopilot } from "./orders/helm.ts";
import type { AnyEvent, AnyTrek, Staff } from "./staff.ts";
import { type Lesson, lessonLines } from "./wording/coach.ts";
import type { Report } from "./wording/crew.ts";
import { routeLines } from "./wording/debrief.ts";

const WIDTH = 78;
const TERM_WIDTH = 14;

export function plainMode<T extends AnyTrek>(
  staff: Staff<T>,
  playSpoken: PlainMode<T>["play"],
): PlainMode<T> {
  return {
    endless: false,
    play: (session, lines) =>
      session.spoken ? playSpoken(session, lines) : play(staff, session, lines),
  };
}

async function play<T extends AnyTrek>(
  staff: Staff<T>,
  session: PlainSession<T>,
  lines: Lines,
): Promise<void> {
  const { table, autopilot, origin } = session;
  const desk = new CommandDesk(staff, session, (report) => lines.say(signed(staff, report)));
  const flyToEnd = (): void => autopilot?.handOver(() => desk.consultAutopilot());
  sayAll(
    lines,
    origin === "resumed"
      ? staff.statusLines(table.view())
      : narrate(staff, table.events, table.view()),
  );
  lines.say("Type ? for the commands, or q to quit.");

  const stopListening = table.listen((events) =>
    sayAll(lines, narrate(staff, events, table.view())),
  );
  try {
    if (startsOnAutopilot(session)) flyToEnd();
    let lastLesson = "";
    while (!table.outcome()) {
      if (staff.scansInPlainMode(table.view())) desk.scanUnasked();
      await desk.answered();
      const lesson = coaching(staff.lessonFor(table.view(), table.events));
      if (lesson !== lastLesson && lesson !== "") lines.say(lesson);
      lastLesson = lesson;
      if (desk.question?.wanted === "energy") {
        lines.say(signed(staff, { speaker: "Computer", text: staff.phaserOffer(table.view()) }));
      }
      const line = await lines.ask(promptFor(desk));
      if (line === undefined) lines.say("");
      const request = line === undefined ? "quit" : desk.submit(line);
      await desk.answered();
      if (request === "quit") return;
      if (request === "help") sayAll(lines, helpLines(staff.guide));
      if (request === "advice") desk.askAdvice();
      if (request === "autopilot") flyToEnd();
    }
  } finally {
    stopListening();
  }

  const view = table.view();
  const { verdict, sheet, headline = "VICTORY!" } = staff.debrief(session);
  sayAll(lines, [
    ...verdict.map((line) => fitted(staff, line)),
    ...routeLines(view, WIDTH),
    ...sheet(),
  ]);
  lines.say(view.ending === "won" ? headline : "DEFEAT!");
}

function promptFor({
  prompt,
  question,
}: Pick<CommandDesk<AnyTrek>, "prompt" | "question">): string {
  if (!question) return `${prompt}: `;
  return question.wanted === "confirmation" ? `${prompt} ` : `${prompt}, or nothing to cancel: `;
}

function coaching(lesson: Lesson | undefined): string {
  return lesson ? lessonLines(lesson).join("\n").replaceAll("`", '"') : "";
}

function narrate<T extends AnyTrek>(
  staff: Staff<T>,
  events: readonly T["event"][],
  view: T["view"],
): string[] {
  const first: AnyEvent | undefined = events[0];
  if (first?.type === "readOut") return staff.readoutLines(first.readout, view);
  const reports = staff.reportsOf(events).map((report) => signed(staff, report));
  return view.ending ? reports : [...reports, ...staff.situation(view)];
}

function signed<T extends AnyTrek>(staff: Staff<T>, { speaker, text }: Report): string {
  return fitted(staff, `${speaker}: ${text}`);
}

function fitted<T extends AnyTrek>(staff: Staff<T>, line: string): string {
  return staff.wrapsInPlainMode ? wrap(line, WIDTH).join("\n") : line;
}

function helpLines(guide: readonly HelpSection[]): string[] {
  return guide.flatMap(({ heading, entries }) => [
    `${heading}:`,
    ...entries.flatMap((entry) => {
      if (typeof entry === "string") return wrap(entry, WIDTH - 2).map((line) => `  ${line}`);
      return wrap(entry.means, WIDTH - TERM_WIDTH).map(
        (line, row) => (row === 0 ? `  ${entry.term}` : "").padEnd(TERM_WIDTH) + line,
      );
    }),
  ]);
}
