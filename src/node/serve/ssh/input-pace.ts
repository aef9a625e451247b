// The menu and the room are drawn in the server's main thread, so no visitor may ask for frames
// faster than a person could want them.

import type { Clock } from "../../../engine/clock.ts";
import { Allowance } from "../../../net/room/server/allowance.ts";
import type { InputEvent } from "../../../ui/input.ts";
import { EVENT_RATE, MAX_WAITING_EVENTS } from "./limits.ts";

type Hear = (event: InputEvent) => void;

/** Past the rate, keys and clicks wait their turn. The wheel and drags, which repeat, are thinned. */
export function pacedInput(deliver: Hear, clock: Clock, overflowed: () => void): Hear {
  const allowance = new Allowance(clock, EVENT_RATE);
  const waiting: InputEvent[] = [];
  const deliverWaiting = (): void => {
    for (let event = waiting[0]; event; event = waiting[0]) {
      if (!allowance.take()) return void clock.after(allowance.waitMs(), deliverWaiting);
      deliver(event);
      waiting.shift();
    }
  };
  return (event) => {
    const isRepeated = event.type === "wheel" || event.type === "move";
    if (isRepeated && waiting.length > 0) return;
    if (waiting.length >= MAX_WAITING_EVENTS) overflowed();
    else if (waiting.push(event) === 1) deliverWaiting();
  };
}
