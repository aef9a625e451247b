// A room's code. One that it makes up is digits, which anyone can say and type, and which spell nothing.

import { randomInt } from "node:crypto";
import * as v from "valibot";
import { checked, parseJson } from "../../engine/json.ts";
import { orProblem, Problem } from "../../engine/problem.ts";
import type { Settings } from "../../kit/settings.ts";
import type { RoomStore } from "../../net/room/server/ports.ts";
import { isLoopback } from "./addresses.ts";
import { bindsOf, CODE, OPEN, PUBLIC_URL } from "./settings.ts";

const FILE = "code.json";
/** Ten digits are 33 bits. */
const GROUPS = [3, 3, 4];

const storedSchema = v.object({
  format: v.literal(1),
  code: v.pipe(v.string(), v.regex(/^\d[\d-]{9,40}$/)),
});

/** Undefined for a room that is open, or that only this machine can reach. */
export function codeFor(
  settings: Settings,
  store: RoomStore,
  log: (line: string) => void,
): string | undefined {
  if (settings.has(CODE) || settings.get(OPEN)) return settings.get(CODE);
  const isForOthers =
    settings.has(PUBLIC_URL) || !Object.values(bindsOf(settings)).every(isLoopback);
  return isForOthers ? keptCode(store, log) : undefined;
}

/** The same as last time, so that links and printed QR codes go on working. */
function keptCode(store: RoomStore, log: (line: string) => void): string {
  const text = store.read(FILE);
  if (text === undefined) return newCode(store);
  const stored = orProblem(() => checked(storedSchema, parseJson(text), "it"));
  if (!(stored instanceof Problem)) return stored.code;
  log(`The code is a new one, since ${FILE} cannot be read: ${stored.message}.`);
  return newCode(store);
}

export function newCode(store: RoomStore): string {
  const code = GROUPS.map((size) => String(randomInt(10 ** size)).padStart(size, "0")).join("-");
  store.write(FILE, `${JSON.stringify({ format: 1, code })}\n`);
  return code;
}
