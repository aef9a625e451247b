import type { Session } from "../../../kit/play.ts";
import { AUTOPILOT } from "../settings.ts";
import type { AnyTrek } from "../staff.ts";

/** The setting decides only a new game. In a resumed one, the helm is with whoever had it. */
export function startsOnAutopilot<T extends AnyTrek>({
  origin,
  settings,
  wasOnAutopilot,
}: Session<T>): boolean {
  return origin === "new" ? settings.get(AUTOPILOT) : wasOnAutopilot;
}
