import { encode } from "uqr";
import { describe, expect, it } from "vitest";
import {
  beat,
  CODE,
  guess,
  INVITATION,
  onProjector,
  raceFor,
} from "../../../test/support/lobby.ts";
import { openRoom } from "../../../test/support/room.ts";
import { countDown } from "../../../test/support/room-tables.ts";
import { bigText, wrapBig } from "./projector/big-text.ts";
import { addressOf, resultInWords } from "./wording.ts";

async function openWall(size = {}) {
  const room = await openRoom({ code: CODE });
  room.room.invitation = INVITATION;
  const wall = onProjector(room, { door: { code: CODE }, ...size });
  await wall.sees("Nobody is here yet.");
  return { room, wall };
}

/** The row on which this text begins, in big letters. */
function rowOfBig(wall, text) {
  const rows = bigText(text).map((row) => row.trimEnd());
  return wall.lines().findIndex((_, y, all) => rows.every((row, at) => all[y + at]?.includes(row)));
}

describe("the projector", () => {
  it("shows the way in, in big letters, and the names of those who have come", async () => {
    const { room, wall } = await openWall({ width: 160, height: 45 });
    await room.enter("Ada");
    await wall.sees("Here now");
    expect(rowOfBig(wall, "Ada")).toBeGreaterThan(0);
    expect(rowOfBig(wall, "192.168.1.20:7450")).toBeGreaterThan(0);
    expect(rowOfBig(wall, CODE)).toBeGreaterThan(0);
    expect(wall.text()).toContain(INVITATION.ssh);
    expect(room.room.who().map(({ name }) => name)).toEqual(["Ada"]);
  });

  it("keeps the big letters for the newest of a crowd, and still names everyone", async () => {
    const { room, wall } = await openWall({ width: 160, height: 45 });
    for (let number = 1; number <= 30; number++) await room.enter(`Pupil ${number}`);
    await wall.sees("30 here");
    expect(rowOfBig(wall, "Pupil 30")).toBeGreaterThan(0);
    expect(wall.text()).toContain("Pupil 1  Pupil 2");
    expect(wall.text()).not.toContain("more");
  });

  it("draws the QR code of the whole link", async () => {
    const { wall } = await openWall();
    const { data, size } = encode(INVITATION.link, { border: 2 });
    const changes = Array.from({ length: (size - 1) / 2 }, (_, y) =>
      data[2 * y].map((isDark, x) => (isDark === data[2 * y + 1][x] ? " " : "▄")).join(""),
    );
    const drawn = wall.lines().map((line) => line.padEnd(80).slice(2, 2 + size));
    expect(drawn.join("\n")).toContain(changes.join("\n"));
  });

  it("follows a race from its call to its end, and then the leaders", async () => {
    const { room, wall } = await openWall({ width: 160, height: 45 });
    const teacher = await room.enter("Teacher");
    const [ada, bo] = await raceFor(room, teacher, ["Ada", "Bo"]);
    await wall.sees("Hangman race: 2 seated");
    await teacher.do({ type: "start" });
    await countDown(room, bo);
    await wall.sees("Live");
    await guess(bo, "catdog");
    await room.wait(1500);
    await wall.advance(0);
    expect(rowOfBig(wall, "Bo")).toBe(2);
    expect(rowOfBig(wall, "Ada")).toBeGreaterThan(2);
    expect(wall.text()).toContain("The code is");
    await teacher.do({ type: "stop" });
    await wall.sees("Final standings");
    await beat(ada, bo);
    await wall.sees(/LEADERS.*Battleship +Ada beat Bo/s);
  });

  it("has a race's clock, whenever it is switched on, and says who has left", async () => {
    const room = await openRoom();
    room.room.invitation = INVITATION;
    const teacher = await room.enter("Teacher");
    const [, bo] = await raceFor(room, teacher, ["Chloé", "Bo", "💩 Max"]);
    await teacher.do({ type: "start" });
    await countDown(room, bo);
    await bo.do({ type: "leave" });
    await room.wait(60_000);
    const wall = onProjector(room, { width: 160, height: 45 });
    await wall.sees(/(4:00|3:5\d) left.*has left/s);
    expect(wall.text()).toContain("Chloé");
    expect(rowOfBig(wall, "Max")).toBeGreaterThan(0);
    await wall.advance(5000);
    const [, clock] = /(3:5\d) left/.exec(wall.text());
    expect(rowOfBig(wall, clock)).toBeGreaterThan(30);
  });

  it("gives every racer's bar one length, though a name is spelled out beside it", async () => {
    const { room, wall } = await openWall({ width: 160, height: 45 });
    const teacher = await room.enter("Teacher");
    const [, bo] = await raceFor(room, teacher, ["Chloé", "Bo"]);
    await teacher.do({ type: "start" });
    await countDown(room, bo);
    await wall.sees("Live");
    const [first, second, ...others] = wall.text().match(/·{10,}/g);
    expect([second, others]).toEqual([first, []]);
    expect(wall.text()).toContain("· Chloé word 1 of 2");
  });

  it.each([CODE, undefined])("sends whoever types the address to Room (code %s)", async (code) => {
    const room = await openRoom();
    room.room.invitation = { ...INVITATION, code };
    await onProjector(room).sees(/or go to.*Choose Room\./s);
  });

  it("opens on the way in whatever the room has played before, and holds a chosen view", async () => {
    const room = await openRoom();
    room.room.invitation = INVITATION;
    const [ada, bo] = [await room.enter("Ada"), await room.enter("Bo")];
    await beat(ada, bo);
    const wall = onProjector(room);
    await wall.sees("Scan the picture");
    await wall.press("right");
    expect(wall.text()).toContain("LEADERS");
    await wall.press("left");
    await beat(bo, ada);
    await room.wait(2000);
    await wall.sees("Scan the picture");
    await wall.press("space");
    await wall.sees("Bo beat Ada");
    await wall.press("escape");
    expect(await wall.left).toBe("left");
  });
});

describe("big text", () => {
  it("drops accents, and leaves other scripts to ordinary letters", () => {
    expect(bigText("Zoë")).toEqual(bigText("ZOE"));
    expect(bigText("小明")).toBeUndefined();
  });

  it("breaks at punctuation, or not at all", () => {
    expect(wrapBig("482-913-7756", 40)).toEqual([...bigText("482-913-"), "", ...bigText("7756")]);
    expect(wrapBig("unbreakable", 40)).toBeUndefined();
  });
});

it.each([
  ["http://10.0.0.2:7450/#room=1", "10.0.0.2:7450"],
  ["https://games.example/parlor/#room", "https://games.example/parlor/"],
  ["https://games.example/#room", "https://games.example"],
])("tells %s as %s", (link, address) => {
  expect(addressOf({ link })).toBe(address);
});

it("names those who were beaten in the order of their places", () => {
  const players = [3, 1, 2].map((place) => ({ name: `P${place}`, place }));
  expect(resultInWords({ players })).toBe("P1 beat P2 and P3");
});
