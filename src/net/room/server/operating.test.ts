import { describe, expect, test } from "vitest";
import { guess, raceFor } from "../../../../test/support/lobby.ts";
import { openRoom } from "../../../../test/support/room.ts";
import { countDown, MINUTE, seated, tableOf } from "../../../../test/support/room-tables.ts";

async function lesson(names = ["Ada", "Bo"]) {
  const opened = await openRoom();
  const teacher = await opened.enter("Teacher");
  const pupils = await raceFor(opened, teacher, names);
  const start = async () => {
    await teacher.do({ type: "start" });
    await countDown(opened, teacher);
  };
  return { opened, teacher, pupils, start };
}

const standings = (client) => client.last("race").racers.map((r) => `${r.place} ${r.name}`);

describe("a table that a teacher watches", () => {
  test("takes bots from nobody else", async () => {
    const { teacher, pupils } = await lesson();
    for (const type of ["add-bot", "remove-bot"])
      expect((await pupils[0].ask({ type })).reason).toContain("Only Teacher");
    await teacher.do({ type: "add-bot" });
  });

  test("is hers again when she comes back", async () => {
    const { teacher, pupils, start } = await lesson();
    await start();
    await teacher.do({ type: "leave" });
    expect(tableOf(pupils[0]).host).toBe("Ada");
    await teacher.do({ type: "watch", table: 1 });
    await teacher.do({ type: "stop" });
  });

  test("is not given back to a host who raced", async () => {
    const { Ada } = await seated("hangman", ["Ada", "Bo"]);
    await Ada.do({ type: "leave" });
    await Ada.do({ type: "watch", table: 1 });
    expect(tableOf(Ada).host).toBe("Bo");
  });

  test("has another race when she calls one", async () => {
    const { teacher, pupils, start } = await lesson();
    await start();
    await teacher.do({ type: "stop" });
    await teacher.do({ type: "rematch" });
    expect(tableOf(pupils[1])).toMatchObject({ phase: "waiting", freeSeats: 1 });
    await start();
    expect(pupils[1].last("race").isOver).toBe(false);
  });
});

describe("the operator", () => {
  test("takes a removed racer's name and place, in play and after a restart", async () => {
    const { opened, teacher, pupils, start } = await lesson(["Rude", "Bo"]);
    await start();
    await guess(pupils[0], "catdog");
    opened.room.remove("Rude");
    await opened.clock.advance(1000);
    expect(standings(teacher)).toEqual(["1 Bo", "2 (removed)"]);
    await opened.restart();
    expect(standings(await opened.enter("Bo"))).toEqual(["1 Bo", "2 (removed)"]);
  });

  test("takes a name off the final standings", async () => {
    const { opened, teacher, start } = await lesson(["Rude", "Bo"]);
    await start();
    await teacher.do({ type: "stop" });
    opened.room.remove("Rude");
    await opened.clock.advance(0);
    expect(standings(teacher)).toEqual(["1 (removed)", "1 Bo"]);
    expect(await opened.connect().hello({ name: "(Removed)" })).toMatchObject({ cause: "name" });
  });

  test("may give whole words of a name, if they fit only one", async () => {
    const { room, enter } = await openRoom();
    for (const name of ["💩 Max Power", "Max Planck", "Bob"]) await enter(name);
    expect(() => room.remove("max")).toThrow("max fits 2 names");
    expect(() => room.remove("Bo")).toThrow("Nobody here is called Bo.");
    expect(room.remove('"Max Power"')).toBe("💩 Max Power");
    expect(room.allow("max")).toBe("💩 Max Power");
    expect(room.forget("power")).toBe("💩 Max Power");
  });

  test("can free the names of all who are away, but not of the removed", async () => {
    const { room, enter, connect } = await openRoom();
    for (const name of ["Ada", "Bo", "Eve"]) await (await enter(name)).cut();
    await enter("Cy");
    room.remove("Eve");
    expect(room.forgetAll()).toBe(2);
    const answers = [];
    for (const name of ["Ada", "Bo", "Cy", "Eve"]) answers.push(await connect().hello({ name }));
    expect(answers.map(({ type }) => type)).toEqual(["done", "done", "refused", "refused"]);
  });

  test("turns chat off for those at a game too", async () => {
    const { opened, pupils, start } = await lesson();
    await start();
    opened.room.setChat(false);
    await opened.clock.advance(0);
    expect(pupils[0].last("room").hasChat).toBe(false);
  });
});

test("a newcomer hears the lobby's latest chat, but none from a table or the removed", async () => {
  const { room, enter, wait } = await openRoom();
  const [ada, bo, eve] = [await enter("Ada"), await enter("Bo"), await enter("Eve")];
  await bo.do({ type: "find", game: "battleship" });
  for (const client of [ada, bo, eve]) await client.do({ type: "say", text: "hi" });
  room.remove("Eve");
  expect((await enter("Cy")).last("earlier").remarks).toEqual([{ speaker: "Ada", text: "hi" }]);
  await wait(15 * MINUTE);
  expect((await enter("Di")).all("earlier")).toEqual([]);
});
