// The hashes that keep two strangers honest. Each is over a JSON list of strings, which can be
// read in only one way, and starts with a label, so that none can stand in for another.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Random } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/rules.ts";
import type { Setup } from "../rules/setup.ts";

export const HOST_SEAT: Seat = 0;
export const GUEST_SEAT: Seat = 1;

export type SecureBytes = (length: number) => Uint8Array;

/** One value from each side. */
export interface Pair {
  readonly host: string;
  readonly guest: string;
}

export function pairOf(seat: Seat, own: string, other: string): Pair {
  return seat === HOST_SEAT ? { host: own, guest: other } : { host: other, guest: own };
}

function roleOf(seat: Seat): string {
  return seat === HOST_SEAT ? "host" : "guest";
}

function encoded(...parts: string[]): Uint8Array {
  return utf8ToBytes(JSON.stringify(parts));
}

function hash(...parts: string[]): string {
  return bytesToHex(sha256(encoded(...parts)));
}

export function gameIdOf({ width, height, fleet, salvo, noTouch }: Setup, nonces: Pair): string {
  const rules = [width, height, fleet.join(), salvo, noTouch].map(String);
  return hash("game", ...rules, nonces.host, nonces.guest);
}

/** Null in a game without a code. */
export function codeProof(code: string | undefined, seat: Seat, gameId: string): string | null {
  if (code === undefined) return null;
  const key = utf8ToBytes(code.normalize("NFC"));
  return bytesToHex(hmac(sha256, key, encoded("code", roleOf(seat), gameId)));
}

/** Without the salt a peer could try every fleet; without the role it could echo ours. */
export function fleetCommitment(gameId: string, seat: Seat, fleet: string, salt: string): string {
  return hash("fleet", gameId, roleOf(seat), fleet, salt);
}

export function diceCommitment(gameId: string, seat: Seat, secret: string): string {
  return hash("dice", gameId, roleOf(seat), secret);
}

/** Neither side can steer it, since each was bound to its secret before seeing the other's. */
export function seedOf(gameId: string, secrets: Pair): string {
  return hash("seed", gameId, secrets.host, secrets.guest);
}

/** Compares hashes, so that the time taken tells nothing about the secret. */
export function sameSecret(a: string | null, b: string | null): boolean {
  return hash(String(a)) === hash(String(b));
}

export function freshSecret(secureBytes: SecureBytes): string {
  return bytesToHex(secureBytes(32));
}

/** Six bytes to a draw are so many more than any limit needs that the remainder is unbiased. */
export function secureRandom(secureBytes: SecureBytes): Random {
  return new Random((limit) => secureBytes(6).reduce((sum, byte) => sum * 256 + byte, 0) % limit);
}
