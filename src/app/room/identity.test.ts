import fs from "node:fs";
import { expect, test } from "vitest";
import { admit, scriptedRoom, settle } from "../../../test/support/scripted-room.ts";
import { openStage } from "../../../test/support/stage.ts";
import { openRoomClient } from "./identity.ts";

const FIXTURE = new URL("../../../test/fixtures/identities-v1/", import.meta.url);

/** Enters from the data folder `stored`, and gives the hello that was said. */
async function hello(
  stored,
  { address = "room.test:7450", role = "person", typed = {}, ...door } = {},
) {
  const room = scriptedRoom(address);
  const client = openRoomClient(openStage({ stored }).visit, { ...room.door, ...door }, role);
  await admit(room, client, typed);
  client.close();
  return room.last("hello");
}

test("a player comes back as themselves, with or without their name, and need not give the code", async () => {
  const stored = new Map();
  const { token } = await hello(stored, { typed: { name: "Ada", code: "123" } });
  expect(await hello(stored)).toMatchObject({ token, code: "123" });
  expect(await hello(stored, { name: "ADA", code: "456" })).toMatchObject({ token, code: "456" });
  expect(stored.size).toBe(1);
});

test("no room is told the token or the code for another", async () => {
  const stored = new Map();
  const first = await hello(stored, { code: "123" });
  const second = await hello(stored, { address: "other.test:7450" });
  expect(second.token).not.toBe(first.token);
  expect(second.code).toBeUndefined();
});

test("another name is another player, and a bot is never taken for the person", async () => {
  const stored = new Map();
  const ada = await hello(stored, { name: "Ada", code: "123" });
  const bob = await hello(stored, { name: "Bob" });
  const bot = await hello(stored, { name: "viper", role: "bot" });
  expect(new Set([ada.token, bob.token, bot.token]).size).toBe(3);
  expect(bot.code).toBe("123");
  expect((await hello(stored)).token).toBe(bob.token);
});

test("nothing is kept for a display, an SSH key or someone who was turned away", async () => {
  const stored = new Map();
  expect((await hello(stored, { role: "display", code: "123" })).token).toBeUndefined();
  expect((await hello(stored, { isVouched: true })).token).toBeUndefined();
  const room = scriptedRoom();
  const entering = openRoomClient(openStage({ stored }).visit, room.door).enter({ code: "wrong" });
  await settle();
  room.refuse("hello", "code");
  await expect(entering).rejects.toThrow();
  expect(stored.size).toBe(0);
});

test("an identity of version 1 opens, and one from a newer Parlor is left as it is", async () => {
  const [name] = fs.readdirSync(FIXTURE);
  const [path, text] = [`identities/${name}`, fs.readFileSync(new URL(name, FIXTURE), "utf8")];
  const { token } = JSON.parse(text);
  expect(await hello(new Map([[path, text]]))).toMatchObject({ token, code: "482-913-7756" });

  const newer = JSON.stringify({ ...JSON.parse(text), format: 2 });
  const stored = new Map([[path, newer]]);
  expect((await hello(stored)).token).not.toBe(token);
  expect(stored.get(path)).toBe(newer);
});
