import type { Clock } from "../../../engine/clock.ts";
import type { Table } from "../../../engine/table.ts";
import { Animation } from "../../../ui/animation.ts";
import type { AnyTrek, Staff } from "../staff.ts";
import { isAction } from "../wording/crew.ts";
import { actionBeat, type Beat } from "./effects.ts";
import type { Fittings } from "./fittings.ts";
import type { Log } from "./log.ts";
import type { Mark } from "./scan-panel.ts";

/** More than the log can hold, so that a long record is not put into words for nothing. */
const EVENTS_RECALLED = 1000;

type Teller<T extends AnyTrek> = Pick<Staff<T>, "reportsOf"> & Pick<Fittings<T>, "replyBeat">;

/** The rules play a turn in an instant. This shows it bit by bit, and feeds the log in step. */
export class Playback<T extends AnyTrek> {
  readonly #teller: Teller<T>;
  readonly #clock: Clock;
  readonly #log: Log;
  #latest: T["view"];
  /** The view from before the move, while the ship's own action is being shown. */
  #before: T["view"] | undefined;
  #showing: { beat: Beat; animation: Animation } | undefined;
  readonly stop: () => void;

  constructor(table: Table<T>, clock: Clock, log: Log, teller: Teller<T>) {
    this.#teller = teller;
    this.#clock = clock;
    this.#log = log;
    this.#latest = table.view();
    this.#recall(table.events.slice(-EVENTS_RECALLED));
    this.stop = table.listen((events) => this.#hear(events, table.view()));
  }

  /** What the bridge should show just now. */
  get view(): T["view"] {
    return this.#before ?? this.#latest;
  }

  get marks(): Mark[] {
    const { beat, animation } = this.#showing ?? {};
    return beat && animation ? beat.marksAt(animation.progress * beat.durationMs) : [];
  }

  get isRunning(): boolean {
    return this.#showing !== undefined;
  }

  skip(): void {
    while (this.#showing) this.#showing.animation.skip();
  }

  #recall(events: readonly T["event"][]): void {
    const lastTurn = Math.max(0, events.findLastIndex(isAction));
    this.#report(events.slice(0, lastTurn));
    this.#log.beginTurn();
    this.#report(events.slice(lastTurn));
  }

  #hear(events: readonly T["event"][], view: T["view"]): void {
    if (!events.some(isAction)) {
      this.#latest = view;
      return;
    }
    this.skip();
    this.#before = this.#latest;
    this.#latest = view;
    this.#run(actionBeat(events[0], this.#before), () => {
      this.#before = undefined;
      this.#report(events);
      this.#run(this.#teller.replyBeat(events, view), () => {});
    });
  }

  #run(beat: Beat | undefined, then: () => void): void {
    if (!beat || beat.durationMs === 0) {
      then();
      return;
    }
    const animation = new Animation(this.#clock, beat.durationMs, () => {
      this.#showing = undefined;
      then();
    });
    this.#showing = { beat, animation };
  }

  #report(events: readonly T["event"][]): void {
    for (const report of this.#teller.reportsOf(events)) this.#log.add(report);
  }
}
