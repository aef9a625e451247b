// The full screen. It joins the command line to the table, and draws the panels around them.

import type { Cancel } from "../../../engine/clock.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { capitalised } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import type { Prediction } from "../computer/prediction.ts";
import { CommandDesk } from "../orders/command-desk.ts";
import { startsOnAutopilot } from "../orders/helm.ts";
import type { Order } from "../orders/read-order.ts";
import { damagedDevices } from "../rules/damage.ts";
import type { Position } from "../rules/space.ts";
import type { Condition, Readout } from "../rules/types.ts";
import type { AnyEvent, AnyTrek, Staff } from "../staff.ts";
import { type Lesson, lessonLines } from "../wording/coach.ts";
import { isAction } from "../wording/crew.ts";
import { readoutSummary } from "../wording/readouts.ts";
import { buttonsFor, HELP_BUTTONS } from "./buttons.ts";
import { drawChart, drawRoute } from "./chart-panel.ts";
import { CommandLine } from "./command-line.ts";
import { drawPreview, guidance, type Preview, previewLines, remark } from "./computer-panel.ts";
import { debriefCard } from "./debrief-card.ts";
import type { Fittings } from "./fittings.ts";
import { drawOtherGrid } from "./grid-panel.ts";
import {
  drawCompass,
  drawDamage,
  drawDamageLine,
  drawStatus,
  drawSupplies,
} from "./instruments.ts";
import { type Layout, layOut, NO_NEEDS } from "./layout.ts";
import { Log } from "./log.ts";
import { CONDITION_COLORS } from "./looks.ts";
import type { GridName } from "./picker.ts";
import { Playback } from "./playback.ts";
import { drawScan, previewMarks } from "./scan-panel.ts";
import { gridAtRest, gridForOrder } from "./turns.ts";

const AUTOPILOT_PACE_MS = 1400;
const TITLE_WIDTH = 10;

const ALERTS: Readonly<Record<Condition, string>> = {
  docked: "DOCKED",
  red: "RED ALERT",
  yellow: "YELLOW ALERT",
  green: "CONDITION GREEN",
};

export const REPLAYING = {
  // The bridge scans by itself, and a scan is no step in the story.
  isIncidental: (move: string): boolean => move === "s" || move === "l",
  replayPaceMs: 700,
};

export class TrekScreen<T extends AnyTrek> implements GameScreen {
  readonly #staff: Staff<T>;
  readonly #fittings: Fittings<T>;
  readonly #session: ScreenSession<T>;
  readonly #log: Log;
  readonly #playback: Playback<T>;
  /** Absent in a replay. */
  readonly #helm:
    | { readonly desk: CommandDesk<T>; readonly commandLine: CommandLine<T> }
    | undefined;
  readonly #stopWatching: Cancel | undefined;
  #taught: { readonly view: T["view"]; readonly lesson: Lesson | undefined } | undefined;
  /** The grid that the captain has asked to see, until the next order. */
  #chosenGrid: GridName | undefined;
  /** These two are as last drawn. */
  #room: Size;
  #hiddenGrid: GridName | undefined;

  constructor(session: ScreenSession<T>, staff: Staff<T>, fittings: Fittings<T>) {
    const { table, controls, scene, unranked } = session;
    this.#staff = staff;
    this.#fittings = fittings;
    this.#session = session;
    this.#room = scene.room;
    this.#log = new Log(scene);
    if (controls) {
      const desk = new CommandDesk(staff, { table, controls, piped: false, unranked }, (report) =>
        this.#log.add(report),
      );
      this.#helm = { desk, commandLine: new CommandLine(table, desk, fittings) };
    } else {
      this.#stopWatching = table.listen((events) => {
        if (events.some(isAction)) this.#log.beginTurn();
      });
    }
    this.#playback = new Playback(table, scene, this.#log, { ...staff, ...fittings });
    this.#scanUnasked();
    if (startsOnAutopilot(session)) this.#engageAutopilot();
  }

  draw(canvas: Canvas): void {
    const { isTouch } = this.#session.scene;
    const { view } = this.#playback;
    const { preview, layout } = this.#arrange(canvas);
    const prediction = preview?.prediction;
    const drawIn = (
      area: Rect | undefined,
      draw: (part: Canvas, view: T["view"]) => void,
    ): void => {
      if (area) draw(canvas.region(area), view);
    };
    const course = prediction?.type === "phasers" ? undefined : prediction?.course;
    this.#room = canvas.bounds;

    drawTitle(canvas, view, this.#fittings, layout.status !== undefined);
    this.#drawGrids(canvas, layout, prediction);
    drawIn(layout.status, (part) => drawStatus(part, view, this.#fittings.readings(view)));
    drawIn(layout.supplies, (part) => drawSupplies(part, this.#fittings.supplies(view)));
    drawIn(layout.damage, drawDamage);
    drawIn(layout.damageLine, drawDamageLine);
    const standIn = this.#fittings.insteadOfCompass?.(view, this.#commandLine?.begun ?? "");
    drawIn(layout.compass, standIn ?? ((part) => drawCompass(part, course)));
    this.#log.draw(canvas.region(layout.log), !isTouch && this.#helm !== undefined);
    const pick = this.#fittings.offersOrders && !isTouch ? this.#pickOrder : undefined;
    if (preview) drawPreview(canvas.region(layout.computer), preview, isTouch, pick);
    this.#commandLine?.draw(canvas.region(layout.commandLine), isTouch);
  }

  captures({ name }: Key): boolean {
    return name === "escape" && this.#commandLine?.isEmpty === false;
  }

  key(key: Key): void {
    this.#playback.skip();
    if (key.name === "pageup" || key.name === "pagedown") {
      this.#log.turnPages(key.name === "pageup" ? -1 : 1);
    } else if (!this.#commandLine) this.#disengageAutopilot();
    else if (key.name === "enter") this.#submit();
    else if (this.#canSwapGrids && (key.name === "left" || key.name === "right")) {
      this.#chosenGrid = this.#hiddenGrid;
    } else this.#commandLine.key(key);
  }

  paste(text: string): void {
    this.#playback.skip();
    this.#commandLine?.paste(text);
  }

  hints(): readonly Hint[] {
    if (this.#isOnAutopilot) return [{ keys: "Space", does: "take the helm", press: "space" }];
    const swap = { keys: "←→", does: this.#hiddenGrid ?? "", press: "right" };
    return [...(this.#canSwapGrids ? [swap] : []), ...(this.#commandLine?.hints() ?? [])];
  }

  touch(): TouchControls {
    if (this.#isOnAutopilot) return { rows: [[button("Take the helm", "space")]] };
    const line = this.#commandLine;
    const otherGrid = this.#hiddenGrid && capitalised(this.#hiddenGrid);
    const view = this.#session.table.view();
    const [first = [], second = []] = this.#fittings.moreButtons?.(view) ?? [];
    const help = this.#session.inRoom ? [] : HELP_BUTTONS;
    return { rows: line ? buttonsFor(line, view, otherGrid, [first, [...help, ...second]]) : [] };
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
    return debriefCard(
      view,
      this.#staff.debrief(this.#session),
      outcome.reason,
      layOut(this.#room, NO_NEEDS).debrief,
    );
  }

  /** There only while it takes orders. */
  get #commandLine(): CommandLine<T> | undefined {
    return this.#session.controls?.isMyTurn() ? this.#helm?.commandLine : undefined;
  }

  get #isOnAutopilot(): boolean {
    return this.#session.autopilot?.isOnAutopilot ?? false;
  }

  get #canSwapGrids(): boolean {
    return this.#hiddenGrid !== undefined && this.#commandLine?.isEmpty === true;
  }

  /** A mere reminder is left out if the log needs its rows. */
  #arrange(room: Size): { preview: Preview | undefined; layout: Layout } {
    const { isTouch } = this.#session.scene;
    const { view } = this.#playback;
    const isDamaged = damagedDevices(view.ship).length > 0;
    const needed = this.#preview(view);
    const preview = needed ?? this.#fittings.reminder(view, isTouch);
    const computerRows = (width: number): number => previewLines(preview, width, isTouch).length;
    const layout = layOut(room, { computerRows, isDamaged });
    if (needed || layout.status || this.#log.fits(layout.log)) return { preview, layout };
    return { preview: undefined, layout: layOut(room, { ...NO_NEEDS, isDamaged }) };
  }

  #drawGrids(canvas: Canvas, layout: Layout, prediction: Prediction | undefined): void {
    const { view, marks } = this.#playback;
    const isOver = this.result() !== undefined;
    const picking = (on: GridName) => ({
      view,
      cursor: this.#commandLine?.cursorOn(on),
      click: (at: Position) => this.#click(on, at),
    });
    const takeTurns = layout.scan === layout.chart;
    const showsChart = takeTurns && (isOver || this.#gridWanted(prediction) === "chart");
    const hidden = takeTurns ? (showsChart ? "scan" : "chart") : undefined;
    const chart = canvas.region(layout.chart);
    this.#hiddenGrid = hidden;

    if (hidden !== "scan") {
      drawScan(canvas.region(layout.scan), {
        ...picking("scan"),
        notes: this.#fittings.scanNotes?.(view),
        marks: prediction ? previewMarks(prediction, view) : marks,
      });
    }
    if (isOver) drawRoute(chart, view, this.#session.table.events);
    else if (hidden !== "chart")
      drawChart(chart, {
        ...picking("chart"),
        notes: this.#fittings.chartNotes?.(view),
        prediction,
      });
    if (hidden && this.#canSwapGrids) {
      drawOtherGrid(chart, capitalised(hidden), () => {
        this.#chosenGrid = hidden;
      });
    }
  }

  #gridWanted(prediction: Prediction | undefined): GridName {
    const { view, isRunning } = this.#playback;
    const line = this.#commandLine;
    const needed = line && (line.cursor?.on ?? gridForOrder(line.begun, line.order, prediction));
    const lesson = line && !isRunning ? this.#lesson(view) : undefined;
    const taught = lesson && (lesson.order.startsWith("j") ? "chart" : "scan");
    return (
      needed ??
      this.#chosenGrid ??
      taught ??
      gridAtRest(view, this.#session.table.events, isRunning)
    );
  }

  #preview(view: T["view"]): Preview | undefined {
    if (this.#isOnAutopilot) {
      return guidance(["The autopilot has the helm.", "Press any key to take it back."], "accent");
    }
    const order = this.#commandLine?.order;
    if (!order) return guidance([this.#fittings.lastOrder(this.#session.table.events)], "faint");
    const typed = this.#playback.isRunning ? undefined : this.#previewOf(order, view);
    if (typed) return typed;
    const lesson = this.#lesson(view);
    return lesson && guidance(lessonLines(lesson, this.#session.scene.isTouch), "good");
  }

  #previewOf(order: Order<T["move"]>, view: T["view"]): Preview | undefined {
    if (order.kind !== "quit") return this.#fittings.previewOf(order, view);
    return remark(`Leave the bridge.\n${this.#session.leaving() ?? ""}`);
  }

  /** A lesson takes some plotting, so it is worked out once for a position, not for each frame. */
  #lesson(view: T["view"]): Lesson | undefined {
    if (this.#taught?.view !== view) {
      this.#taught = { view, lesson: this.#staff.lessonFor(view, this.#session.table.events) };
    }
    return this.#taught.lesson;
  }

  #click(on: GridName, at: Position): void {
    this.#playback.skip();
    if (this.#commandLine?.click(on, at)) this.#submit();
  }

  readonly #pickOrder = (order: string): void => {
    this.#playback.skip();
    if (this.#commandLine?.isEmpty) this.#commandLine.suggest(order);
  };

  #submit(): void {
    if (!this.#helm || this.#helm.desk.isWaiting) return;
    const { desk, commandLine } = this.#helm;
    const { table, showHelp, quit } = this.#session;
    const eventsBefore = table.events.length;
    this.#log.beginTurn();
    this.#chosenGrid = undefined;
    const request = commandLine.submit();
    this.#onceAnswered(() => {
      commandLine.takeOffer();
      const last: AnyEvent | undefined = table.events.at(-1);
      if (table.events.length > eventsBefore && last?.type === "readOut")
        this.#readOut(last.readout);
      this.#scanUnasked();
    });

    if (request === "help") showHelp();
    if (request === "quit") quit();
    if (request === "autopilot") this.#engageAutopilot();
    const advice = request === "advice" && desk.askAdvice();
    if (advice) commandLine.suggest(this.#staff.formatMove(advice));
  }

  #scanUnasked(): void {
    this.#helm?.desk.scanUnasked();
    this.#onceAnswered(() => {});
  }

  #onceAnswered(action: () => void): void {
    const desk = this.#helm?.desk;
    if (desk?.isWaiting) this.#session.scene.run(desk.answered().then(action));
    else action();
  }

  /** The panels show these all the time, so one that is asked for gets only a word in the log. */
  #readOut(readout: Readout["type"]): void {
    const view = this.#session.table.view();
    const text =
      readout === "report"
        ? this.#staff.statusLines(view).join(" ")
        : readoutSummary(readout, view);
    this.#log.add({ speaker: "Science", text });
    if (readout !== "report") this.#chosenGrid = readout === "scan" ? "scan" : "chart";
  }

  /** Scans take no time and need no reason, so they go with the move before them. */
  #engageAutopilot(): void {
    const desk = this.#helm?.desk;
    if (!desk) return;
    const nextScan = (view: T["view"]): T["move"] | undefined => this.#staff.unaskedScans(view)[0];
    const explainedMove = (): T["move"] => {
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
    this.#scanUnasked();
    this.#log.beginTurn();
    this.#log.add({ speaker: "Autopilot", text: "You have the helm. Type auto to hand it back." });
  }
}

/** Without a status panel, the days left take the date's place. */
function drawTitle<T extends AnyTrek>(
  canvas: Canvas,
  view: T["view"],
  fittings: Fittings<T>,
  hasStatus: boolean,
): void {
  const color = CONDITION_COLORS[view.condition];
  const status: Line = [[` ${ALERTS[view.condition]} `, { color, bold: true, inverse: true }]];
  const time: Span[] = hasStatus
    ? [fittings.date(view)]
    : ["Days left ", [String(Math.max(0, view.daysLeft)), { color: undefined, bold: true }]];
  const full = [...time, ` · ${fittings.mission(view)}`];
  const fits = TITLE_WIDTH + lineWidth(full) + lineWidth(status) < canvas.width;
  titleBar(canvas, { title: "Trek", color: "accent", detail: fits ? full : time, status });
}
