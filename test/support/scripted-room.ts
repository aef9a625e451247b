// A client whose room is the test itself, which says exactly what it hears and when.

import { onTestFinished } from "vitest";
import { Problem } from "../../src/engine/problem.ts";
import { RoomClient } from "../../src/net/room/client/room-client.ts";
import { Lifetime } from "../../src/ui/lifetime.ts";
import { settle } from "./settle.ts";
import { FakeClock } from "./stage.ts";

export { settle };

export const tableNews = (phase, more = {}) => ({
  type: "table",
  seat: 0,
  table: {
    ...{ id: 1, game: "sticks", description: "", host: "Ada", phase },
    ...{ seats: 2, freeSeats: 0, sitters: [], watchers: 0, ...more },
  },
});

/** `room.sent` is what the latest connection has sent. While `room.isDown`, none can be made. */
export function scriptedRoom(address = "room.test:7450") {
  let listener = { received(_message) {}, closed() {} };
  const room = {
    isDown: false,
    dials: 0,
    isOpen: false,
    sent: [],
    tell(...news) {
      for (const each of news) {
        listener.received(typeof each === "string" ? each : JSON.stringify(each));
      }
    },
    last: (type) => room.sent.findLast((request) => request.type === type),
    done: (type) => room.tell({ type: "done", ref: room.last(type).ref }),
    refuse: (type, cause, reason = "No.") =>
      room.tell({ type: "refused", ref: room.last(type).ref, cause, reason }),
    /** Answers the latest hello, with `state` in between. */
    welcome(...state) {
      const name = room.last("hello").name ?? "Ada";
      room.tell({ type: "welcome", version: 1, name, isGuest: false, games: [] }, ...state);
      room.done("hello");
    },
    cut: () => listener.closed(),
    door: {
      address,
      async dial() {
        room.dials++;
        if (room.isDown) throw new Problem("Nobody is there.");
        Object.assign(room, { sent: [], isOpen: true });
        return {
          backlog: 0,
          send: (message) => room.sent.push(JSON.parse(message)),
          listen: (given) => (listener = given),
          close: () => (room.isOpen = false),
        };
      },
    },
  };
  return room;
}

export async function admit(room, client, introduction = {}, state = []) {
  const entering = client.enter(introduction);
  await settle();
  room.welcome(...state);
  await entering;
}

/** A fault under the client's lifetime fails the test. */
export function scriptedClient(options = {}) {
  const [room, clock] = [scriptedRoom(), new FakeClock()];
  const lifetime = new Lifetime(clock);
  onTestFinished(async () => {
    lifetime.end({ why: "left" });
    const ending = await lifetime.ended;
    if (ending.why === "fault") throw ending.error;
  });
  const client = new RoomClient({ door: room.door, lifetime, ...options });
  /** Cuts the connection, and welcomes the client back. */
  const cutAndReturn = async (...state) => {
    room.cut();
    await clock.advance(200);
    room.welcome(...state);
    await settle();
  };
  return { room, clock, lifetime, client, cutAndReturn };
}
