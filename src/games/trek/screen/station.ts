// The captain's place on the bridge: it gives the order on the command line, makes the scans that
// are due, and lends the helm to the autopilot. A replay has none.

import type { Controls } from "../../../engine/table.ts";
import type { ScreenSession } from "../../../kit/play.ts";
import { CommandDesk } from "../orders/command-desk.ts";
import { startsOnAutopilot } from "../orders/helm.ts";
import type { Readout } from "../rules/types.ts";
import type { AnyEvent, AnyTrek, Staff } from "../staff.ts";
import { readoutSummary } from "../wording/readouts.ts";
import { CommandLine } from "./command-line.ts";
import type { Fittings } from "./fittings.ts";
import type { Grids } from "./grids.ts";
import type { Log } from "./log.ts";
import type { Playback } from "./playback.ts";

const AUTOPILOT_PACE_MS = 1400;

/** Where the results of an order are shown. */
interface Displays<T extends AnyTrek> {
  readonly log: Log;
  readonly playback: Playback<T>;
  readonly grids: Grids<T>;
}

export class Station<T extends AnyTrek> {
  readonly commandLine: CommandLine<T>;
  readonly #session: ScreenSession<T>;
  readonly #staff: Staff<T>;
  readonly #displays: Displays<T>;
  readonly #desk: CommandDesk<T>;

  constructor(
    session: ScreenSession<T>,
    controls: Controls<T>,
    staff: Staff<T>,
    fittings: Fittings<T>,
    displays: Displays<T>,
  ) {
    const { table, unranked } = session;
    this.#session = session;
    this.#staff = staff;
    this.#displays = displays;
    this.#desk = new CommandDesk(staff, { table, controls, piped: false, unranked }, (report) =>
      displays.log.add(report),
    );
    this.commandLine = new CommandLine(table, this.#desk, fittings);
  }

  begin(): void {
    this.#scanUnasked();
    if (startsOnAutopilot(this.#session)) this.#engageAutopilot();
  }

  submit(): void {
    const desk = this.#desk;
    if (desk.isWaiting) return;
    const { table, showHelp, quit } = this.#session;
    const eventsBefore = table.events.length;
    this.#displays.log.beginTurn();
    this.#displays.grids.choose(undefined);
    const request = this.commandLine.submit();
    this.#onceAnswered(() => {
      this.commandLine.takeOffer();
      const last: AnyEvent | undefined = table.events.at(-1);
      if (table.events.length > eventsBefore && last?.type === "readOut")
        this.#readOut(last.readout);
      this.#scanUnasked();
    });

    if (request === "help") showHelp();
    if (request === "quit") quit();
    if (request === "autopilot") this.#engageAutopilot();
    const advice = request === "advice" && desk.askAdvice();
    if (advice) this.commandLine.suggest(this.#staff.formatMove(advice));
  }

  disengageAutopilot(): void {
    const { autopilot } = this.#session;
    const { log } = this.#displays;
    if (!autopilot?.isOnAutopilot) return;
    autopilot.takeBack();
    this.#scanUnasked();
    log.beginTurn();
    log.add({ speaker: "Autopilot", text: "You have the helm. Type auto to hand it back." });
  }

  /** Scans take no time and need no reason, so they go with the move before them. */
  #engageAutopilot(): void {
    const nextScan = (view: T["view"]): T["move"] | undefined => this.#staff.unaskedScans(view)[0];
    const explainedMove = (): T["move"] => {
      this.#displays.playback.skip();
      this.#displays.log.beginTurn();
      return this.#desk.consultAutopilot();
    };
    this.#session.autopilot?.handOver(
      (view) => nextScan(view) ?? explainedMove(),
      (view) => (nextScan(view) ? 0 : AUTOPILOT_PACE_MS),
    );
  }

  #scanUnasked(): void {
    this.#desk.scanUnasked();
    this.#onceAnswered(() => {});
  }

  #onceAnswered(action: () => void): void {
    if (this.#desk.isWaiting) this.#session.scene.run(this.#desk.answered().then(action));
    else action();
  }

  /** The panels show these all the time, so one that is asked for gets only a word in the log. */
  #readOut(readout: Readout["type"]): void {
    const { log, grids } = this.#displays;
    const view = this.#session.table.view();
    const text =
      readout === "report"
        ? this.#staff.statusLines(view).join(" ")
        : readoutSummary(readout, view);
    log.add({ speaker: "Science", text });
    if (readout !== "report") grids.choose(readout === "scan" ? "scan" : "chart");
  }
}
