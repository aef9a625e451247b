// The full screen. It lays out the panels, and hands each key to the one that it is for.

import type { Cancel } from "../../../engine/clock.ts";
import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { capitalised } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import type { Order } from "../orders/read-order.ts";
import { damagedDevices } from "../rules/damage.ts";
import type { Position } from "../rules/space.ts";
import type { AnyTrek, Staff } from "../staff.ts";
import { type Lesson, lessonLines } from "../wording/coach.ts";
import { isAction } from "../wording/crew.ts";
import { buttonsFor, HELP_BUTTONS } from "./buttons.ts";
import type { CommandLine } from "./command-line.ts";
import { drawPreview, guidance, type Preview, previewLines, remark } from "./computer-panel.ts";
import { debriefCard } from "./debrief-card.ts";
import type { Fittings } from "./fittings.ts";
import { Grids } from "./grids.ts";
import {
  drawCompass,
  drawDamage,
  drawDamageLine,
  drawStatus,
  drawSupplies,
} from "./instruments.ts";
import { type Layout, layOut, NO_NEEDS } from "./layout.ts";
import { Log } from "./log.ts";
import type { GridName } from "./picker.ts";
import { Playback } from "./playback.ts";
import { Station } from "./station.ts";
import { drawTitle } from "./title.ts";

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
  readonly #grids: Grids<T>;
  /** Absent in a replay. */
  readonly #station: Station<T> | undefined;
  readonly #stopWatching: Cancel | undefined;
  #taught: { readonly view: T["view"]; readonly lesson: Lesson | undefined } | undefined;
  /** As last drawn. */
  #room: Size;

  constructor(session: ScreenSession<T>, staff: Staff<T>, fittings: Fittings<T>) {
    const { table, controls, scene } = session;
    this.#staff = staff;
    this.#fittings = fittings;
    this.#session = session;
    this.#room = scene.room;
    this.#log = new Log(scene);
    // It listens before the playback does, so that a turn's reports fall within that turn.
    if (!controls) {
      this.#stopWatching = table.listen((events) => {
        if (events.some(isAction)) this.#log.beginTurn();
      });
    }
    this.#playback = new Playback(table, scene, this.#log, { ...staff, ...fittings });
    this.#grids = new Grids({
      fittings,
      playback: this.#playback,
      events: () => table.events,
      commandLine: () => this.#commandLine,
      lesson: () => this.#lesson(this.#playback.view),
      click: (on, at) => this.#click(on, at),
    });
    const displays = { log: this.#log, playback: this.#playback, grids: this.#grids };
    this.#station = controls && new Station(session, controls, staff, fittings, displays);
    this.#station?.begin();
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
    this.#grids.draw(canvas, layout, prediction, this.result() !== undefined);
    drawIn(layout.status, (part) => drawStatus(part, view, this.#fittings.readings(view)));
    drawIn(layout.supplies, (part) => drawSupplies(part, this.#fittings.supplies(view)));
    drawIn(layout.damage, drawDamage);
    drawIn(layout.damageLine, drawDamageLine);
    const standIn = this.#fittings.insteadOfCompass?.(view, this.#commandLine?.begun ?? "");
    drawIn(layout.compass, standIn ?? ((part) => drawCompass(part, course)));
    this.#log.draw(canvas.region(layout.log), !isTouch && this.#station !== undefined);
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
    } else if (!this.#commandLine) this.#station?.disengageAutopilot();
    else if (key.name === "enter") this.#station?.submit();
    else if (this.#grids.canSwap && (key.name === "left" || key.name === "right")) {
      this.#grids.choose(this.#grids.hidden);
    } else this.#commandLine.key(key);
  }

  paste(text: string): void {
    this.#playback.skip();
    this.#commandLine?.paste(text);
  }

  hints(): readonly Hint[] {
    if (this.#isOnAutopilot) return [{ keys: "Space", does: "take the helm", press: "space" }];
    const swap = { keys: "←→", does: this.#grids.hidden ?? "", press: "right" };
    return [...(this.#grids.canSwap ? [swap] : []), ...(this.#commandLine?.hints() ?? [])];
  }

  touch(): TouchControls {
    if (this.#isOnAutopilot) return { rows: [[button("Take the helm", "space")]] };
    const line = this.#commandLine;
    const otherGrid = this.#grids.hidden && capitalised(this.#grids.hidden);
    const view = this.#session.table.view();
    const [first = [], second = []] = this.#fittings.moreButtons?.(view) ?? [];
    const help = this.#session.inRoom ? [] : HELP_BUTTONS;
    return { rows: line ? buttonsFor(line, view, otherGrid, [first, [...help, ...second]]) : [] };
  }

  pause(): void {
    this.#playback.skip();
    this.#station?.disengageAutopilot();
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
    return this.#session.controls?.isMyTurn() ? this.#station?.commandLine : undefined;
  }

  get #isOnAutopilot(): boolean {
    return this.#session.autopilot?.isOnAutopilot ?? false;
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
    if (this.#commandLine?.click(on, at)) this.#station?.submit();
  }

  readonly #pickOrder = (order: string): void => {
    this.#playback.skip();
    if (this.#commandLine?.isEmpty) this.#commandLine.suggest(order);
  };
}
