import { describe, expect, test } from "vitest";
import { openRoom, settle, tokenOf } from "../../../../test/support/room.ts";

/** A client that keeps nothing, since a crowd is told a great deal. */
function crowdIn(room, count, address, hello = { role: "display" }) {
  return Array.from({ length: count }, () => {
    const wire = { backlog: 0, said: [], isClosed: false };
    wire.send = (text) => wire.said.push(text.slice(0, 200));
    wire.close = () => Object.assign(wire, { isClosed: true });
    wire.listen = (listener) => Object.assign(wire, listener);
    room.accept(wire, { address });
    if (hello) wire.received(JSON.stringify({ type: "hello", version: 1, ...hello }));
    return wire;
  });
}

describe("connections", () => {
  test("300 come in from one address and 500 in all, and a player may still take over", async () => {
    const { room, enter, connect } = await openRoom();
    await enter("Ada");
    crowdIn(room, 299, "192.0.2.1");
    await settle();
    expect((await connect().hello({ name: "Bob" })).reason).toContain("300 from one address");
    const [leaver] = crowdIn(room, 200, "192.0.2.2");
    await settle();
    const late = connect({ address: "192.0.2.3" });
    expect((await late.hello({ name: "Bob" })).reason).toContain("The room is full");
    await enter("Ada");
    leaver.closed();
    expect(await late.hello({ name: "Bob" })).toMatchObject({ type: "done" });
  });

  test("a full room still takes back a player whose seat it is keeping", async () => {
    const { room, enter, connect } = await openRoom();
    const [ada, bob] = [await enter("Ada"), await enter("Bob")];
    for (const client of [ada, bob]) await client.do({ type: "find", game: "battleship" });
    await ada.cut();
    crowdIn(room, 299, "192.0.2.1");
    await settle();
    expect(await connect().hello({ name: "Cy" })).toMatchObject({ cause: "limit" });
    expect((await enter("Ada")).last("table").seat).toBe(0);
  });

  test("those that never say hello crowd out only their own", async () => {
    const { room, connect } = await openRoom();
    const ada = connect();
    const mutes = crowdIn(room, 400, "192.0.2.66", null);
    expect(mutes.filter(({ isClosed }) => !isClosed)).toEqual(mutes.slice(101));
    expect(await ada.hello({ name: "Ada" })).toMatchObject({ type: "done" });
  });

  test("an address that connects without pause is turned away for a moment", async () => {
    const { room, connect, enter, clock } = await openRoom();
    for (let time = 0; time < 600; time++) crowdIn(room, 1, "192.0.2.1", null)[0].closed();
    expect(await connect().hello({ name: "Eve" })).toMatchObject({ type: "bye", cause: "limit" });
    await enter("Ada", { arrival: { address: "192.0.2.2" } });
    await clock.advance(100);
    await enter("Eve");
  });
});

describe("a client harms only itself", () => {
  test("if it is too quick, it is served in order at 50 a second", async () => {
    const { connect, enter, clock } = await openRoom();
    const quick = connect();
    for (let ref = 0; ref < 400; ref++) quick.send({ type: "ping", ref });
    await (await enter("Ada")).do({ type: "ping" });
    expect(quick.all("done")).toHaveLength(300);
    await clock.advance(1000);
    expect(quick.all("done").map(({ ref }) => ref)).toEqual([...Array(350).keys()]);
  });

  test("if its requests are slow to serve, timers get a turn, and the time counts against it", async () => {
    const { connect, clock, host } = await openRoom();
    const heavy = connect();
    const { secureBytes } = host;
    const now = clock.now.bind(clock);
    let workedMs = 0;
    clock.now = () => now() + workedMs;
    host.secureBytes = (length) => {
      workedMs += 10;
      return secureBytes(length);
    };
    for (let time = 0; time < 5; time++) heavy.send({ type: "hello", version: 1 });
    await settle();
    expect(heavy.all("refused")).toHaveLength(1);
    await clock.advance(0);
    expect(heavy.all("refused")).toHaveLength(5);

    // Each counts as 5 and takes 10 ms, in which it earns half of one back.
    for (let time = 0; time < 50; time++) heavy.send({ type: "hello", version: 1 });
    await clock.advance(0);
    expect(heavy.all("refused")).toHaveLength(21);
  });

  test.each([
    ["floods", Array(1000).fill('{"type":"ping"}'), "limit"],
    ["floods with long messages", Array(9).fill(`{"type":"ping"${" ".repeat(60_000)}}`), "limit"],
    ["sends one that is too long", [" ".repeat(70_000)], "limit"],
    ["sends nonsense", ["GET / HTTP/1.1", '{"type":"say","text":"unheard"}'], "nonsense"],
  ])("if it %s, it is dropped", async (_, messages, cause) => {
    const { room, enter } = await openRoom();
    const [ada, eve] = [await enter("Ada"), await enter("Eve")];
    for (const message of messages) eve.send(message);
    await ada.do({ type: "ping" });
    expect([eve.last("bye").cause, eve.isClosed]).toEqual([cause, true]);
    expect([room.who().length, ada.all("said")]).toEqual([1, []]);
  });

  test("if it stops reading, it is dropped past 1 MiB", async () => {
    const { room, enter } = await openRoom();
    const ada = await enter("Ada");
    const [stalled] = crowdIn(room, 1, "192.0.2.2", { name: "Stalled" });
    await settle();
    stalled.backlog = 1024 * 1024;
    await ada.do({ type: "say", text: "one" });
    expect(stalled.isClosed).toBe(false);
    stalled.backlog += 10_000;
    await ada.do({ type: "say", text: "two" });
    expect([stalled.isClosed, room.who().length, ada.last("said").text]).toEqual([true, 1, "two"]);
  });

  test("if its wire throws, the others still hear", async () => {
    const { room, enter, logs } = await openRoom({ allowsFaults: true });
    const [broken] = crowdIn(room, 1, "192.0.2.2", { name: "Broken" });
    const ada = await enter("Ada");
    broken.send = () => {
      throw new Error("snapped");
    };
    await ada.do({ type: "say", text: "hi" });
    expect([broken.isClosed, ada.last("said").text]).toEqual([true, "hi"]);
    expect(logs.filter((line) => line.includes("snapped"))).toHaveLength(1);
  });

  test("if its request finds a bug, it is told nothing of it, and may come back", async () => {
    const opened = await openRoom({ allowsFaults: true });
    const ada = await opened.enter("Ada");
    const { date } = opened.host;
    opened.host.date = () => {
      throw new Error("/secret/path");
    };
    const eve = opened.connect();
    expect(await eve.hello({ name: "Eve" })).toMatchObject({ cause: "fault", mayReturn: true });
    expect(JSON.stringify(eve.news)).not.toContain("secret");
    expect(opened.logs.join()).toContain("/secret/path");
    opened.host.date = date;
    await ada.do({ type: "ping" });
    await opened.enter("Eve");
  });
});

test("what a client sends just before it hangs up is still done", async () => {
  const { room, enter } = await openRoom();
  const [ada, bob] = [await enter("Ada"), await enter("Bob")];
  for (const client of [ada, bob]) await client.do({ type: "find", game: "battleship" });
  ada.send({ type: "say", text: "bye" });
  ada.send({ type: "leave" });
  await ada.cut();
  expect(bob.last("game").outcome).toBeDefined();
  expect(room.who()).toHaveLength(1);
});

test("a hello whose client has gone by its turn at the gate replaces nobody", async () => {
  const { connect, enter, clock } = await openRoom({ code: "sesame" });
  const gone = connect();
  for (let guess = 0; guess < 20; guess++) await gone.hello({ code: "no" });
  gone.send({ type: "hello", version: 1, name: "Ada", token: tokenOf("Ada"), code: "sesame" });
  await gone.cut();
  const ada = await enter("Ada", { arrival: { address: "192.0.2.2" } });
  await clock.advance(3000);
  expect(ada.isClosed).toBe(false);
});

describe("time", () => {
  test("silence ends a connection after 90 seconds", async () => {
    const { enter, clock } = await openRoom();
    const ada = await enter("Ada");
    await clock.advance(89_000);
    expect(ada.isClosed).toBe(false);
    await clock.advance(1000);
    expect(ada.last("bye")).toMatchObject({ cause: "idle", mayReturn: true });
  });

  test("pings hold a place outside for five minutes, inside for two hours, and a display's for ever", async () => {
    const { enter, connect, wait } = await openRoom();
    const clients = [
      connect(),
      await enter("Ada"),
      await enter("", { role: "display", name: "TV" }),
    ];
    const closedAfter = async (minutes) => {
      await wait(minutes * 60_000);
      return clients.map(({ isClosed }) => isClosed);
    };
    expect(await closedAfter(4)).toEqual([false, false, false]);
    expect(await closedAfter(1)).toEqual([true, false, false]);
    expect(await closedAfter(114)).toEqual([true, false, false]);
    expect(await closedAfter(1)).toEqual([true, true, false]);
    expect(clients[1].last("bye")).toMatchObject({ cause: "idle", mayReturn: false });
  });
});
