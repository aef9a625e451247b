// The protocol on a network in memory, with a clock that the test turns.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openStage } from "../../../../test/support/stage.ts";
import { recordOf } from "../../../engine/record.ts";
import { untriedCells } from "../rules/chart.ts";
import { parseMove } from "../rules/moves.ts";
import { STANDARD_SETUP } from "../rules/setup.ts";
import { GuestHandshake } from "./guest-handshake.ts";
import { HostHandshake } from "./host-handshake.ts";
import { NetworkTable } from "./network-table.ts";
import { giveUpOnStalls } from "./patience.ts";

const SETUP = { ...STANDARD_SETUP, width: 5, height: 5, fleet: [3, 2] };
const FLEET = parseMove("A1 h, B1 h");

/** `wire(message, from)` may return "cut" to break the connection after it, or "lose". */
function meet({ wire = () => {}, setup = SETUP, codes = {}, dial = undefined } = {}) {
  const { clock, visit } = openStage();
  const ports = { clock, secureBytes: visit.machine.secureBytes };
  const world = { clock, sent: [], isReachable: true };
  const handshake = new HostHandshake(setup, { name: "Ada", code: codes.host }, ports, {
    seated: (series) => Object.assign(world, { host: series }),
    turnedAway: (reason) => Object.assign(world, { turnedAway: reason }),
  });
  world.connect = () => {
    const listeners = {};
    let isOpen = true;
    world.cut = () => {
      if (isOpen)
        for (const end of ["host", "guest"]) clock.after(1, () => listeners[end]?.closed());
      isOpen = false;
    };
    const { cut } = world;
    const end = (from, to) => ({
      listen: (listener) => Object.assign(listeners, { [from]: listener }),
      close: cut,
      send(text) {
        if (!isOpen) return;
        const message = JSON.parse(text);
        world.sent.push({ from, ...message });
        const fate = wire(message, from, world.sent.length);
        if (fate !== "lose")
          clock.after(1, () => listeners[to].received(`${JSON.stringify(message)}\n`));
        if (fate === "cut") cut();
      },
    });
    handshake.accept(end("host", "guest"));
    return end("guest", "host");
  };
  const dialler = {
    address: "den",
    dial:
      dial ??
      (async () => (world.isReachable ? world.connect() : Promise.reject(new Error("down")))),
  };
  new GuestHandshake(dialler, { name: "Bob", code: codes.guest }, ports, {
    seated: (series) => Object.assign(world, { guest: series }),
    failed: (problem) => Object.assign(world, { problem: problem.message }),
  });
  world.playUntil = async (isDone) => {
    for (let step = 0; step < 400 && !isDone(); step++) {
      for (const series of [world.host, world.guest].filter((it) => it?.duel.isMyTurn())) {
        const { phase, enemy, shotsDue } = series.duel.view();
        series.play(phase === "placing" ? FLEET : { fire: untriedCells(enemy).slice(0, shotsDue) });
      }
      await clock.advance(20);
    }
  };
  world.playToEnd = () => world.playUntil(() => world.host?.verdict && world.guest?.verdict);
  world.playToFirstShot = () => world.playUntil(() => world.guest?.duel.view().phase === "firing");
  return world;
}

function expectSameVerifiedGame({ host, guest }) {
  expect([host.verdict?.word, guest.verdict?.word]).toEqual(["verified", "verified"]);
  expect(recordOf(host.duel.match, host.players)).toEqual(
    recordOf(guest.duel.match, guest.players),
  );
}

describe("a lost connection", () => {
  test("a cut after any one message still ends verified, with nothing done twice", async () => {
    const whole = meet({ codes: { host: "kraken", guest: "kraken" } });
    await whole.playToEnd();
    expect(whole.sent.length).toBeGreaterThan(30);
    for (let cutAfter = 1; cutAfter <= whole.sent.length; cutAfter++) {
      const wire = (_message, _from, number) => (number === cutAfter ? "cut" : undefined);
      const world = meet({ wire, codes: { host: "kraken", guest: "kraken" } });
      await world.playToEnd();
      await world.clock.advance(500);
      expectSameVerifiedGame(world);
      expect([world.host.duel.owesReveal, world.guest.duel.owesReveal]).toEqual([false, false]);
      const secrets = world.sent.filter(({ type }) => ["commit", "dice", "open"].includes(type));
      expect(new Set(secrets.map((it) => it.hash ?? it.secret)).size).toBe(6);
    }
  });

  test("pings keep a quiet game alive, and 15 s of silence is noticed and mended", async () => {
    let isSilent = false;
    const world = meet({ wire: () => (isSilent ? "lose" : undefined) });
    await world.clock.advance(60_100);
    expect(world.sent.filter(({ type }) => type === "hello")).toHaveLength(2);
    isSilent = true;
    await world.clock.advance(14_000);
    expect(world.host.connection).toBe("up");
    await world.clock.advance(1000);
    expect([world.host.connection, world.guest.connection]).toEqual(["down", "down"]);
    isSilent = false;
    await world.clock.advance(13_000);
    await world.playToEnd();
    expectSameVerifiedGame(world);
  });

  test("one side waits as long as it likes, and the other gives up after its patience", async () => {
    const world = meet();
    await world.playToFirstShot();
    giveUpOnStalls(world.guest, world.clock);
    world.isReachable = false;
    world.cut();
    await world.clock.advance(59_000);
    expect(world.guest.verdict).toBeUndefined();
    await world.clock.advance(3_600_000);
    expect(world.guest.verdict).toMatchObject({ word: "abandoned", outcome: { winner: null } });
    expect(world.host.verdict).toBeUndefined();
    expect(world.clock.timers.size).toBe(0);
  });

  test("a peer that says goodbye has abandoned the game", async () => {
    const world = meet();
    await world.playToFirstShot();
    await Promise.all([world.guest.leave(1000), world.clock.advance(10)]);
    expect(world.host.verdict).toMatchObject({ word: "abandoned", what: "left the game" });
  });
});

describe("the handshake", () => {
  test.each([
    [{ host: "kraken", guest: "squid" }, "Wrong code"],
    [{ host: "kraken" }, "asks for a code"],
    [{ guest: "kraken" }, "whether there is one"],
  ])("codes %j do not meet", async (codes, message) => {
    const world = meet({ codes });
    await world.clock.advance(100);
    expect(world.problem).toMatch(message);
    expect([world.host, world.turnedAway]).toEqual([undefined, "code"]);
    expect(world.sent.filter(({ type }) => type === "proof").map(({ from }) => from)).toEqual([
      "guest",
    ]);
  });

  test.each([
    ["guest", "hello", { version: 2 }, "den speaks protocol version 1"],
    ["host", "hello", { version: 2 }, "den speaks protocol version 2, and this Parlor speaks 1"],
    ["host", "hello", { rules: { ...SETUP, fleet: [9] } }, "rules that cannot be played"],
    ["host", "hello", { type: "220 mail" }, "is not a Battleship host"],
    ["host", "proof", { mac: "0".repeat(64) }, "could not prove that it knows the code"],
  ])("a %s %s with %j is explained", async (sender, type, changes, explanation) => {
    const wire = (message, from) =>
      from === sender && message.type === type && Object.assign(message, changes);
    const world = meet({ wire });
    await world.clock.advance(100);
    expect(world.problem).toMatch(explanation);
  });

  test("a guest gives up after 10 s, and mentions firewalls", async () => {
    const signals = [];
    const world = meet({ dial: (signal) => new Promise(() => signals.push(signal)) });
    await world.clock.advance(9999);
    expect(world.problem).toBeUndefined();
    await world.clock.advance(1);
    expect(world.problem).toMatch(/after 10 seconds.*firewall/);
    expect([signals[0].aborted, world.clock.timers.size]).toEqual([true, 0]);
  });

  test("a silent caller is dropped after 10 s", async () => {
    const world = meet();
    await world.clock.advance(100);
    let isClosed = false;
    world.connect().listen({
      closed: () => {
        isClosed = true;
      },
    });
    await world.clock.advance(9999);
    expect(isClosed).toBe(false);
    await world.clock.advance(10);
    expect([isClosed, world.host.connection]).toEqual([true, "up"]);
  });
});

describe("the end of a game", () => {
  function withholdReveal(message, from) {
    if (from === "guest" && message.type === "reveal")
      Object.assign(message, { type: "chat", text: "no" });
  }

  test("a peer that stays but does not reveal is unverified after 10 s, and has not won", async () => {
    const world = meet({ wire: withholdReveal });
    await world.playUntil(() => world.host?.awaitsReveal);
    await world.clock.advance(9900);
    expect(world.host.verdict).toBeUndefined();
    await world.clock.advance(200);
    expect(world.host.verdict).toMatchObject({ word: "unverified", outcome: { winner: 0 } });
  });

  test("a peer that keeps dropping the line cannot put off the verdict for ever", async () => {
    const world = meet({ wire: withholdReveal });
    await world.playUntil(() => world.host?.awaitsReveal);
    const verdicts = [];
    for (let drop = 0; drop < 5; drop++) {
      world.cut();
      await world.clock.advance(6000);
      verdicts.push(world.host.verdict?.word);
    }
    expect(verdicts).toEqual([undefined, undefined, undefined, undefined, "unverified"]);
  });

  test("a player who has resigned does not win when the other never reveals", async () => {
    const world = meet({ wire: withholdReveal });
    await world.playUntil(() => world.host?.duel.view().phase === "firing");
    world.host.resign();
    await world.clock.advance(11_000);
    expect(world.host.verdict).toMatchObject({ word: "unverified", outcome: { winner: null } });
  });

  test("a peer that is cut off just before its reveal is waited for, not blamed", async () => {
    let silentUntil = 0;
    const world = meet({
      wire({ type }) {
        if (type === "reveal") silentUntil ||= world.clock.now() + 20_000;
        return world.clock.now() < silentUntil ? "lose" : undefined;
      },
    });
    await world.playUntil(() => silentUntil);
    await world.clock.advance(40_000);
    expectSameVerifiedGame(world);
  });

  test.each([
    [
      "while the other fires",
      (firer, waiter) => [firer.play(parseMove("E5")), waiter.resign()],
      "firer",
    ],
    ["just after firing", (firer) => [firer.play(parseMove("E5")), firer.resign()], "waiter"],
    ["together", (firer, waiter) => [firer.resign(), waiter.resign()], "nobody"],
  ])("resigning %s leaves both sides with one record", async (_, act, winner) => {
    const world = meet();
    await world.playToFirstShot();
    const [firer, waiter] = [world.host, world.guest].sort((a) => (a.duel.isMyTurn() ? -1 : 1));
    expect(act(firer, waiter)).toEqual([undefined, undefined]);
    await world.clock.advance(100);
    expectSameVerifiedGame(world);
    const seats = { firer: firer.duel.seat, waiter: waiter.duel.seat, nobody: null };
    expect(firer.duel.match.ending.winner).toBe(seats[winner]);
  });

  test("a rematch needs both sides, and has a new seed", async () => {
    const world = meet({ setup: { ...SETUP, salvo: true } });
    await world.playToEnd();
    const first = world.host.duel;
    world.guest.offerRematch();
    await world.clock.advance(100);
    expect(world.host.duel).toBe(first);
    expect(world.host.remarks.at(-1).text).toBe("Bob would like a rematch.");
    world.host.offerRematch();
    await world.playToEnd();
    expectSameVerifiedGame(world);
    expect(world.host.duel.match.seed).not.toBe(first.match.seed);
  });
});

test("a flood of chat is cut short, and only the latest is kept", async () => {
  const world = meet();
  await world.clock.advance(100);
  for (let round = 1; round <= 4; round++) {
    for (let line = 0; line < 100; line++) world.guest.chat(`line ${line}`);
    await world.clock.advance(11_000);
    expect(world.host.remarks.at(-1)).toEqual({
      number: 20 * round,
      speaker: "Bob",
      text: "line 19",
    });
  }
  expect(world.host.remarks).toHaveLength(50);
});

test("whatever a peer puts in a field, nothing throws and an honest side is never blamed", async () => {
  const deep = JSON.parse(`${"[".repeat(1500)}${"]".repeat(1500)}`);
  const change = fc.tuple(fc.nat(20), fc.nat(), fc.oneof(fc.jsonValue(), fc.constant(deep)));
  const verdicts = new Set();
  const property = fc.asyncProperty(change, async ([number, field, value]) => {
    let sent = 0;
    const world = meet({
      wire(message, from) {
        const keys = Object.keys(message);
        if (from === "guest" && sent++ === number) message[keys[field % keys.length]] = value;
      },
    });
    await world.playToEnd();
    verdicts.add(world.host?.verdict?.word);
    expect(world.guest?.verdict?.word).not.toBe("cheated");
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(verdicts).toContain("verified");
});

describe("plain mode gives up on a peer that only pings", () => {
  /** The guest's messages of one type turn into chat, so its link stays sound. */
  const without = (type) => (message, from) => {
    if (from === "guest" && message.type === type)
      Object.assign(message, { type: "chat", text: "hm" });
  };

  test.each([
    ["commit", 300, "did nothing for 5 minutes"],
    ["dice", 60, "did not answer within 60 seconds"],
    ["open", 60, "did not answer within 60 seconds"],
    ["answer", 60, "did not answer within 60 seconds"],
    ["fire", 300, "did nothing for 5 minutes"],
  ])("and sends no %s, after %i s", async (type, seconds, what) => {
    // Once it has withheld that, it says nothing more but pings.
    let isMute = false;
    const world = meet({
      wire(message, from) {
        isMute ||= from === "guest" && message.type === type;
        if (isMute && from === "guest" && message.n) without(message.type)(message, from);
      },
    });
    await world.playUntil(() => isMute);
    giveUpOnStalls(world.host, world.clock);
    await world.clock.advance(seconds * 1000 - 1000);
    expect([world.host.connection, world.host.verdict]).toEqual(["up", undefined]);
    await world.clock.advance(2000);
    expect(world.host.verdict).toMatchObject({ word: "abandoned", what });
  });

  test("and never agrees to a rematch", async () => {
    const world = meet();
    await world.playToEnd();
    giveUpOnStalls(world.host, world.clock);
    world.host.offerRematch();
    await world.clock.advance(301_000);
    expect([world.host.connection, world.host.verdict.word]).toEqual(["closed", "verified"]);
  });

  test("but not on its own player, nor on one who is chatting", async () => {
    const world = meet();
    await world.playToFirstShot();
    await world.clock.advance(100);
    for (const side of [world.host, world.guest]) giveUpOnStalls(side, world.clock);
    const thinker = [world.host, world.guest].find(({ duel }) => duel.isMyTurn());
    for (let time = 0; time < 3; time++) {
      thinker.chat("one moment");
      await world.clock.advance(240_000);
    }
    await world.playToEnd();
    expectSameVerifiedGame(world);
  });
});

test("the other player hears of the coach once, even through a flood of chat", async () => {
  const world = meet();
  await world.playToFirstShot();
  for (let line = 0; line < 30; line++) world.guest.chat("spam");
  const table = new NetworkTable(world.guest);
  table.markAssisted();
  table.markAssisted();
  await world.clock.advance(100);
  const news = ({ remarks }) => remarks.flatMap(({ speaker, text }) => (speaker ? [] : text));
  expect(news(world.host)).toEqual(["Bob has turned on the coach."]);
  expect(news(world.guest)).toEqual(["Ada has been told that you are using the coach."]);
  // An older Parlor reads only these fields.
  expect(world.sent.at(-1)).toMatchObject({ type: "chat", text: "(has turned on the coach)" });
});
