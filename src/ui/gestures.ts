// Turns a pointer's presses and moves into clicks, strokes and scrolling.

import type { Point } from "./geometry.ts";
import type { PointerEvent } from "./input.ts";
import type { Targets } from "./targets.ts";

/** A second press this soon, and this near, is taken for the rest of a double tap. */
export const DOUBLE_TAP = { ms: 450, columns: 4, rows: 2 };

/** What the player can see just now. `screen` is only compared. */
export interface Sight {
  readonly screen: object;
  readonly targets: Targets;
}

interface Moment {
  readonly at: Point;
  readonly sight: Sight;
}

export class Gestures {
  #press: (Moment & { last: Point; mayClick: boolean }) | undefined;
  #lastClick: (Moment & { readonly time: number }) | undefined;

  hear(event: PointerEvent, sight: Sight, time: number): void {
    const press = this.#press;
    if (event.type === "press") this.#begin(event, sight, time);
    else if (event.type === "move") this.#move(event, sight);
    else {
      this.#press = undefined;
      const isClick = event.type === "release" && press?.mayClick;
      // What has appeared under a resting finger was not chosen.
      if (isClick && meansTheSame(press.sight, sight, press.at)) {
        this.#click({ ...event, ...press.at }, sight, time);
      }
    }
  }

  #begin(event: PointerEvent, sight: Sight, time: number): void {
    const at = { x: event.x, y: event.y };
    const mayClick = !this.#isOnNewcomer(at, sight, time);
    const mayStroke = sight.targets.at("drag", at) ?? sight.targets.at("scroll", at);
    const clicksAtOnce = event.pointer === "mouse" && !mayStroke;
    this.#press = { at, sight, last: at, mayClick: mayClick && !clicksAtOnce };
    if (mayClick && clicksAtOnce) this.#click(event, sight, time);
  }

  #move(to: Point, { screen, targets }: Sight): void {
    const press = this.#press;
    if (!press) return;
    const from = press.last;
    press.mayClick = false;
    press.last = { x: to.x, y: to.y };
    if (screen !== press.sight.screen) return;
    const drag = targets.at("drag", press.at);
    if (drag) drag.act(from, press.last, from === press.at);
    else targets.at("scroll", press.at)?.act({ x: from.x - to.x, y: from.y - to.y });
  }

  #click({ x, y, pointer }: PointerEvent, sight: Sight, time: number): void {
    this.#lastClick = { at: { x, y }, sight, time };
    sight.targets.at("click", { x, y })?.act(pointer);
  }

  /** Whether this is the second half of a double tap, on something that the first half brought up. */
  #isOnNewcomer(at: Point, sight: Sight, time: number): boolean {
    const last = this.#lastClick;
    if (!last || time - last.time > DOUBLE_TAP.ms) return false;
    const isNear =
      Math.abs(at.x - last.at.x) <= DOUBLE_TAP.columns &&
      Math.abs(at.y - last.at.y) <= DOUBLE_TAP.rows;
    return isNear && !meansTheSame(last.sight, sight, at);
  }
}

function meansTheSame(before: Sight, now: Sight, at: Point): boolean {
  const nameIn = ({ targets }: Sight): string | undefined => targets.at("click", at)?.name;
  return before.screen === now.screen && nameIn(before) === nameIn(now);
}
