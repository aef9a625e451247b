// The full screen. It joins the command line to the table, and draws the panels around them.

import type { Cancel } from "../../../engine/clock.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { button } from "../../../ui/touch.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { scansDue } from "../bots/autopilot.ts";
import { CommandDesk } from "../orders/command-desk.ts";
import { describeSetup } from "../rulebook.ts";
import { formatMove } from "../rules/moves.ts";
import { stardate } from "../rules/score.ts";
import type { Position } from "../rules/space.ts";
import type { Condition, Readout, Trek, TrekView } from "../rules/types.ts";
import { AUTOPILOT } from "../settings.ts";
import { isLearningToScan, lessonFor } from "../wording/coach.ts";
import { isAction } from "../wording/crew.ts";
import { routeLines, scoreSheet, verdict } from "../wording/debrief.ts";
import { lastOrder } from "../wording/previews.ts";
import { readoutSummary } from "../wording/readouts.ts";
import { drawChart, drawRoute } from "./chart-panel.ts";
import { CommandLine } from "./command-line.ts";
import { drawPreview, guidance, type Preview, previewOf } from "./computer-panel.ts";
import { drawCompass, drawDamage, drawStatus } from "./instruments.ts";
import { CONDITION_COLORS, LAYOUT } from "./layout.ts";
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
  readonly #desk: CommandDesk;
  readonly #commandLine: CommandLine;
  readonly #stopWatching: Cancel | undefined;
  /** Set while the autopilot is flying. */
  #cancelAutopilot: Cancel | undefined;

  constructor(session: ScreenSession<Trek>) {
    const { table, scene, settings } = session;
    this.#session = session;
    if (!table.isMyTurn()) {
      this.#stopWatching = table.listen((events) => {
        if (events.some(isAction)) this.#log.beginTurn();
      });
    }
    this.#playback = new Playback(table, scene, this.#log);
    this.#desk = new CommandDesk(table, (report) => this.#log.add(report));
    this.#commandLine = new CommandLine(table, this.#desk);
    this.#scan();
    if (settings.get(AUTOPILOT)) this.#engageAutopilot();
  }

  draw(canvas: Canvas): void {
    const { view, marks } = this.#playback;
    const preview = this.#preview(view);
    const prediction = preview?.prediction;
    const grid = (on: Cursor["on"]) => ({
      view,
      cursor: this.#commandLine.cursorOn(on),
      click: (at: Position) => this.#click(on, at),
    });

    drawTitle(canvas, view);
    drawScan(canvas, {
      ...grid("scan"),
      marks: prediction ? previewMarks(prediction, view) : marks,
    });
    drawStatus(canvas, view);
    if (this.result()) drawRoute(canvas, view, this.#session.table.events);
    else drawChart(canvas, { ...grid("chart"), prediction });
    drawCompass(canvas, prediction?.type === "phasers" ? undefined : prediction?.course);
    this.#log.draw(canvas);
    drawDamage(canvas, view);
    if (preview) drawPreview(canvas, preview);
    if (this.#takesOrders) this.#commandLine.draw(canvas);
  }

  captures({ name }: Key): boolean {
    return name === "escape" && this.#takesOrders && !this.#commandLine.isEmpty;
  }

  key(key: Key): void {
    this.#playback.skip();
    if (key.name === "pageup" || key.name === "pagedown") {
      this.#log.scroll(key.name === "pageup" ? -1 : 1);
    } else if (!this.#takesOrders) this.#disengageAutopilot();
    else if (key.name === "enter") this.#submit();
    else this.#commandLine.key(key);
  }

  hints(): readonly Hint[] {
    if (this.#takesOrders) return this.#commandLine.hints();
    return this.#cancelAutopilot ? [{ keys: "Space", does: "take the helm", press: "space" }] : [];
  }

  touch(): TouchControls {
    if (this.#takesOrders) return this.#commandLine.touch();
    return { rows: this.#cancelAutopilot ? [[button("Take the helm", "space")]] : [] };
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
    const outcome = this.#session.table.outcome();
    if (!outcome || isRunning) return undefined;
    // A bot's game can also end by forfeit, which the rules know nothing of.
    const [headline = "", ...remarks] = view.ending ? verdict(view) : [`Over: ${outcome.reason}`];
    const sheet = scoreSheet(view);
    const lines: Line[] = [
      [[headline, { bold: true }]],
      ...remarks,
      ...routeLines(view, LAYOUT.debrief.width - 6).map(
        (line): Line => [[line, { color: "muted" }]],
      ),
      ...sheet.map((row, index): Line => [[row, { bold: index === sheet.length - 1 }]]),
    ];
    return { won: view.ending === "won", lines, area: LAYOUT.debrief };
  }

  get #takesOrders(): boolean {
    return this.#session.table.isMyTurn() && !this.#cancelAutopilot;
  }

  #preview(view: TrekView): Preview | undefined {
    if (this.#cancelAutopilot) {
      return guidance(["The autopilot has the helm.", "Press any key to take it back."], "accent");
    }
    if (!this.#takesOrders) return guidance([lastOrder(this.#session.table.events)], "faint");
    const order = this.#desk.read(this.#commandLine.text);
    const typed = this.#playback.isRunning ? undefined : previewOf(order, view);
    if (typed) return typed;
    const lesson = lessonFor(view, this.#session.table.events);
    return lesson ? guidance(lesson, "good") : guidance(ORDERS_IN_BRIEF, "faint");
  }

  #click(on: Cursor["on"], at: Position): void {
    this.#playback.skip();
    if (this.#takesOrders && this.#commandLine.click(on, at)) this.#submit();
  }

  #submit(): void {
    const { table, showHelp, quit } = this.#session;
    const eventsBefore = table.events.length;
    this.#log.beginTurn();
    const request = this.#commandLine.submit();
    const last = table.events.at(-1);
    if (table.events.length > eventsBefore && last?.type === "readOut") this.#readOut(last.readout);
    this.#scan();

    if (request === "help") showHelp();
    if (request === "quit") quit();
    if (request === "autopilot") this.#engageAutopilot();
    if (request === "advice") this.#commandLine.suggest(formatMove(this.#desk.consultAutopilot()));
  }

  /** The panels show these all the time, so one that is asked for gets only a word in the log. */
  #readOut(readout: Readout["type"]): void {
    const text = readoutSummary(readout, this.#session.table.view());
    this.#log.add({ speaker: "Science", text });
  }

  #scan(): void {
    const { table } = this.#session;
    const view = table.view();
    if (!table.isMyTurn() || isLearningToScan(view)) return;
    for (const scan of scansDue(view)) table.playUnasked(scan);
  }

  #engageAutopilot(): void {
    const { table, scene } = this.#session;
    this.#cancelAutopilot = undefined;
    if (!table.isMyTurn()) return;
    this.#cancelAutopilot = scene.after(AUTOPILOT_PACE_MS, () => {
      this.#playback.skip();
      this.#log.beginTurn();
      this.#desk.flyOneMove();
      this.#scan();
      this.#engageAutopilot();
    });
  }

  #disengageAutopilot(): void {
    if (!this.#cancelAutopilot) return;
    this.#cancelAutopilot();
    this.#cancelAutopilot = undefined;
    this.#log.beginTurn();
    this.#log.add({ speaker: "Autopilot", text: "You have the helm. Type auto to hand it back." });
  }
}

function drawTitle(canvas: Canvas, view: TrekView): void {
  const color = CONDITION_COLORS[view.condition];
  titleBar(canvas, {
    title: "Trek",
    color: "accent",
    detail: `Stardate ${stardate(view.daysLeft)} · ${describeSetup(view)}`,
    status: [[` ${ALERTS[view.condition]} `, { color, bold: true, inverse: true }]],
  });
}
