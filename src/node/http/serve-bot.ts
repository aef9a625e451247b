// `parlor bot GAME NAME --http PORT`: a built-in bot as a web server, until the process is ended.

import { findBot } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import type { ServiceHost } from "../../engine/arena/web-protocol.ts";
import type { Clock } from "../../engine/clock.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { warn } from "../exit.ts";
import { systemClock } from "../machine.ts";
import { listen, type Place } from "./server.ts";

/** A timer takes at least a millisecond, which would be lost between every two stints of thought. */
const eagerClock: Clock = {
  now: systemClock.now,
  after(ms, action) {
    if (ms > 0) return systemClock.after(ms, action);
    const immediate = setImmediate(action);
    return () => clearImmediate(immediate);
  },
};

export async function serveOverHttp(
  { rulebook, webProtocol }: Arena<AnyTypes, AnyOptions>,
  name: string,
  place: Place,
): Promise<never> {
  if (!webProtocol) {
    throw new UsageProblem(`${rulebook.name} is not played over HTTP. Leave out --http.`);
  }
  const host: ServiceHost = { clock: eagerClock, warn };
  const service = await webProtocol.serve(findBot(rulebook, name), host);
  const address = await listen(service, place, host);
  process.stdout.write(`${name} is listening at ${address} (Ctrl-C stops it).\n`);
  return new Promise(() => {});
}
