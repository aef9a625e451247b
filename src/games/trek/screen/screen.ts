// The full screen. It joins the command line to the table, and draws the panels around them.

import type { Cancel } from "../../../engine/clock.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Key } from "../../../ui/keys.ts";
import { type Hint, STANDARD_SIZE, type TouchControls } from "../../../ui/screen.ts";
import { button } from "../../../ui/touch.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { scansDue } from "../bots/autopilot.ts";
import { CommandDesk } from "../orders/command-desk.ts";
import { startsOnAutopilot } from "../orders/helm.ts";
import { describeSetup } from "../rulebook.ts";
import { formatMove } from "../rules/moves.ts";
import { stardate } from "../rules/score.ts";
import type { Position } from "../rules/space.ts";
import type { Condition, Move, Readout, Trek, View } from "../rules/types.ts";
import { isLearningToScan, lessonFor, lessonLines } from "../wording/coach.ts";
import { isAction } from "../wording/crew.ts";
import { routeLines, scoreSheet, verdict } from "../wording/debrief.ts";
import { lastOrder } from "../wording/previews.ts";
import { readoutSummary } from "../wording/readouts.ts";
import { drawChart, drawRoute } from "./chart-panel.ts";
import { CommandLine } from "./command-line.ts";
import { drawPreview, guidance, type Preview, previewOf } from "./computer-panel.ts";
import { drawCompass, drawDamage, drawStatus } from "./instruments.ts";
import { CONDITION_COLORS, layOut } from "./layout.ts";
import { Log } from "./log.ts";
import type { Cursor } from "./picker.ts";
import { Playback } from "./playback.ts";
import { drawScan, previewMarks } from "./scan-panel.ts";

const AUTOPILOT_PACE_MS = 1400;

const ALERTS: Readonly<Record<Condition, string>> = {
  docked: "DOCKED",
  red: "RED ALERT",
  yellow: "YELLOW ALERT",
  green: "CONDITION GREEN",
};

const ORDERS_IN_BRIEF = [
  "`t 3,5` torpedo a sector    `m 3,5` move to a sector    `p` phasers    `d` dock",
  "`j 2,7` jump to a quadrant  `w 90 8` warp by course     `a` advice     `auto` fly",
];

export class TrekScreen implements GameScreen {
  readonly #session: ScreenSession<Trek>;
  readonly #log = new Log();
  readonly #playback: Playback;
  /** Absent in a replay. */
  readonly #helm: { readonly desk: CommandDesk; readonly commandLine: CommandLine } | undefined;
  readonly #stopWatching: Cancel | undefined;
  #guided: { readonly view: View; readonly preview: Preview } | undefined;

  constructor(session: ScreenSession<Trek>) {
    const { table, controls, scene } = session;
    this.#session = session;
    if (controls) {
      const desk = new CommandDesk({ table, controls, piped: false }, (report) =>
        this.#log.add(report),
      );
      this.#helm = { desk, commandLine: new CommandLine(table, desk) };
    } else {
      this.#stopWatching = table.listen((events) => {
        if (events.some(isAction)) this.#log.beginTurn();
      });
    }
    this.#playback = new Playback(table, scene, this.#log);
    this.#helm?.desk.scanUnasked();
    if (startsOnAutopilot(session)) this.#engageAutopilot();
  }

  draw(canvas: Canvas): void {
    const layout = layOut(canvas.bounds);
    const { view, marks } = this.#playback;
    const preview = this.#preview(view);
    const prediction = preview?.prediction;
    const grid = (on: Cursor["on"]) => ({
      view,
      cursor: this.#commandLine?.cursorOn(on),
      click: (at: Position) => this.#click(on, at),
    });
    const chart = canvas.region(layout.chart);

    drawTitle(canvas, view);
    drawScan(canvas.region(layout.scan), {
      ...grid("scan"),
      marks: prediction ? previewMarks(prediction, view) : marks,
    });
    drawStatus(canvas.region(layout.status), view);
    if (this.result()) drawRoute(chart, view, this.#session.table.events);
    else drawChart(chart, { ...grid("chart"), prediction });
    drawCompass(
      canvas.region(layout.compass),
      prediction?.type === "phasers" ? undefined : prediction?.course,
    );
    this.#log.draw(canvas.region(layout.log));
    drawDamage(canvas.region(layout.damage), view);
    if (preview) drawPreview(canvas.region(layout.computer), preview);
    this.#commandLine?.draw(canvas.region(layout.commandLine));
  }

  captures({ name }: Key): boolean {
    return name === "escape" && this.#commandLine?.isEmpty === false;
  }

  key(key: Key): void {
    this.#playback.skip();
    if (key.name === "pageup" || key.name === "pagedown") {
      this.#log.scroll(key.name === "pageup" ? -1 : 1);
    } else if (!this.#commandLine) this.#disengageAutopilot();
    else if (key.name === "enter") this.#submit();
    else this.#commandLine.key(key);
  }

  hints(): readonly Hint[] {
    if (this.#isOnAutopilot) return [{ keys: "Space", does: "take the helm", press: "space" }];
    return this.#commandLine?.hints() ?? [];
  }

  touch(): TouchControls {
    if (this.#isOnAutopilot) return { rows: [[button("Take the helm", "space")]] };
    return this.#commandLine?.touch() ?? { rows: [] };
  }

  pause(): void {
    this.#playback.skip();
    this.#disengageAutopilot();
  }

  closed(): void {
    this.#playback.stop();
    this.#stopWatching?.();
  }

  result(): ResultCard | undefined {
    const { view, isRunning } = this.#playback;
    const { table } = this.#session;
    const outcome = table.outcome();
    if (!outcome || isRunning) return undefined;
    // A bot's game can also end by forfeit, which the rules know nothing of.
    const [headline = "", ...remarks] = view.ending
      ? verdict(view, table.events)
      : [`Over: ${outcome.reason}`];
    const sheet = scoreSheet(view);
    const area = layOut({ x: 0, y: 0, ...STANDARD_SIZE }).debrief;
    const lines: Line[] = [
      [[headline, { bold: true }]],
      ...remarks,
      ...routeLines(view, area.width - 6).map((line): Line => [[line, { color: "muted" }]]),
      ...sheet.map((row, index): Line => [[row, { bold: index === sheet.length - 1 }]]),
    ];
    return { result: view.ending === "won" ? "won" : "lost", lines, area };
  }

  /** There only while it takes orders. */
  get #commandLine(): CommandLine | undefined {
    return this.#session.controls?.isMyTurn() ? this.#helm?.commandLine : undefined;
  }

  get #isOnAutopilot(): boolean {
    return this.#session.autopilot?.isOnAutopilot ?? false;
  }

  #preview(view: View): Preview | undefined {
    if (this.#isOnAutopilot) {
      return guidance(["The autopilot has the helm.", "Press any key to take it back."], "accent");
    }
    const order = this.#commandLine?.order;
    if (!order) return guidance([lastOrder(this.#session.table.events)], "faint");
    const typed = this.#playback.isRunning
      ? undefined
      : previewOf(order, view, this.#session.leaving);
    return typed ?? this.#guidance(view);
  }

  /** A lesson takes some plotting, so it is worked out once for a position, not for each frame. */
  #guidance(view: View): Preview {
    if (this.#guided?.view !== view) {
      const lesson = lessonFor(view, this.#session.table.events);
      const preview = lesson
        ? guidance(lessonLines(lesson), "good")
        : guidance(ORDERS_IN_BRIEF, "faint");
      this.#guided = { view, preview };
    }
    return this.#guided.preview;
  }

  #click(on: Cursor["on"], at: Position): void {
    this.#playback.skip();
    if (this.#commandLine?.click(on, at)) this.#submit();
  }

  #submit(): void {
    if (!this.#helm) return;
    const { desk, commandLine } = this.#helm;
    const { table, showHelp, quit } = this.#session;
    const eventsBefore = table.events.length;
    this.#log.beginTurn();
    const request = commandLine.submit();
    const last = table.events.at(-1);
    if (table.events.length > eventsBefore && last?.type === "readOut") this.#readOut(last.readout);
    desk.scanUnasked();

    if (request === "help") showHelp();
    if (request === "quit") quit();
    if (request === "autopilot") this.#engageAutopilot();
    const advice = request === "advice" && desk.askAdvice();
    if (advice) commandLine.suggest(formatMove(advice));
  }

  /** The panels show these all the time, so one that is asked for gets only a word in the log. */
  #readOut(readout: Readout["type"]): void {
    const text = readoutSummary(readout, this.#session.table.view());
    this.#log.add({ speaker: "Science", text });
  }

  /** Scans take no time and need no reason, so they go with the move before them. */
  #engageAutopilot(): void {
    const desk = this.#helm?.desk;
    if (!desk) return;
    const nextScan = (view: View): Move | undefined =>
      isLearningToScan(view) ? undefined : scansDue(view)[0];
    const explainedMove = (): Move => {
      this.#playback.skip();
      this.#log.beginTurn();
      return desk.consultAutopilot();
    };
    this.#session.autopilot?.handOver(
      (view) => nextScan(view) ?? explainedMove(),
      (view) => (nextScan(view) ? 0 : AUTOPILOT_PACE_MS),
    );
  }

  #disengageAutopilot(): void {
    if (!this.#isOnAutopilot) return;
    this.#session.autopilot?.takeBack();
    this.#helm?.desk.scanUnasked();
    this.#log.beginTurn();
    this.#log.add({ speaker: "Autopilot", text: "You have the helm. Type auto to hand it back." });
  }
}

function drawTitle(canvas: Canvas, view: View): void {
  const color = CONDITION_COLORS[view.condition];
  titleBar(canvas, {
    title: "Trek",
    color: "accent",
    detail: `Stardate ${stardate(view.daysLeft)} · ${describeSetup(view)}`,
    status: [[` ${ALERTS[view.condition]} `, { color, bold: true, inverse: true }]],
  });
}
