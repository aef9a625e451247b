// The scan and the chart on the bridge. Where there is room for only one, they take turns.

import type { Canvas } from "../../../ui/canvas.ts";
import { capitalised } from "../../../ui/text.ts";
import type { Prediction } from "../computer/prediction.ts";
import type { Position } from "../rules/space.ts";
import type { AnyTrek } from "../staff.ts";
import type { Lesson } from "../wording/coach.ts";
import { drawChart, drawRoute } from "./chart-panel.ts";
import type { CommandLine } from "./command-line.ts";
import type { Fittings } from "./fittings.ts";
import { drawOtherGrid } from "./grid-panel.ts";
import type { Layout } from "./layout.ts";
import type { GridName } from "./picker.ts";
import type { Playback } from "./playback.ts";
import { drawScan, previewMarks } from "./scan-panel.ts";
import { gridAtRest, gridForOrder } from "./turns.ts";

/** What the grids need of the bridge around them. */
interface Bridge<T extends AnyTrek> {
  readonly fittings: Fittings<T>;
  readonly playback: Playback<T>;
  events(): readonly T["event"][];
  commandLine(): CommandLine<T> | undefined;
  lesson(): Lesson | undefined;
  click(on: GridName, at: Position): void;
}

export class Grids<T extends AnyTrek> {
  readonly #bridge: Bridge<T>;
  /** The grid that the captain has asked to see, until the next order. */
  #chosen: GridName | undefined;
  #hidden: GridName | undefined;

  constructor(bridge: Bridge<T>) {
    this.#bridge = bridge;
  }

  /** The one that was out of sight when they were last drawn. */
  get hidden(): GridName | undefined {
    return this.#hidden;
  }

  get canSwap(): boolean {
    return this.#hidden !== undefined && this.#bridge.commandLine()?.isEmpty === true;
  }

  choose(grid: GridName | undefined): void {
    this.#chosen = grid;
  }

  draw(canvas: Canvas, layout: Layout, prediction: Prediction | undefined, isOver: boolean): void {
    const bridge = this.#bridge;
    const { view, marks } = bridge.playback;
    const picking = (on: GridName) => ({
      view,
      cursor: bridge.commandLine()?.cursorOn(on),
      click: (at: Position) => bridge.click(on, at),
    });
    const takeTurns = layout.scan === layout.chart;
    const showsChart = takeTurns && (isOver || this.#wanted(prediction) === "chart");
    const hidden = takeTurns ? (showsChart ? "scan" : "chart") : undefined;
    const chart = canvas.region(layout.chart);
    this.#hidden = hidden;

    if (hidden !== "scan") {
      drawScan(canvas.region(layout.scan), {
        ...picking("scan"),
        notes: bridge.fittings.scanNotes?.(view),
        marks: prediction ? previewMarks(prediction, view) : marks,
      });
    }
    if (isOver) drawRoute(chart, view, bridge.events());
    else if (hidden !== "chart")
      drawChart(chart, {
        ...picking("chart"),
        notes: bridge.fittings.chartNotes?.(view),
        prediction,
      });
    if (hidden && this.canSwap)
      drawOtherGrid(chart, capitalised(hidden), () => this.choose(hidden));
  }

  #wanted(prediction: Prediction | undefined): GridName {
    const bridge = this.#bridge;
    const { view, isRunning } = bridge.playback;
    const line = bridge.commandLine();
    const needed = line && (line.cursor?.on ?? gridForOrder(line.begun, line.order, prediction));
    const lesson = line && !isRunning ? bridge.lesson() : undefined;
    const taught = lesson && (lesson.order.startsWith("j") ? "chart" : "scan");
    return needed ?? this.#chosen ?? taught ?? gridAtRest(view, bridge.events(), isRunning);
  }
}
