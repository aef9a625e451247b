// A client that a room will know again.

import { bytesToHex } from "@noble/hashes/utils.js";
import { type ClientOptions, RoomClient } from "../../net/room/client/room-client.ts";
import type { Door } from "../../net/room/wire.ts";
import { type Identity, identitiesAt, keepIdentity } from "../store/identities.ts";
import type { Visit } from "../visit.ts";

const TOKEN_BYTES = 24;

/**
 * It is whoever had the door's name before, or with no name, the person who came last. It has yet
 * to `enter`, and nothing is stored until the room lets it in.
 */
export function openRoomClient(
  { data, machine, lifetime }: Pick<Visit, "data" | "machine" | "lifetime">,
  door: Door,
  role: ClientOptions["role"] = "person",
): RoomClient {
  if (door.isVouched) return new RoomClient({ door, lifetime, role });
  const { address } = door;
  const known = identitiesAt(data, address);
  const code = door.code ?? known.find((each) => each.code !== undefined)?.code;
  const dial: Door["dial"] = (signal) => door.dial(signal);
  if (role === "display") return new RoomClient({ door: { address, code, dial }, lifetime, role });

  const before = known.find((each) => isMeant(each, door.name));
  const token = before?.token ?? bytesToHex(machine.secureBytes(TOKEN_BYTES));
  const client = new RoomClient({
    door: { address, code, dial, name: door.name },
    lifetime,
    role,
    token,
  });
  let kept = "";
  client.listen((change) => {
    const { name } = client.state;
    const latest = JSON.stringify([name, client.code]);
    if (change !== "welcome" || kept === latest) return;
    kept = latest;
    const usedAt = machine.date().toISOString();
    keepIdentity(data, { address, token, name, isBot: role === "bot", code: client.code, usedAt });
  });
  return client;
}

function isMeant(identity: Identity, name: string | undefined): boolean {
  if (name === undefined) return !identity.isBot;
  return identity.name.toLowerCase() === name.trim().toLowerCase();
}
