import { describe, expect, test } from "vitest";
import { openRoom, settle, tokenOf } from "../../../../test/support/room.ts";

const KEY = { vouched: { key: "SHA256:ada", codeEdition: 0 } };
const names = (room) => room.who().map(({ name }) => name);

describe("a hello", () => {
  test("is answered with the whole state, and then done", async () => {
    const { room, enter } = await openRoom();
    room.invitation = { link: "http://room.test/#room" };
    const ada = await enter("Ada");
    expect(ada.news).toEqual([
      {
        type: "welcome",
        version: 1,
        name: "Ada",
        isGuest: false,
        games: ["hangman", "battleship", "trek", "snakepit"],
        invitation: { link: "http://room.test/#room" },
      },
      { type: "table", table: null, seat: null },
      {
        type: "room",
        people: [{ name: "Ada", kind: "person", isGuest: false, table: null }],
        tables: [],
        hasChat: true,
      },
      { type: "board", leaders: [], recent: [] },
      { type: "done", ref: 1 },
    ]);
  });

  test("comes first and once, and may be tried again if it is refused", async () => {
    const client = (await openRoom()).connect();
    expect(await client.ask({ type: "find", game: "trek" })).toMatchObject({ cause: "not-now" });
    expect(await client.hello({ version: 2 })).toMatchObject({ cause: "version" });
    expect(await client.hello({})).toMatchObject({ cause: "name" });
    expect(await client.hello({ name: "Ada" })).toMatchObject({ type: "done" });
    expect(await client.hello({ name: "Bob" })).toMatchObject({ cause: "not-now" });
  });

  test("lets in a display that is not listed, hears no chat and can only look", async () => {
    const { room, enter, clock } = await openRoom();
    const display = await enter("Ada", { role: "display" });
    const ada = await enter("Ada");
    await ada.do({ type: "say", text: "hi" });
    await clock.advance(200);
    expect(names(room)).toEqual(["Ada"]);
    expect(display.last("room").people).toHaveLength(1);
    expect(display.all("said")).toEqual([]);
    expect(await display.ask({ type: "find", game: "trek" })).toMatchObject({ cause: "not-now" });
  });
});

describe("the code", () => {
  test("keeps out those without it, who learn nothing", async () => {
    const { enter, connect, clock } = await openRoom({ code: "sesame" });
    const ada = await enter("Ada");
    const eve = connect();
    for (const hello of [{ name: "Ada" }, { name: "Ada", code: "no" }, { role: "display" }]) {
      expect(await eve.hello(hello)).toMatchObject({ cause: "code" });
    }
    await ada.do({ type: "say", text: "secret" });
    await clock.advance(1000);
    expect(eve.news.map(({ type }) => type)).toEqual(["refused", "refused", "refused"]);
  });

  test("is not asked of a player twice, until it changes", async () => {
    const opened = await openRoom({ code: "sesame" });
    const back = (code) => opened.connect().hello({ token: tokenOf("Ada"), code });
    expect(opened.room.admission(KEY.vouched.key)).toBe("unknown");
    await opened.enter("Ada");
    await opened.enter("Bob", { arrival: KEY, code: undefined });
    await opened.restart();
    expect(await back()).toMatchObject({ type: "done" });
    expect(await back("wrong")).toMatchObject({ cause: "code" });
    expect(opened.room.admission(KEY.vouched.key)).toBe("admitted");
    await opened.restart({ code: "other" });
    expect(await back("sesame")).toMatchObject({ cause: "code" });
    expect(opened.room.admission(KEY.vouched.key)).toBe("unknown");
  });

  test("is not given by having come while the room was open", async () => {
    const opened = await openRoom();
    await opened.enter("Ada");
    await opened.restart({ code: "sesame" });
    const answer = await opened.connect().hello({ token: tokenOf("Ada") });
    expect(answer).toMatchObject({ cause: "code" });
  });

  test("can change while the room runs, and those inside can still reconnect", async () => {
    const { room, enter, connect } = await openRoom({ code: "old" });
    const ada = await enter("Ada");
    await (await enter("Bob")).cut();
    const display = await enter("TV", { role: "display" });
    room.setCode("new");
    room.invitation = { link: "here", code: "new" };
    await settle();
    expect(ada.last("welcome").invitation.code).toBe("new");
    expect([display.last("bye").cause, display.all("welcome").length]).toEqual(["code", 1]);
    const hello = (name, code) => connect().hello({ name, token: tokenOf(name), code });
    expect(await hello("Ada", "old")).toMatchObject({ type: "done" });
    expect(await hello("Bob", "old")).toMatchObject({ cause: "code" });
    expect(await hello("Cy", "old")).toMatchObject({ cause: "code" });
    expect(await hello("Bob", "new")).toMatchObject({ type: "done" });
  });

  test("is asked of an SSH visitor who signed in before it changed, and was not inside", async () => {
    const { room, connect } = await openRoom({ code: "old" });
    const signIn = () => ({ vouched: { key: undefined, codeEdition: room.gate.edition } });
    const lurker = signIn();
    room.setCode("new");
    expect(await connect(lurker).hello({ name: "Eve" })).toMatchObject({ cause: "code" });
    expect(await connect(lurker).hello({ name: "Eve", code: "new" })).toMatchObject({
      type: "done",
    });
    expect(await connect(signIn()).hello({ name: "Ada" })).toMatchObject({ type: "done" });
  });

  test("slows a guesser, but not a player who is coming back", async () => {
    const { enter, connect, clock } = await openRoom({ code: "sesame" });
    await (await enter("Ada")).cut();
    const eve = connect();
    for (let code = 0; code < 30; code++) eve.send({ type: "hello", version: 1, code: `${code}` });
    await enter("Ada");
    expect(eve.all("refused")).toHaveLength(20);
    await clock.advance(4000);
    expect(eve.all("refused")).toHaveLength(22);
  });
});

describe("a name", () => {
  test("is its player's, here or away and after a restart, with its look-alikes", async () => {
    const opened = await openRoom();
    const expectTaken = async () => {
      for (const hello of [{ name: "Ada" }, { name: "аda", token: tokenOf("Eve") }]) {
        expect(await opened.connect().hello(hello)).toMatchObject({ cause: "name" });
      }
    };
    const ada = await opened.enter("Ada");
    await expectTaken();
    await ada.cut();
    await expectTaken();
    await opened.restart();
    await expectTaken();
    expect((await opened.enter("Ada", { name: undefined })).last("welcome").name).toBe("Ada");
  });

  test("is a guest's only while they are here, and nothing of them is stored", async () => {
    const { enter, connect, files } = await openRoom();
    const guest = await enter("Ada", { token: undefined });
    expect(guest.last("welcome").isGuest).toBe(true);
    expect(await connect().hello({ name: "ada" })).toMatchObject({ cause: "name" });
    await guest.cut();
    expect([...files.keys()].filter((path) => path.startsWith("players"))).toEqual([]);
    await enter("Ada");
  });

  test.each([tokenOf("Ada"), undefined])("can change, which frees the old one", async (token) => {
    const { room, enter } = await openRoom();
    const ada = await enter("Ada", { token });
    const bob = await enter("Bob");
    expect(await ada.ask({ type: "rename", name: "B0B" })).toMatchObject({ cause: "name" });
    await ada.do({ type: "rename", name: "  Lady   L " });
    expect(ada.last("welcome").name).toBe("Lady L");
    await bob.do({ type: "rename", name: "Ada" });
    expect(names(room)).toEqual(["Lady L", "Ada"]);
    for (const name of "abcd") await ada.do({ type: "rename", name });
    expect(await ada.ask({ type: "rename", name: "e" })).toMatchObject({ cause: "limit" });
  });
});

describe("a player", () => {
  test("is an SSH key where the host vouches, whatever token comes with it", async () => {
    const { enter, connect } = await openRoom();
    await enter("Bob");
    await enter("Ada", { arrival: KEY, token: undefined });
    const again = await enter("Bob", { arrival: KEY, name: undefined });
    expect(again.last("welcome")).toMatchObject({ name: "Ada", isGuest: false });
    const keyless = connect({ vouched: { key: undefined, codeEdition: 0 } });
    const answer = await keyless.hello({ name: "Bob", token: tokenOf("Bob") });
    expect(answer).toMatchObject({ cause: "name" });
  });

  test("is stored without their token, their key or the code", async () => {
    const { enter, files } = await openRoom({ code: "sesame" });
    await enter("Ada");
    await enter("Bob", { arrival: KEY });
    const stored = [...files].join();
    expect(stored).toMatch(/Ada.*\n.*Bob/);
    for (const secret of [tokenOf("Ada"), KEY.vouched.key, "sesame"]) {
      expect(stored).not.toContain(secret);
    }
  });

  test("takes their own place and seat from another connection, unless they say not to", async () => {
    const { room, enter, connect } = await openRoom();
    const first = await enter("Ada");
    await first.do({ type: "find", game: "battleship" });
    const shy = await connect().hello({ token: tokenOf("Ada"), takeOver: false });
    expect([shy.cause, first.isClosed]).toEqual(["replaced", false]);
    const second = await enter("Ada");
    expect(first.last("bye")).toMatchObject({ cause: "replaced", mayReturn: false });
    expect(second.last("table").table.sitters).toMatchObject([{ name: "Ada", presence: "here" }]);
    expect(names(room)).toEqual(["Ada"]);
  });

  test("is not kept out by a connection of their own that has gone quiet", async () => {
    const { enter, clock } = await openRoom();
    const first = await enter("Ada");
    await clock.advance(15_000);
    await enter("Ada", { takeOver: false });
    expect(first.isClosed).toBe(true);
  });
});

describe("the operator", () => {
  test("removes a player, who forfeits and stays out until they are allowed back", async () => {
    const opened = await openRoom();
    const removals = [];
    opened.room.onRemoved((arrival) => removals.push(arrival));
    const ada = await opened.enter("Ada", { arrival: KEY });
    const bob = await opened.enter("Bob");
    for (const client of [ada, bob]) await client.do({ type: "find", game: "battleship" });
    expect(opened.room.census()).toEqual({ connections: 2, people: 2, tables: 1, playing: 1 });
    expect(opened.room.remove("ada")).toBe("Ada");
    await opened.clock.advance(200);
    expect(ada.last("bye")).toMatchObject({ cause: "removed", mayReturn: false });
    expect(removals).toMatchObject([KEY]);
    expect(bob.last("game").outcome.winner).toBe(bob.last("game").seat);
    expect(JSON.stringify(bob.last("board"))).not.toContain("Ada");

    await opened.restart();
    expect(opened.room.admission(KEY.vouched.key)).toBe("removed");
    for (const hello of [{ name: "Eve" }, { role: "display" }]) {
      expect(await opened.connect(KEY).hello(hello)).toMatchObject({ cause: "removed" });
    }
    expect(opened.room.allow("ADA")).toBe("Ada");
    await opened.enter("Ada", { arrival: KEY });
  });

  test("removes a guest, or a player who is away, and is told of a wrong name", async () => {
    const { room, enter, connect } = await openRoom();
    const guest = await enter("Gus", { token: undefined });
    await (await enter("Ada")).cut();
    expect([room.remove("Gus"), room.remove("Ada")]).toEqual(["Gus", "Ada"]);
    expect(await connect().hello({ token: tokenOf("Ada") })).toMatchObject({ cause: "removed" });
    expect([guest.isClosed, names(room)]).toEqual([true, []]);
    expect(() => room.remove("Zed")).toThrow("Nobody here is called Zed.");
    expect(() => room.allow("Zed")).toThrow("Nobody called Zed has been removed.");
  });

  test("closes the room, which tells everyone and leaves no timer", async () => {
    const { room, enter, connect, clock } = await openRoom();
    const clients = [await enter("Ada"), connect()];
    await clients[0].do({ type: "find", game: "snakepit" });
    room.close();
    clients.push(connect());
    await settle();
    for (const client of clients) {
      expect(client.last("bye")).toMatchObject({ cause: "closing", mayReturn: true });
    }
    expect(clock.timers.size).toBe(0);
  });
});
