// Who a player is to a room: a secret token, made here and kept in the data folder.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { checked, parseJson } from "../../engine/json.ts";
import { tooNew } from "../../engine/record.ts";
import { type ClientOptions, RoomClient } from "../../net/room/client/room-client.ts";
import type { Door } from "../../net/room/wire.ts";
import type { Visit } from "../visit.ts";

const IDENTITY_FORMAT = 1;

const identitySchema = v.object({
  format: v.number(),
  address: v.string(),
  token: v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/)),
  /** The last that let this player in. */
  code: v.optional(v.string()),
});

type Identity = v.InferOutput<typeof identitySchema>;
type Keeper = Pick<Visit, "data" | "machine" | "lifetime">;

function parseIdentity(text: string): Identity {
  const json = parseJson(text);
  const { format } = checked(v.object({ format: v.number() }), json, "it");
  if (format > IDENTITY_FORMAT) throw tooNew(`format ${format}`);
  return checked(identitySchema, json, "it");
}

/** One for each address, so that no room learns the token for another, and one for each name given. */
function pathOf({ address, name = "" }: Door): string {
  const key = sha256(utf8ToBytes(`${address}\n${name.toLowerCase()}`));
  return `identities/${bytesToHex(key.slice(0, 12))}.json`;
}

/**
 * A client that the room will know again, and that remembers the code. It has yet to `enter`.
 * Nothing is stored until the room has let it in.
 */
export function openRoomClient(
  { data, machine, lifetime }: Keeper,
  door: Door,
  role: ClientOptions["role"] = "person",
): RoomClient {
  if (door.isVouched) return new RoomClient({ door, lifetime, role });
  const path = pathOf(door);
  let kept = data.read(path, parseIdentity);
  const token = kept?.token ?? bytesToHex(machine.secureBytes(24));
  const client = new RoomClient({
    door: { ...door, code: door.code ?? kept?.code, dial: (signal) => door.dial(signal) },
    lifetime,
    role,
    token: role === "display" ? undefined : token,
  });
  client.listen((change) => {
    if (change !== "welcome" || (kept && kept.code === client.code)) return;
    const identity = { format: IDENTITY_FORMAT, address: door.address, token, code: client.code };
    data.attempt((storage) => {
      const isUnreadable = storage.read(path) !== undefined && !data.read(path, parseIdentity);
      if (!isUnreadable) storage.write(path, `${JSON.stringify(identity)}\n`);
      kept = identity;
    });
  });
  return client;
}
