import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { openSocket, startRoom } from "../support/serve.ts";
import { classroomAddress, newProfile, openTab, PHONE } from "./support.ts";

/** Bo opens a table for two, and Ada takes its other seat from her phone. */
async function raceOnPhone(game, options) {
  const room = await startRoom(["--code", "owl"]);
  const bo = await openSocket(room);
  await bo.hello("Bo", { code: "owl" });
  await bo.ask("open", { game, seats: 2, options });
  const tab = await openTab(await newProfile(PHONE), `${classroomAddress(room.port)}#room=owl`);
  await tab.waitFor("call you");
  await tab.tapButtons("a", "d", "a", "Enter");

  await tab.pick(" race");
  return { tab, bo };
}

test("a Hangman race is won on a phone", async () => {
  const list = { name: "week 3", entries: [{ word: "cat" }] };
  const { tab, bo } = await raceOnPhone("hangman", { list });
  await tab.waitFor("Tap a letter");
  await tab.tapButtons("C", "A");
  await tab.waitFor("Yes, A");
  await tab.photograph("hangman-race");
  await tab.tapButtons("T");
  await tab.waitFor("WELL DONE!");
  await bo.ask("resign");
  await tab.waitFor("You win!");
  await tab.photograph("hangman-race-finish");
  await eventually(async () => expect((await tab.storedPaths()).join()).toContain("records/"));
});

test("a Trek race takes orders by touch", async () => {
  const { tab } = await raceOnPhone("trek");
  await tab.waitFor("Command");
  await tab.tapButtons("Report");
  await tab.waitFor("Science:");
  await tab.photograph("trek-race");
});
