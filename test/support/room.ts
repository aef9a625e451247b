// A room with no socket, no disk and no real clock, and clients that speak its protocol by hand.

import * as v from "valibot";
import { expect, onTestFinished } from "vitest";
import { Problem } from "../../src/engine/problem.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { newsSchema } from "../../src/net/room/news.ts";
import { Room } from "../../src/net/room/server/room.ts";
import { wirePair } from "../../src/net/room/wire-pair.ts";
import { settle } from "./settle.ts";
import { FakeClock } from "./stage.ts";

export { settle };

export const tokenOf = (name) => Buffer.from(name).toString("hex").padEnd(22, "_").slice(0, 128);

/** `files` maps paths to text. While `failure` is set, every change throws it. */
export function memoryRoomStore(files = new Map()) {
  const change = (action) => {
    if (store.failure) throw store.failure;
    action();
  };
  const store = {
    failure: undefined,
    list(folder) {
      const paths = [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(paths.map((path) => path.slice(folder.length + 1).split("/")[0]))];
    },
    read: (path) => files.get(path),
    write: (path, text) => change(() => files.set(path, text)),
    appendLine: (path, line) => change(() => files.set(path, `${files.get(path) ?? ""}${line}\n`)),
    readLines: (path) => (files.get(path) ?? "").split("\n").filter(Boolean),
    remove: (path) => change(() => files.delete(path)),
  };
  return store;
}

/** Every game that can be played in a room, by name. */
export async function realGames() {
  const { loadRoomEntries } = await import("../../src/app/room/entries.ts");
  return new Map([...(await loadRoomEntries())].map(([name, { entry }]) => [name, entry.game]));
}

/** A client that holds each message to the protocol, and keeps them all in `news`. */
class RawClient {
  news = [];
  isClosed = false;
  #refs = 0;
  #waiting = new Map();

  constructor(wire) {
    this.wire = wire;
    wire.listen({
      received: (message) => {
        const news = v.parse(newsSchema, JSON.parse(message));
        this.news.push(news);
        this.#waiting.get(news.ref)?.(news);
      },
      closed: () => {
        this.isClosed = true;
        for (const answer of this.#waiting.values()) answer(this.last("bye"));
      },
    });
  }

  /** A string is sent as it is. */
  send(request) {
    this.wire.send(typeof request === "string" ? request : JSON.stringify(request));
  }

  /** Gives the `done`, `refused` or `bye`, once others too have heard what it caused. */
  async ask(request) {
    if (this.isClosed) return this.last("bye");
    const ref = ++this.#refs;
    const answer = await new Promise((resolve) => {
      this.#waiting.set(ref, resolve);
      this.send({ ...request, ref });
    });
    await settle();
    return answer;
  }

  /** Fails the test unless it is done. */
  async do(request) {
    expect(await this.ask(request)).toEqual({ type: "done", ref: expect.any(Number) });
  }

  hello(fields) {
    return this.ask({ type: "hello", version: 1, ...fields });
  }

  all(type) {
    return this.news.filter((news) => news.type === type);
  }

  last(type) {
    return this.news.findLast((news) => news.type === type);
  }

  async cut() {
    this.wire.close();
    await settle();
  }
}

/**
 * `games` is a map of `RoomGame`s, and all the real ones if it is left out. Share `files` to share
 * data, and give a stage's `clock` to share its time. A fault in the room fails the test, unless
 * it `allowsFaults`. The room drops a client that is silent for 90 seconds, so pass a long time
 * with `wait`, which pings for the raw clients.
 */
export async function openRoom({
  games,
  code,
  hasChat = true,
  files = new Map(),
  clock = new FakeClock(),
  date = "2031-04-09T12:00Z",
  seed = "room",
  allowsFaults = false,
  ...hostParts
} = {}) {
  games ??= await realGames();
  const random = seededRandom(seed);
  const logs = [];
  const clients = [];
  const host = {
    games,
    clock,
    store: memoryRoomStore(files),
    async askBot({ game, bot, view, seed }) {
      const { bots, rules } = games.get(game).rulebook;
      const briefing = await games.get(game).briefing?.();
      const choose = bots.find(({ name }) => name === bot).create(briefing);
      const seen = v.parse(games.get(game).viewSchema, JSON.parse(JSON.stringify(view)));
      return rules.formatMove(choose(seen, seededRandom(seed)));
    },
    date: () => new Date(new Date(date).getTime() + clock.now()),
    secureBytes: (length) => Uint8Array.from({ length }, () => random.below(256)),
    log: (line) => logs.push(line),
    ...hostParts,
  };
  /** The clients' ends. */
  const wires = [];
  const dial = (arrival) => {
    const [near, far] = wirePair();
    wires.push(near);
    opened.room.accept(far, { address: "192.0.2.1", ...arrival });
    return near;
  };

  const opened = {
    room: Room.open(host, { code, hasChat }),
    host,
    clock,
    files,
    logs,
    dial,

    /** For a `RoomClient` or a visit. While `isBlocked`, it cannot be reached. */
    door({ arrival, ...fields } = {}) {
      const own = [];
      const door = {
        address: "room.test",
        isBlocked: false,
        async dial() {
          if (door.isBlocked) throw new Problem("Cannot reach the room.");
          own.push(dial(arrival));
          return own.at(-1);
        },
        async cut() {
          for (const wire of own.splice(0)) wire.close();
          await settle();
        },
        ...fields,
      };
      return door;
    },

    connect(arrival) {
      clients.push(new RawClient(dial(arrival)));
      return clients.at(-1);
    },

    /** The same name is the same player, unless `token` says otherwise. */
    async enter(name, { arrival, ...hello } = {}) {
      const client = opened.connect(arrival);
      await client.do({ type: "hello", version: 1, name, token: tokenOf(name), code, ...hello });
      return client;
    },

    async wait(ms) {
      for (let left = ms; left > 0; left -= 60_000) {
        for (const client of clients) client.send({ type: "ping" });
        await clock.advance(Math.min(left, 60_000));
      }
    },

    /** As after SIGKILL: the old room gets no chance to store or say anything. */
    async restart(options = {}) {
      const stored = new Map(files);
      for (const wire of wires.splice(0)) wire.close();
      opened.room.close();
      await settle();
      files.clear();
      for (const [path, text] of stored) files.set(path, text);
      code = "code" in options ? options.code : code;
      opened.room = Room.open(host, { code, hasChat });
    },
  };
  onTestFinished(() => {
    opened.room.close();
    if (!allowsFaults) expect(logs.filter((line) => /\bfault\b/i.test(line))).toEqual([]);
  });
  return opened;
}
