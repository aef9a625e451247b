import { expect, it } from "vitest";
import { runLauncher } from "../../src/app/launcher/launcher.ts";
import { beat, guess, INVITATION, inLobby, onProjector, raceFor } from "../support/lobby.ts";
import { openRoom } from "../support/room.ts";
import { countDown } from "../support/room-tables.ts";
import { expectFitAtEverySize, KEY_WORDS } from "../support/sizes.ts";
import { openStage } from "../support/stage.ts";

const LONG_NAME = "Wilhelmina Wordswort";
const WIDE_NAME = "小明".repeat(10);
const CLASS = [LONG_NAME, WIDE_NAME, ...Array.from({ length: 38 }, (_, at) => `Pupil ${at + 2}`)];

async function roomWithInvitation(invitation = INVITATION) {
  const room = await openRoom();
  room.room.invitation = invitation;
  return room;
}

it.each([false, true])(
  "fits the lobby and its pages, empty and crowded (touch: %s)",
  async (touch) => {
    const room = await roomWithInvitation();
    const screen = await inLobby(room, "Ada", { touch });
    const fits = async (...needed) => {
      await screen.sees(needed[0]);
      await expectFitAtEverySize(screen, needed);
      if (touch) expect(screen.text()).not.toMatch(KEY_WORDS);
    };
    await fits("No table is open", "Battleship", "Snakepit", "Hangman race", "to chat");

    const people = [];
    for (const name of CLASS) people.push(await room.enter(name));
    await beat(people[0], people[1]);
    await people[1].do({ type: "say", text: "A long remark, ".repeat(13) });
    for (const each of people.slice(0, 12))
      await each.do({ type: "open", game: "hangman", seats: 30 });
    await fits("Tables (12)", "Sit", "41 here", "Snakepit");
    for (const [key, needed] of [
      ["/", "remark"],
      ["p", "Pupil"],
      ["b", "Points"],
      ["?", "Tables"],
    ]) {
      await screen.press(key);
      await fits(needed);
      await screen.press("escape");
    }
    await screen.press("1");
    await fits("Open the table", "Seats");
    await screen.press("down", "4", "0", "enter", "enter");
    await fits("Ada's table", "Add a bot", "Start");
    await screen.press("b");
    for (const each of people.slice(12)) await each.do({ type: "sit", table: 14 });
    await fits("Remove a bot", "Start", "Pupil");
  },
);

it.each([
  ["a class", CLASS, INVITATION, false],
  ["a pair, in ASCII", CLASS.slice(0, 2), INVITATION, true],
  [
    "a long link",
    CLASS.slice(0, 5),
    { link: `https://games.a-long-school-name.example/year-7/parlor/#room` },
    false,
  ],
])("fits the projector for %s", async (_, names, invitation, ascii) => {
  const room = await roomWithInvitation(invitation);
  const wall = onProjector(room, { ascii });
  const teacher = await room.enter("Teacher");
  const racers = await raceFor(room, teacher, names);
  await wall.sees("PARLOR");
  await expectFitAtEverySize(wall, [/go to/i]);
  await teacher.do({ type: "start" });
  await countDown(room, teacher);
  await wall.sees("Live");
  await guess(racers[0], "catdog");
  await room.wait(1500);
  await expectFitAtEverySize(wall, ["HANGMAN RACE"]);
  await teacher.do({ type: "stop" });
  await wall.sees("Final");
  await wall.press("left");
  await expectFitAtEverySize(wall, ["LEADERS"]);
});

it("fits the launcher with the room in it", async () => {
  const screen = openStage({ door: (await openRoom()).door() });
  screen.visit.saves.count = () => 12;
  void runLauncher(screen.visit, screen.stage, true);
  await screen.waitFor("Room");
  await expectFitAtEverySize(screen, ["Play with others", "Backup"]);
});
