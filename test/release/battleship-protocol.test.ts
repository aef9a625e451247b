import { describe, expect, test } from "vitest";
import { fresh } from "../support/battleship-peer.ts";
import { dial } from "../support/battleship-proxy.ts";
import { readJson, scoresIn } from "../support/data.ts";
import { connect, FLEETS, meet, RULES, wire } from "./battleship-peer.ts";

const [MISS, HIT] = [{ result: "miss" }, { result: "hit" }];
const sunk = (ship) => ({ result: "sunk", ship });

describe.each(["host", "guest"])("Parlor as the %s", (role) => {
  const peerSeat = role === "host" ? 1 : 0;

  test("plays a whole game with a code and chat, then a rematch", async () => {
    const peer = await meet(role, { code: "kraken" });
    peer.parlor.send("say ahoy there\n");
    await peer.hear({ type: "chat", text: "ahoy there" });
    peer.send({ type: "chat", text: "good luck", unknownField: true });
    const { seed, parlorStarts } = await peer.begin();
    const opening = parlorStarts ? [] : ["B5"];
    for (const cell of opening) await peer.peerFires(cell, MISS);
    await peer.parlorFires("A1", HIT);
    await peer.peerFires("E4", HIT);
    await peer.parlorFires("A2", HIT);
    await peer.peerFires("E5", sunk("destroyer"));
    await peer.parlorFires("A3", sunk("cruiser"));
    await peer.peerFires("A1", MISS);
    await peer.parlorFires("C1", HIT);
    await peer.peerFires("C2", HIT);
    await peer.parlorFires("C2", sunk("destroyer"));
    await peer.reveal();
    await peer.parlor.waitFor(/good luck[\s\S]*verified[\s\S]*^VICTORY!$/m);
    const fleets = peer.hostFirst(FLEETS.parlor, FLEETS.peer);
    expect(readJson(peer.record)).toMatchObject({
      ...{
        game: "battleship",
        setup: RULES,
        seed,
        players: ["Ada", "Bob"].map((name) => ({ kind: "peer", name })),
      },
      moves: [...fleets, ...opening, "A1;E4;A2;E5;A3;A1;C1;C2;C2"].join(";"),
    });

    await peer.rematch();
    if (!(await peer.begin()).parlorStarts) await peer.peerFires("C1", HIT);
    await peer.parlorFires("B1", MISS);
    peer.send({ type: "resign" });
    await peer.reveal();
    await peer.part();
    expect(await scoresIn(peer.parlor.home)).toMatchObject([
      { won: true, score: 5 },
      { won: true, score: null },
    ]);
  });

  test("loses a game of salvo with no touching", async () => {
    const rules = { ...RULES, width: 6, salvo: true, noTouch: true };
    const peer = await meet(role, { rules });
    if ((await peer.begin()).parlorStarts) await peer.parlorFires("A6,B6", MISS, MISS);
    await peer.peerFires("E4,E5", HIT, sunk("destroyer"));
    await peer.parlorFires("A1", HIT);
    await peer.peerFires("A1,C1", MISS, HIT);
    await peer.parlorFires("C6", MISS);
    await peer.peerFires("C2,C3", HIT, sunk("cruiser"));
    await peer.reveal();
    await peer.parlor.waitFor(/verified[\s\S]*^DEFEAT!$/m);
    await peer.part();
    expect(readJson(peer.record).setup).toMatchObject(rules);
  });

  test.each([
    ["resigns", false, { winner: peerSeat }],
    ["resigns as the peer does", true, { winner: null, reason: "both resigned" }],
  ])("%s", async (_name, isCrossed, ending) => {
    const peer = await meet(role);
    if (!(await peer.begin()).parlorStarts) await peer.peerFires("A1", MISS);
    peer.parlor.send("resign\n");
    await peer.hear({ type: "resign" });
    if (isCrossed) peer.send({ type: "resign" });
    await peer.reveal();
    await peer.part();
    expect(readJson(peer.record).ending).toMatchObject(ending);
  });
});

test("each side pings with its count of letters, and answers bye with bye", async () => {
  async function pingAndLeave(role) {
    const { line, send, parlor } = await meet(role);
    line.write({ type: "ping", received: 0 });
    send({ type: "chat", text: "one" });
    send({ type: "chat", text: "two" });
    expect(await line.hear({ type: "ping", received: 2 })).not.toHaveProperty("n");
    line.write({ type: "bye" });
    expect(await line.hear({ type: "bye" })).not.toHaveProperty("n");
    expect(await line.read()).toBeUndefined();
    await parlor.waitFor("abandoned");
  }
  await Promise.all(["host", "guest"].map(pingAndLeave));
});

describe("refusals", () => {
  const hello = (version) => ({
    type: "hello",
    version,
    name: "Eve",
    nonce: fresh(),
    token: fresh(),
  });

  async function expectRefusal(line, reason) {
    await line.hear({ type: "refuse", reason, version: 1 });
    expect(await line.read()).toBeUndefined();
  }

  test("the host refuses an unknown version, and a missing code", async () => {
    const { line, port } = await connect("host", ["--code", "kraken"]);
    line.write(hello(99));
    await expectRefusal(line, "version");
    const second = wire(dial(port));
    second.write(hello(1));
    await second.hear({ type: "hello" });
    second.write({ type: "proof", mac: null, received: 0 });
    await expectRefusal(second, "code");
  });

  test("the host refuses a second guest", async () => {
    const line = wire(dial((await meet("host")).port));
    line.write(hello(1));
    await expectRefusal(line, "busy");
  });

  test.each([
    ["version", /version/],
    ["code", /code/],
    ["busy", /already|busy/],
  ])("the guest understands %s, and exits with 1", async (reason, explanation) => {
    const { line, parlor } = await connect("guest");
    await line.hear({ type: "hello", version: 1 });
    line.write({ type: "refuse", reason, version: 1 });
    expect(await parlor.exited).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(explanation),
    });
  });
});
