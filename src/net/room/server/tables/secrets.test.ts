// Nobody is sent what they may not know. Where it can be done, two rooms that differ only in a
// secret are played alike, and whoever may not know it must hear exactly the same from both.

import fc from "fast-check";
import { expect, test } from "vitest";
import { openRoom } from "../../../../../test/support/room.ts";
import {
  countDown,
  moveFor,
  steer,
  tableOf,
  wordsOf,
} from "../../../../../test/support/room-tables.ts";
import { Match } from "../../../../engine/match.ts";
import { seededRandom } from "../../../../engine/random.ts";

const RUNS = { numRuns: 12, seed: 18 };
const NAMES = ["Ada", "Bob", "Wes", "Oz"];

/** Ada and Bob play, Wes runs the table and watches, and Oz stays in the lobby. */
async function world(game, options, room) {
  const opened = await openRoom(room);
  const connections = Object.fromEntries(NAMES.map((name) => [name, []]));
  const now = (name) => connections[name].at(-1);
  const enter = async (name) => connections[name].push(await opened.enter(name));
  for (const name of NAMES) await enter(name);
  await now("Wes").do({ type: "open", game, seats: 2, options, sit: false });
  for (const name of ["Ada", "Bob"]) await now(name).do({ type: "sit", table: 1 });
  await countDown(opened, now("Wes"));
  return {
    opened,
    now,
    heard: (name) => connections[name].flatMap(({ news }) => news),
    isOver: () => tableOf(now("Wes")).phase === "over",
    async mishap(random) {
      const roll = random.below(12);
      if (roll === 0 && game !== "snakepit") {
        await opened.restart();
        for (const name of NAMES) await enter(name);
        await countDown(opened, now("Wes"));
      } else if (roll === 1) {
        const name = random.pick(NAMES);
        await now(name).cut();
        await enter(name);
      } else if (roll === 2) {
        await opened.wait(1500);
      }
    },
  };
}

test("Battleship: where a ship lies makes no difference to others until a shot finds it", async () => {
  const hidingPlace = fc.constantFrom("E1 h", "E2 h", "E3 h", "F1 h", "F4 h", "E6 v");
  const places = fc.uniqueArray(hidingPlace, { minLength: 2, maxLength: 2 });
  const hider = fc.constantFrom("Ada", "Bob");
  await fc.assert(
    fc.asyncProperty(fc.string(), hider, places, async (seed, hider, places) => {
      const others = NAMES.filter((name) => name !== hider);
      const heard = [];
      for (const place of places) {
        const random = seededRandom(seed);
        const sea = { width: 6, height: 6, fleet: [3, 2] };
        const room = await world("battleship", sea, { seed });
        for (let turn = 0; turn < 30; turn++) {
          // In any order, so some moves are early, and some are refused.
          const name = random.pick(["Ada", "Bob"]);
          const isPlacing = room.now(name).last("game").view.phase === "placing";
          const fleet = `A1 h, ${name === hider ? place : "F1 h"}`;
          const shot = `${random.pick("ABCD")}${random.roll(6)}`;
          await room.now(name).ask(moveFor(room.now(name), isPlacing ? fleet : shot));
          await room.mishap(random);
        }
        expect(room.now("Wes").last("game").at).toBeGreaterThan(2);
        heard.push({ others: others.map(room.heard), hider: room.heard(hider) });
      }
      expect(heard[0].others).toEqual(heard[1].others);
      expect(heard[0].hider).not.toEqual(heard[1].hider);
    }),
    RUNS,
  );
});

test("Hangman: the word, and a rival's guesses, make no difference to one who has not tried them", async () => {
  const word = fc.constantFrom("abcde", "edcba", "bcdfg", "aabbc", "gfeda");
  const words = fc.uniqueArray(word, { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.string(), words, async (seed, words) => {
      const heard = [];
      for (const word of words) {
        const random = seededRandom(seed);
        const room = await world("hangman", { ...wordsOf(word), chances: 6 }, { seed });
        const guesses = [
          ...[...new Set(word)].slice(0, 2).map((letter) => ["Ada", letter]),
          ...[..."xyz"].map((letter) => ["Bob", letter]),
        ];
        for (const [name, letter] of random.shuffled(guesses)) {
          await room.now(name).do(moveFor(room.now(name), letter));
          await room.mishap(random);
        }
        await room.opened.wait(2000);
        heard.push({ others: ["Bob", "Wes", "Oz"].map(room.heard), ada: room.heard("Ada") });
      }
      expect(heard[0].others).toEqual(heard[1].others);
      expect(heard[0].ada).not.toEqual(heard[1].ada);
    }),
    RUNS,
  );
});

test("Snakepit: steering is heard of by nobody until its tick", async () => {
  const heard = [];
  for (const turn of ["left", "right"]) {
    const room = await world("snakepit", {});
    await steer(room.now("Ada"), turn);
    await room.now("Bob").cut();
    const back = await room.opened.enter("Bob");
    heard.push([back.news, ...["Bob", "Wes", "Oz"].map(room.heard)]);
  }
  expect(heard[0]).toEqual(heard[1]);
});

test.each([
  ["battleship", { width: 5, height: 5, fleet: [3, 2] }, "random"],
  ["snakepit", { board: { width: 7, height: 7 }, firstTo: 1 }, "random"],
  ["hangman", wordsOf("quartz", "jinxed", "pyjamas"), "greedy"],
  ["trek", {}, "gunner"],
])(
  "%s: a seat gets only its own views, and no seed or record before the end",
  async (name, options, bot) => {
    await fc.assert(
      fc.asyncProperty(fc.string(), async (seed) => {
        const random = seededRandom(seed);
        const room = await world(name, options, { seed });
        const { kind, rulebook, watcherView } = room.opened.host.games.get(name);
        let beforeTheEnd = "";
        for (let turn = 0; !room.isOver(); turn++) {
          beforeTheEnd = JSON.stringify(NAMES.map(room.heard));
          const client = room.now(random.pick(["Ada", "Bob"]));
          const { view, isYourTurn } = client.last("game");
          if (turn >= 40) await client.do({ type: "resign" });
          else if (isYourTurn) {
            const question = { game: name, bot, view, seed: `${seed}/${turn}` };
            await client.do(moveFor(client, await room.opened.host.askBot(question)));
          }
          await room.opened.wait(300);
          if (!room.isOver()) await room.mishap(random);
        }
        expect(beforeTheEnd).not.toContain('"type":"record"');
        const of = (who, type) => room.heard(who).filter((news) => news.type === type);
        /** Each view that the record allows, by the number of moves. */
        const viewsOf = ({ setup, seed, moves }, look) => {
          const match = new Match(rulebook, setup, seed);
          const views = [JSON.stringify(look(match))];
          for (const move of moves.split(";").filter(Boolean)) {
            match.playText(move);
            views.push(JSON.stringify(look(match)));
          }
          return views;
        };
        const expectOnly = (who, id, views) => {
          for (const { at, view, outcome } of of(who, "game").filter((news) => news.id === id)) {
            // The end of a match hides nothing. A race goes on after one racer's end.
            if (outcome && kind === "match") continue;
            expect(JSON.stringify(view)).toBe(views[at]);
          }
        };
        for (const who of ["Ada", "Bob"]) {
          const records = of(who, "record");
          const ids = (news) => new Set(news.map(({ id }) => id));
          expect(ids(of(who, "game"))).toEqual(ids(records));
          for (const { id, seat, record } of records) {
            expect(beforeTheEnd).not.toContain(record.seed);
            expectOnly(
              who,
              id,
              viewsOf(record, (match) => match.view(seat)),
            );
            if (kind === "match") expectOnly("Wes", id, viewsOf(record, watcherView));
          }
        }
        expect([...of("Wes", "record"), ...of("Oz", "record"), ...of("Oz", "game")]).toEqual([]);
        if (kind === "race") expect(of("Wes", "game")).toEqual([]);
        expect(JSON.stringify(["Wes", "Oz"].map(room.heard))).not.toMatch(/quartz|jinxed|pyjamas/);
      }),
      { ...RUNS, numRuns: 4 },
    );
  },
);
