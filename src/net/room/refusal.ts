import { Problem } from "../../engine/problem.ts";

export const CAUSES = [
  "version",
  "code",
  "guessing",
  "name",
  "removed",
  "replaced",
  "limit",
  "options",
  "idle",
  "nonsense",
  "closing",
  "stale",
  "move",
  "not-now",
  "fault",
] as const;

export type Cause = (typeof CAUSES)[number];

/** Why the room will not do as it was asked. Nothing has changed. */
export class Refusal extends Problem {
  readonly about: Cause;
  declare readonly title?: string;

  constructor(about: Cause, reason: string) {
    super(reason);
    this.about = about;
    if (about === "removed" || about === "idle") this.title = "Out of the room";
  }
}
