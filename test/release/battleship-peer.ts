// One end of a network game, host or guest, written from docs/battleship-protocol.md. It goes a
// message at a time, so anything that Parlor sends out of its released shape or order fails.

import { createHmac } from "node:crypto";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect } from "vitest";
import { fresh, guestStarts, hash } from "../support/battleship-peer.ts";
import { dial, serve } from "../support/battleship-proxy.ts";
import { start, tempFolder } from "../support/command.ts";

const BYTES = expect.stringMatching(/^[0-9a-f]{64}$/);
const NAMES = { host: "Ada", guest: "Bob" };
export const FLEETS = { parlor: "C1 h,E4 h", peer: "A1 h,C1 h" };
export const RULES = {
  width: 5,
  height: 5,
  fleet: [3, 2],
  salvo: false,
  noTouch: false,
  solo: false,
};

export function wire(socket) {
  const lines = createInterface(socket)
    .on("error", () => {})
    [Symbol.asyncIterator]();
  return {
    write: (message) => socket.write(`${JSON.stringify(message)}\n`),
    /** Undefined at the close. A ping may come at any time, so it is passed over unless wanted. */
    async read(wanted) {
      for (;;) {
        const { done, value } = await lines.next();
        if (done) return undefined;
        const message = JSON.parse(value);
        if (message.type !== "ping" || wanted === "ping") return message;
      }
    },
    async hear(expected) {
      const message = await this.read(expected.type);
      expect(message).toMatchObject(expected);
      return message;
    },
  };
}

/** Starts Parlor in `role`, and gives it with the other end of its connection. */
export async function connect(role, flags = [], rules = RULES) {
  const record = path.join(tempFolder(), "game.json");
  const shared = ["--name", NAMES[role], "--plain", "--ascii", "--record", record, ...flags];
  if (role === "guest") {
    let accept = (_socket) => {};
    const accepted = new Promise((resolve) => {
      accept = resolve;
    });
    const parlor = start(["battleship", "join", `127.0.0.1:${await serve(accept)}`, ...shared]);
    return { parlor, record, line: wire(await accepted) };
  }
  const parlor = start([
    ...["battleship", "host", "--port", "0", "--bind", "127.0.0.1", ...shared],
    ...["--size", `${rules.width}x${rules.height}`, "--fleet", rules.fleet.join()],
    ...(rules.salvo ? ["--salvo"] : []),
    ...(rules.noTouch ? ["--no-touch"] : []),
  ]);
  await parlor.waitFor(/port \d+\D/);
  const port = Number(/port (\d+)/.exec(parlor.stdout)[1]);
  return { parlor, record, port, line: wire(dial(port)) };
}

/** Shakes hands with Parlor, which has `role`. */
export async function meet(role, { code = undefined, rules = RULES } = {}) {
  const connection = await connect(role, code ? ["--code", code] : [], rules);
  const { parlor, line } = connection;
  const ours = role === "host" ? "guest" : "host";
  const hostFirst = (theirs, own) => (role === "host" ? [theirs, own] : [own, theirs]);
  const terms = [rules.width, rules.height, rules.fleet, rules.salvo, rules.noTouch].map(String);
  const hello = (who, nonce, token) => ({
    ...{ type: "hello", version: 1, name: NAMES[who], nonce },
    ...(who === "host" ? { rules } : { token }),
  });
  const proof = (who) => {
    const proved = JSON.stringify(["code", who, gameId]);
    const mac = code ? createHmac("sha256", code).update(proved).digest("hex") : null;
    return { type: "proof", mac, received: 0 };
  };
  /** The guest speaks first. */
  async function exchange(own, theirs) {
    if (ours === "guest") line.write(own);
    const heard = await line.hear(theirs);
    if (ours === "host") line.write(own);
    return heard;
  }

  const nonce = fresh();
  const greeting = await exchange(hello(ours, nonce, fresh()), hello(role, BYTES, BYTES));
  let gameId = hash("game", ...terms, ...hostFirst(greeting.nonce, nonce));
  await exchange(proof(ours), proof(role));

  let [sent, received, turn] = [0, 0, 0];
  let [salt, commitment] = ["", ""];
  const send = (letter) => line.write({ ...letter, n: ++sent });
  const hear = (letter) => line.hear({ ...letter, n: ++received });

  return {
    ...connection,
    send,
    hear,
    hostFirst,
    /** Places both fleets and rolls. Gives the seed, and whether Parlor starts. */
    async begin() {
      const secret = fresh();
      [salt, turn] = [fresh(), 0];
      parlor.send(`${FLEETS.parlor.replace(",", "\n")}\n`);
      commitment = (await hear({ type: "commit", hash: BYTES })).hash;
      send({ type: "commit", hash: hash("fleet", gameId, ours, FLEETS.peer, salt) });
      const dice = await hear({ type: "dice", hash: BYTES });
      send({ type: "dice", hash: hash("dice", gameId, ours, secret) });
      const opened = await hear({ type: "open", secret: BYTES });
      expect(dice.hash).toBe(hash("dice", gameId, role, opened.secret));
      send({ type: "open", secret });
      const seed = hash("seed", gameId, ...hostFirst(opened.secret, secret));
      return { seed, parlorStarts: guestStarts(seed) === (role === "guest") };
    },
    async parlorFires(cells, ...results) {
      parlor.send(`${cells}\n`);
      await hear({ type: "fire", turn: ++turn, cells });
      send({ type: "answer", turn, results });
    },
    async peerFires(cells, ...results) {
      send({ type: "fire", turn: ++turn, cells });
      expect((await hear({ type: "answer", turn })).results).toEqual(results);
    },
    async reveal() {
      const shown = await hear({ type: "reveal", fleet: FLEETS.parlor, salt: BYTES });
      expect(commitment).toBe(hash("fleet", gameId, role, shown.fleet, shown.salt));
      send({ type: "reveal", fleet: FLEETS.peer, salt });
      send({ type: "seen" });
      await hear({ type: "seen" });
    },
    async rematch() {
      const own = fresh();
      parlor.send("y\n");
      const theirs = await hear({ type: "rematch", nonce: BYTES });
      send({ type: "rematch", nonce: own });
      gameId = hash("game", ...terms, ...hostFirst(theirs.nonce, own));
    },
    /** Ends Parlor's input, on which it leaves. */
    async part() {
      parlor.child.stdin.end();
      await line.hear({ type: "bye" });
      line.write({ type: "bye" });
      expect((await parlor.exited).status).toBe(0);
    },
  };
}
