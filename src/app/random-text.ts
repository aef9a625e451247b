import { bytesToHex } from "@noble/hashes/utils.js";
import type { Machine } from "./ports.ts";

/** A seed decides all that is hidden, so nobody must be able to guess it, or search for it. */
export function freshSeed(machine: Pick<Machine, "secureBytes">): string {
  return bytesToHex(machine.secureBytes(16));
}

/** A short text that no other game or file will have. */
export function uniqueText(machine: Pick<Machine, "secureBytes">): string {
  return bytesToHex(machine.secureBytes(8));
}
