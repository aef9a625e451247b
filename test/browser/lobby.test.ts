import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect, it } from "vitest";
import { tempFolder } from "../support/command.ts";
import { startRoom } from "../support/serve.ts";
import { classroomAddress, DESKTOP, findProgram, newProfile, openTab, PHONE } from "./support.ts";

async function openLink(room, device, link) {
  return openTab(await newProfile(device), classroomAddress(room.port) + link);
}

it("leads a phone from the link to a game with a finger alone", async () => {
  const phone = await openLink(await startRoom(["--code", "owl"]), PHONE, "#room=owl");
  await phone.waitFor("Your name");
  await phone.tapButtons("a", "l", "Enter");
  await phone.waitFor("You are Al");
  await phone.pick("Battleship");
  await phone.tapButtons("Open the table", "Add a bot");
  await phone.waitFor(/Carrier/i);
});

it.each(["dark", "light"])("projects a QR code that a camera reads, on %s", async (colorScheme) => {
  const room = await startRoom(["--code", "owl"]);
  const wall = await openLink(room, { ...DESKTOP, colorScheme }, "#board=owl");
  const picture = path.join(tempFolder(), "wall.png");
  const scan = async () => {
    await wall.page.screenshot({ path: picture });
    return execFileSync(findProgram("ZBARIMG", ["zbarimg"]), ["--quiet", "--raw", picture], {
      stdio: "pipe",
    })
      .toString()
      .trim();
  };
  await wall.waitFor("Scan the picture");
  expect(await scan()).toBe(room.link);
  await wall.press("ArrowRight");
  await wall.waitFor("LEADERS");
  expect(await scan()).toBe(room.link);
});
