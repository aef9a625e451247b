import type { Session } from "../../../kit/play.ts";
import type { Trek } from "../rules/types.ts";
import { AUTOPILOT } from "../settings.ts";

/** The setting decides only a new game. In a resumed one, the helm is with whoever had it. */
export function startsOnAutopilot({ origin, settings, wasOnAutopilot }: Session<Trek>): boolean {
  return origin === "new" ? settings.get(AUTOPILOT) : wasOnAutopilot;
}
