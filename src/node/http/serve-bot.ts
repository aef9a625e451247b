// `parlor bot GAME NAME --http PORT`: a built-in bot as a web server, until the process is ended.

import { findBot } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import type { ServiceHost } from "../../engine/arena/web-protocol.ts";
import type { Cancel, Clock } from "../../engine/clock.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { warn } from "../exit.ts";
import { systemClock } from "../machine.ts";
import { listen, type Place } from "./server.ts";

/** Work that is to be done "at once", which is thought, gives way to callers and to nothing else. */
class ServerClock implements Clock {
  readonly now = systemClock.now;
  #hasNewCaller = false;

  /** Node takes one new connection in each turn of its loop, so more may be waiting behind this. */
  connected(): void {
    this.#hasNewCaller = true;
  }

  after(ms: number, action: () => void): Cancel {
    if (ms > 0) return systemClock.after(ms, action);
    // A timer takes at least a millisecond, which would be lost between every two stints.
    const attempt = (): void => {
      const givesWay = this.#hasNewCaller;
      this.#hasNewCaller = false;
      if (givesWay) immediate = setImmediate(attempt);
      else action();
    };
    let immediate = setImmediate(attempt);
    return () => clearImmediate(immediate);
  }
}

export async function serveOverHttp(
  { rulebook, webProtocol }: Arena<AnyTypes, AnyOptions>,
  name: string,
  place: Place,
): Promise<never> {
  if (!webProtocol) {
    throw new UsageProblem(`${rulebook.name} is not played over HTTP. Leave out --http.`);
  }
  const clock = new ServerClock();
  const host: ServiceHost = { clock, warn };
  const service = await webProtocol.serve(findBot(rulebook, name), host);
  const address = await listen(service, place, host, () => clock.connected());
  process.stdout.write(`${name} is listening at ${address} (Ctrl-C stops it).\n`);
  return new Promise(() => {});
}
