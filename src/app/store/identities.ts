// Who this player is to each room that they have entered: a secret token, and what went with it.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { checked, parseJson } from "../../engine/json.ts";
import { tooNew } from "../../engine/record.ts";
import type { DataFolder } from "./data-folder.ts";

export const IDENTITIES_FOLDER = "identities";
const IDENTITY_FORMAT = 1;

const identitySchema = v.object({
  /** No room is ever sent the token for another. */
  address: v.string(),
  token: v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/)),
  name: v.string(),
  isBot: v.boolean(),
  /** The last that let this player in. */
  code: v.optional(v.string()),
  usedAt: v.string(),
});

export type Identity = v.InferOutput<typeof identitySchema>;

/** The one that was used last comes first. */
export function identitiesAt(data: DataFolder, address: string): Identity[] {
  const prefix = `${hashOf(address)}-`;
  return data
    .list(IDENTITIES_FOLDER)
    .filter((name) => name.startsWith(prefix) && name.endsWith(".json"))
    .flatMap((name) => data.read(`${IDENTITIES_FOLDER}/${name}`, parseIdentity) ?? [])
    .filter((identity) => identity.address === address)
    .sort((a, b) => Number(a.usedAt < b.usedAt) - Number(a.usedAt > b.usedAt));
}

/** Each token has a file of its own, so two that enter at once never write over each other. */
export function keepIdentity(data: DataFolder, identity: Identity): void {
  const path = `${IDENTITIES_FOLDER}/${hashOf(identity.address)}-${hashOf(identity.token)}.json`;
  const text = `${JSON.stringify({ format: IDENTITY_FORMAT, ...identity })}\n`;
  data.attempt((storage) => storage.write(path, text));
}

function parseIdentity(text: string): Identity {
  const json = parseJson(text);
  const { format } = checked(v.object({ format: v.number() }), json, "it");
  if (format > IDENTITY_FORMAT) throw tooNew(`format ${format}`);
  return checked(identitySchema, json, "it");
}

function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
}
