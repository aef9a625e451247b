import { expect, test } from "vitest";
import { CODE, guess, inLobby, knock, raceFor } from "../../../test/support/lobby.ts";
import { openRoom, settle } from "../../../test/support/room.ts";
import { RACE_COUNTDOWN_MS } from "../../net/room/game.ts";

test("a code that was not checked, as others are guessing, is asked for again", async () => {
  const room = await openRoom({ code: CODE });
  const screen = knock(room, { door: { name: "Ada" } });
  await screen.sees("Whoever runs the room has it");
  for (let guesses = 0; guesses < 40; guesses++) void room.room.gate.check("192.0.2.1", "0");
  await screen.type(`${CODE}\n`);
  await room.clock.advance(8000);
  await screen.sees("Too many wrong codes");
  await screen.press("enter");
  await room.clock.advance(2000);
  await screen.sees("You are Ada");
});

test("typing replaces a wrong code, and an editing key keeps it", async () => {
  const screen = knock(await openRoom({ code: CODE }), { door: { name: "Ada" } });
  await screen.sees("Whoever runs the room has it");
  await screen.type("nope\n");
  await screen.sees("not the room's code");
  await screen.type(`${CODE}x\n`);
  await screen.sees("not the room's code");
  await screen.sees(`› ${CODE}x`);
  await screen.press("backspace", "enter");
  await screen.sees("You are Ada");
});

test("whoever is inside when the code changes is still let in after a restart", async () => {
  const room = await openRoom({ code: "old" });
  const screen = await inLobby(room, "Ada", { door: { code: "old" } });
  room.room.setCode("new");
  room.room.invitation = { link: "here", code: "new" };
  await settle();
  await room.restart({ code: "new" });
  await screen.advance(1000);
  expect(room.room.who()).toMatchObject([{ name: "Ada" }]);
  await screen.press("escape");
  await knock(room, { stored: screen.stored }).sees("You are Ada");
});

test("a player whose storage is blocked is no guest, and keeps their seat across a cut", async () => {
  const room = await openRoom();
  let refusals = 0;
  const stored = Object.assign(new Map(), {
    set() {
      refusals++;
      throw new Error("Storage is blocked.");
    },
  });
  const screen = await inLobby(room, "Ada", { stored });
  expect(refusals).toBeGreaterThan(0);
  const bob = await room.enter("Bob");
  await bob.do({ type: "find", game: "battleship" });
  await screen.sees("1 seat free");
  await screen.clickOn("Sit");
  await screen.sees(/fleet/i);
  await screen.door.cut();
  expect(bob.last("table").table.sitters[1].presence).toBe("away");
  await screen.advance(1000);
  expect(bob.last("table").table).toMatchObject({
    phase: "playing",
    sitters: [{}, { name: "Ada", presence: "here" }],
  });
});

test("a latecomer sits down in a race from the lobby, and plays", async () => {
  const room = await openRoom();
  const teacher = await room.enter("Teacher");
  const [bob] = await raceFor(room, teacher, ["Bob"]);
  await teacher.do({ type: "start" });
  await room.clock.advance(RACE_COUNTDOWN_MS);
  await guess(bob, "z");
  const screen = await inLobby(room, "Ada");
  await screen.sees("still open");
  await screen.press("enter");
  await screen.sees("Type a letter");
  await screen.type("catdog");
  await room.clock.advance(1000);
  expect(bob.last("race").racers[0]).toMatchObject({ name: "Ada", place: 1, progress: 0.5 });
});
