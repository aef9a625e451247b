import { Problem } from "../../engine/problem.ts";

export type Cause =
  | "version"
  | "code"
  | "name"
  | "removed"
  | "replaced"
  | "limit"
  | "idle"
  | "nonsense"
  | "closing"
  | "stale"
  | "move"
  | "not-now";

/** Why the room will not do as it was asked. Nothing has changed. */
export class Refusal extends Problem {
  readonly about: Cause;

  constructor(about: Cause, reason: string) {
    super(reason);
    this.about = about;
  }
}
