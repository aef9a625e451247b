import { describe, expect, test } from "vitest";
import { openRoom, settle } from "../../../../test/support/room.ts";

const heard = (client) =>
  client.all("said").flatMap(({ speaker, text }) => (speaker ? [text] : []));

describe("chat", () => {
  test("goes to the speaker's table and its watchers, or else to those at none", async () => {
    const { enter } = await openRoom();
    const [ada, bob, cy, di] = await Promise.all(["Ada", "Bob", "Cy", "Di"].map((n) => enter(n)));
    await ada.do({ type: "find", game: "battleship" });
    await bob.do({ type: "watch", table: ada.last("table").table.id });
    await ada.do({ type: "say", text: "at the table" });
    await cy.do({ type: "say", text: "in the\n\x1b[31mlobby" });
    expect([ada, bob].map(heard)).toEqual(Array(2).fill(["at the table"]));
    expect([cy, di].map(heard)).toEqual(Array(2).fill(["in the \ufffd[31mlobby"]));
    expect(di.last("said").speaker).toBe("Cy");
  });

  test("is slowed for whoever floods it, though they reconnect, and for nobody else", async () => {
    const { enter, clock } = await openRoom();
    const ada = await enter("Ada");
    for (const round of [1, 2]) {
      const eve = await enter("Eve");
      for (let line = 0; line < 50; line++) eve.send({ type: "say", text: `spam ${round}` });
      await settle();
      expect(eve.last("refused").reason).toContain("too fast");
    }
    await ada.do({ type: "say", text: "hush" });
    expect(heard(ada)).toEqual([...Array(8).fill("spam 1"), "hush"]);
    await clock.advance(1000);
    await (await enter("Eve")).do({ type: "say", text: "sorry" });
  });

  test("can be turned off and on", async () => {
    const { room, enter, clock } = await openRoom({ hasChat: false });
    const ada = await enter("Ada");
    expect(ada.last("room").hasChat).toBe(false);
    expect(await ada.ask({ type: "say", text: "hi" })).toMatchObject({ cause: "not-now" });
    room.setChat(true);
    await clock.advance(200);
    expect([ada.last("room").hasChat, ada.last("said").text]).toEqual([true, "Chat is now on."]);
    await ada.do({ type: "say", text: "hi" });
    expect(heard(ada)).toEqual(["hi"]);
  });
});

describe("news of who is here", () => {
  test("comes once for a hundred arrivals, and not at all while nothing changes", async () => {
    const { enter, clock } = await openRoom();
    const ada = await enter("Ada");
    for (let pupil = 0; pupil < 100; pupil++) await enter(`Pupil ${pupil}`);
    await clock.advance(30_000);
    expect(ada.all("room").map(({ people }) => people.length)).toEqual([1, 101]);
    expect(ada.all("board")).toHaveLength(1);
  });

  test("waits for those at a game until it ends", async () => {
    const { enter, clock } = await openRoom();
    const [ada, bob] = [await enter("Ada"), await enter("Bob")];
    for (const client of [ada, bob]) await client.do({ type: "find", game: "battleship" });
    const before = ada.all("room").length;
    await enter("Cy");
    await clock.advance(1000);
    expect(ada.all("room")).toHaveLength(before);
    await bob.do({ type: "resign" });
    await clock.advance(200);
    expect(ada.last("room").people).toHaveLength(3);
    expect(ada.last("board").recent).toHaveLength(1);
  });

  test("skips a client that is behind, who gets the latest when it has caught up", async () => {
    const { enter, clock, room } = await openRoom();
    const sent = [];
    const wire = { backlog: 0, send: (text) => sent.push(JSON.parse(text)), close() {} };
    wire.listen = ({ received }) => {
      queueMicrotask(() => received('{"type":"hello","version":1,"name":"Slow"}'));
    };
    room.accept(wire, { address: "192.0.2.9" });
    await clock.advance(1000);
    wire.backlog = 100_000;
    sent.length = 0;
    for (const name of ["Ada", "Bob"]) {
      await enter(name);
      await clock.advance(1000);
    }
    expect(sent).toEqual([]);
    wire.backlog = 0;
    await clock.advance(200);
    expect(sent.map(({ people }) => people.length)).toEqual([3]);
  });
});
