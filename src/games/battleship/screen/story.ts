// The game as far as the screen has told it. The table is often ahead, since a bot replies at
// once, so events queue here and reach the charts one by one as their animations play.

import type { Clock } from "../../../engine/clock.ts";
import type { Seat } from "../../../engine/rules.ts";
import type { Remark } from "../../../net/chat.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Style } from "../../../ui/theme.ts";
import type { Shot } from "../rules/chart.ts";
import { newBattle, opponentOf, sideOf, takeShot } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import type { Event, Side, State } from "../rules/types.ts";
import { type Narrator, remarkText } from "../wording.ts";

const FLIGHT_MS = 200;
const IMPACT_MS = { miss: 200, hit: 320, sunk: 520 };
const MOST_LOG_LINES = 30;

/** Shots on their way to a sea, or landing in it. */
interface Barrage {
  readonly target: Seat;
  readonly shots: readonly Shot[];
  readonly hasLanded: boolean;
  readonly animation: Animation;
}

export class Story {
  readonly log: { readonly text: string; readonly style: Style }[] = [];
  barrage: Barrage | undefined;
  readonly #state: State;
  readonly #narrator: Narrator;
  readonly #clock: Clock;
  readonly #queue: Event[] = [];
  readonly #latestShots = new Map<Seat, readonly Shot[]>();
  #lastRemark = 0;

  constructor(setup: Setup, narrator: Narrator, clock: Clock, past: readonly Event[]) {
    this.#state = newBattle(setup);
    this.#narrator = narrator;
    this.#clock = clock;
    for (const event of past) this.#tell(event);
  }

  side(seat: Seat): Side {
    return sideOf(this.#state, seat);
  }

  /** The last turn's shots at this seat's sea. */
  latestShots(seat: Seat): readonly Shot[] {
    return this.#latestShots.get(seat) ?? [];
  }

  add(events: readonly Event[]): void {
    this.#queue.push(...events);
    if (!this.barrage) this.#playNext();
  }

  addRemarks(remarks: readonly Remark[]): void {
    for (const remark of remarks.filter(({ number }) => number > this.#lastRemark)) {
      this.#lastRemark = remark.number;
      this.#write(remarkText(remark), { color: remark.speaker ? "rose" : "warning" });
    }
  }

  announce(text: string): void {
    this.#write(text, { color: "warning" });
  }

  /** Catches up with the table at once. */
  skip(): void {
    while (this.barrage) this.barrage.animation.skip();
  }

  #playNext(): void {
    this.barrage = undefined;
    while (!this.barrage) {
      const event = this.#queue.shift();
      if (!event) return;
      if (event.type === "fired") this.#launch(event);
      else this.#tell(event);
    }
  }

  #launch(event: Extract<Event, { type: "fired" }>): void {
    const aim = { target: opponentOf(event.seat), shots: event.shots };
    const land = (): void => {
      this.#tell(event);
      const duration = Math.max(...event.shots.map(({ result }) => IMPACT_MS[result]));
      const animation = new Animation(this.#clock, duration, () => this.#playNext());
      this.barrage = { ...aim, hasLanded: true, animation };
    };
    const animation = new Animation(this.#clock, FLIGHT_MS, land);
    this.barrage = { ...aim, hasLanded: false, animation };
  }

  #tell(event: Event): void {
    if (event.type !== "fired") {
      this.#write(this.#narrator.preparation(event), { color: "muted" });
      return;
    }
    const target = opponentOf(event.seat);
    for (const shot of event.shots) takeShot(this.#state.setup, this.side(target), shot);
    this.#latestShots.set(target, event.shots);
    const struck = event.shots.some(({ result }) => result !== "miss");
    this.#write(this.#narrator.volley(event.seat, event.shots), {
      color: !struck ? "muted" : this.#narrator.isYou(target) ? "danger" : "good",
      bold: event.shots.some(({ ship }) => ship),
    });
  }

  #write(text: string, style: Style): void {
    if (this.log.push({ text, style }) > MOST_LOG_LINES) this.log.shift();
  }
}
