// Two games small enough to work out by hand, for tests of the engine.

import * as v from "valibot";
import { Refused } from "../../src/engine/rules.ts";

const numbers = {
  parseMove: (text) => (/^\d$/.test(text) ? Number(text) : new Refused("A move is one digit.")),
  formatMove: String,
};

const scoring = { unit: "points", better: "higher", score: () => null, category: () => "toy" };

/** Two seats take 1 to `most` sticks in turn, and whoever takes the last wins. */
export function sticks(version, most, previous) {
  return {
    name: "sticks",
    version,
    previous,
    setupSchema: v.number(),
    scoring,
    bots: [{ name: "one", summary: "takes one", create: () => () => 1 }],
    rules: {
      ...numbers,
      seats: () => 2,
      start: (left) => ({ state: { left, turn: 0 }, events: [] }),
      toMove: ({ turn }) => turn,
      play(state, taken) {
        if (taken < 1 || taken > Math.min(most, state.left)) return new Refused("Too many.");
        Object.assign(state, { left: state.left - taken, turn: 1 - state.turn });
        return [taken];
      },
      view: ({ left }) => left,
      outcome: ({ left, turn }) =>
        left === 0 ? { winner: 1 - turn, reason: "took the last" } : undefined,
    },
  };
}

/** All bid 1 to 9 at once, and the lowest bidders are out. Those who go out together share a place. */
export const bidding = {
  name: "bidding",
  version: 1,
  setupSchema: v.number(),
  scoring,
  bots: [],
  rules: {
    ...numbers,
    seats: (seats) => seats,
    start: (seats) => ({ state: { places: Array(seats).fill(0) }, events: [] }),
    movers: ({ places }) => [...places.keys()].filter((seat) => places[seat] === 0),
    check: (_state, _seat, bid) => (bid === 0 ? new Refused("Bid something.") : undefined),
    playJoint(state, bids) {
      const out = [...bids.keys()].filter((seat) => bids.get(seat) === Math.min(...bids.values()));
      for (const seat of out) state.places[seat] = bids.size - out.length + 1;
      return [[...bids]];
    },
    view: ({ places }) => [...places],
    outcome({ places }) {
      if (places.filter((place) => place === 0).length > 1) return undefined;
      const winner = places.includes(0) ? places.indexOf(0) : null;
      return { winner, reason: "outbid", places: places.map((place) => place || 1) };
    },
  },
};
