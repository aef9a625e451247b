// A Battleship guest written from docs/battleship-protocol.md alone, which can be told to cheat.
// It shares no code with the product, so an honest game with it also checks that page.

import { createHash, createHmac, randomBytes } from "node:crypto";
import { createInterface } from "node:readline";
import { dial } from "./battleship-proxy.ts";

export const fresh = () => randomBytes(32).toString("hex");
export const hash = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex");
const NAMES = { 3: "cruiser", 2: "destroyer" };

export function guestStarts(seed) {
  const digest = createHash("sha256").update(seed).digest();
  let [s0, s1] = [digest.readBigUInt64BE(0), digest.readBigUInt64BE(8)];
  const rotate = (word, bits) => BigInt.asUintN(64, (word << bits) | (word >> (64n - bits)));
  function roll() {
    const draw = BigInt.asUintN(32, s0 + s1) ^ 0x80000000n;
    const mixed = s0 ^ s1;
    s0 = BigInt.asUintN(64, rotate(s0, 24n) ^ mixed ^ (mixed << 16n));
    s1 = rotate(mixed, 37n);
    return draw >= 4294967292n ? roll() : (draw % 6n) + 1n;
  }
  for (;;) {
    const [host, guest] = [roll(), roll()];
    if (host !== guest) return guest > host;
  }
}

/**
 * Joins a game with the fleet 3,2. `fleet` lies across; `shots` are fired in order.
 * `alter(numbered, peer)` sees each numbered message before it goes, and may return a list to send instead.
 */
export function scriptedGuest(port, options = {}) {
  const {
    name = "Mallory",
    code,
    fleet = "A1 h,C1 h",
    shots = [],
    alter = () => undefined,
  } = options;
  const socket = dial(port);
  const [nonce, salt, secret] = [fresh(), fresh(), fresh()];
  const targets = [...shots];
  const ships = fleet.split(",").map((place, index) => {
    const length = 3 - index;
    const first = Number.parseInt(place.slice(1), 10);
    return {
      name: NAMES[length],
      left: new Set(Array.from({ length }, (_, part) => place[0] + (first + part))),
    };
  });
  let [sent, received, turn] = [0, 0, 1];
  let gameId = "";

  const write = (message) => socket.write(`${JSON.stringify(message)}\n`);
  const peer = {
    socket,
    heard: [],
    send(numbered) {
      for (const each of alter(numbered, peer) ?? [numbered]) write({ ...each, n: ++sent });
    },
  };
  const fire = () =>
    targets.length > 0 && peer.send({ type: "fire", turn, cells: targets.shift() });

  function answerTo(cell) {
    const ship = ships.find(({ left }) => left.delete(cell));
    if (!ship) return { result: "miss" };
    return ship.left.size > 0 ? { result: "hit" } : { result: "sunk", ship: ship.name };
  }

  const handlers = {
    hello({ rules, nonce: hostNonce }) {
      const { width, height, salvo, noTouch } = rules;
      const terms = [width, height, rules.fleet.join(), salvo, noTouch].map(String);
      gameId = hash("game", ...terms, hostNonce, nonce);
      const proved = JSON.stringify(["code", "guest", gameId]);
      const mac = code ? createHmac("sha256", code).update(proved).digest("hex") : null;
      write({ type: "proof", mac, received: 0 });
    },
    commit() {
      peer.send({ type: "commit", hash: hash("fleet", gameId, "guest", fleet, salt) });
      peer.send({ type: "dice", hash: hash("dice", gameId, "guest", secret) });
    },
    dice: () => peer.send({ type: "open", secret }),
    open: (host) => guestStarts(hash("seed", gameId, host.secret, secret)) && fire(),
    fire({ cells }) {
      peer.send({ type: "answer", turn: turn++, results: [answerTo(cells)] });
      if (ships.some(({ left }) => left.size > 0)) fire();
    },
    answer: () => turn++,
    reveal() {
      peer.send({ type: "reveal", fleet, salt });
      peer.send({ type: "seen" });
    },
    ping: () => write({ type: "ping", received }),
    bye: () => write({ type: "bye" }),
  };

  createInterface(socket)
    .on("error", () => {})
    .on("line", (line) => {
      const message = JSON.parse(line);
      peer.heard.push(message);
      received = message.n ?? received;
      handlers[message.type]?.(message);
    });
  write({ type: "hello", version: 1, name, nonce, token: fresh() });
  return peer;
}
