// How a page finds the room of the server that it came from.

import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { openSocket, startRoom } from "../support/serve.ts";
import { classroomAddress, DESKTOP, newProfile, openSite, openTab, PHONE } from "./support.ts";

const CODE = "owl & co.";

async function openRoomAt(device, page) {
  const room = await startRoom(["--code", CODE]);
  const { hash } = new URL(room.link.replace("#room", `#${page}`));
  const tab = await openTab(await newProfile(device), classroomAddress(room.port) + hash);
  return { room, tab };
}

const namesIn = async (room) =>
  JSON.parse((await room.order("who", "--json")).stdout).people.map(({ name }) => name);

test("the link leads into the room, as does a reload, until the room is left", async () => {
  const { room, tab } = await openRoomAt(DESKTOP, "room");
  await tab.waitFor(/name/i);
  await tab.page.keyboard.type("Ada\n");
  await tab.waitFor(/Open a table/i);
  await tab.page.reload();
  await tab.waitFor(/Open a table/i);
  expect(await namesIn(room)).toEqual(["Ada"]);

  await tab.press("Escape");
  await tab.waitFor("Replays");
  expect(new URL(tab.page.url()).hash).toBe("");
  expect(await tab.text()).toContain("Room");
  await eventually(async () => expect(await namesIn(room)).toEqual([]));
});

test("the projector's link shows the code, and needs no name", async () => {
  const { room, tab } = await openRoomAt(DESKTOP, "board");
  await tab.waitFor(CODE);
  await (await openSocket(room)).hello("Grace", { code: CODE });
  await tab.waitFor("1 here");
  expect(await namesIn(room)).toEqual(["Grace"]);
});

test("text mode goes through the same door", async () => {
  const room = await startRoom(["--code", "owl"]);
  const { page } = await openTab(
    await newProfile(PHONE),
    `${classroomAddress(room.port)}?text#room=owl`,
  );
  await page.getByLabel(/name/i).fill("Ada");
  await page.keyboard.press("Enter");
  await eventually(async () => expect(await namesIn(room)).toEqual(["Ada"]));
});

test("parlor web has no room, and says so to a link that wants one", async () => {
  const tab = await openSite(DESKTOP, "#room=owl");
  await tab.waitFor("This link is to a room");
  await tab.press("Enter");
  await tab.waitFor("Replays");
  expect(await tab.text()).not.toContain("Room");
});
