// Turns whatever a stranger sent into a request, or says what is wrong with it.

import * as v from "valibot";
import { parseJson } from "../../../engine/json.ts";
import { orProblem, Problem } from "../../../engine/problem.ts";
import { MAX_CHAT_LENGTH, MAX_CODE_LENGTH, MAX_NAME_LENGTH } from "../../limits.ts";
import { countSchema } from "../../messages.ts";
import { isLongerThan, MAX_MOVE_LENGTH, MAX_REQUEST_BYTES, PROTOCOL_VERSION } from "../limits.ts";
import { type Cause, Refusal } from "../refusal.ts";
import { anyRequestSchema, type Request } from "../requests.ts";

export type Reading =
  | { readonly kind: "request"; readonly request: Request }
  /** A message, but not one that the room takes. The client may go on. */
  | { readonly kind: "mistake"; readonly ref: number | undefined; readonly refusal: Refusal }
  /** Not a message at all, so the room hangs up. */
  | { readonly kind: "nonsense"; readonly refusal: Refusal };

const envelopeSchema = v.looseObject({ type: v.string() });

/** What people type, and so can mend. */
const TYPED_FIELDS = new Map<unknown, readonly [Cause, string]>([
  ["name", ["name", `A name has 1 to ${MAX_NAME_LENGTH} characters.`]],
  ["code", ["code", `A code has 1 to ${MAX_CODE_LENGTH} characters.`]],
  ["move", ["move", `A move has 1 to ${MAX_MOVE_LENGTH} characters.`]],
  ["text", ["limit", `A line of chat has 1 to ${MAX_CHAT_LENGTH} characters.`]],
]);

/** It never throws, and no reason repeats the stranger's own text. */
export function readRequest(message: string): Reading {
  if (isLongerThan(MAX_REQUEST_BYTES, message)) {
    return nonsense("limit", `A message can have at most ${MAX_REQUEST_BYTES / 1024} KiB.`);
  }
  const json = orProblem(() => parseJson(message));
  if (json instanceof Problem || !v.is(envelopeSchema, json)) {
    return nonsense("nonsense", "A message is a JSON object with a type, nested at most 16 deep.");
  }
  const ref = v.is(countSchema, json.ref) ? json.ref : undefined;
  // Another version's hello may have other fields, so this comes before they are checked.
  if (json.type === "hello" && v.is(countSchema, json.version)) {
    const refusal = refuseVersion(json.version);
    if (refusal) return { kind: "mistake", ref, refusal };
  }
  const result = v.safeParse(anyRequestSchema, json, { abortEarly: true });
  if (result.success) return { kind: "request", request: result.output };
  return { kind: "mistake", ref, refusal: refuseField(json.type, result.issues[0].path?.[0].key) };
}

function nonsense(cause: Cause, reason: string): Reading {
  return { kind: "nonsense", refusal: new Refusal(cause, reason) };
}

function refuseVersion(version: number): Refusal | undefined {
  if (version === PROTOCOL_VERSION) return undefined;
  const older = version > PROTOCOL_VERSION ? "The server's" : "Your";
  return new Refusal(
    "version",
    `This room speaks version ${PROTOCOL_VERSION} of the protocol, not ${version}. ${older} Parlor needs upgrading.`,
  );
}

function refuseField(type: string, field: unknown): Refusal {
  const typed = TYPED_FIELDS.get(field);
  if (typed) return new Refusal(...typed);
  if (field === "type") return new Refusal("nonsense", "This room knows no request of that type.");
  return new Refusal("nonsense", `The "${String(field)}" of that "${type}" is missing or wrong.`);
}
