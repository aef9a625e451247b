// A player's way into a room in memory: on a stage, or through lines of text.

import { enterRoom } from "../../src/app/room/enter.ts";
import { showProjector } from "../../src/app/room/projector.ts";
import { contains, eventually } from "./command.ts";
import { openStage } from "./stage.ts";

export const CODE = "482-913-7756";
export const INVITATION = {
  link: `http://192.168.1.20:7450/#room=${CODE}`,
  ssh: "ssh -p 7422 192.168.1.20",
  code: CODE,
};

/** `left` settles when `go` does, with what it threw, if anything. */
function visitOf(room, { door: fields, ...options }, go) {
  const door = room.door(fields);
  const screen = openStage({ door, ...options });
  const left = go(screen.visit).then(
    () => "left",
    (error) => error,
  );
  /** Lets the room send what it has been gathering, and waits for `expected` to be shown. */
  const sees = (expected) =>
    eventually(async () => {
      await room.clock.advance(250);
      await screen.advance(0);
      if (!contains(screen.text(), expected))
        throw new Error(`No ${expected} in:\n${screen.text()}`);
    });
  return Object.assign(screen, { door, left, sees });
}

export function knock(room, { game = undefined, ...options } = {}) {
  return visitOf(room, options, (visit) => enterRoom(visit, { fromLauncher: true, game }));
}

export async function inLobby(room, name, options = {}) {
  const screen = knock(room, { ...options, door: { name, ...options.door } });
  await screen.sees(`You are ${name.slice(0, 5)}`);
  return screen;
}

export function onProjector(room, options = {}) {
  return visitOf(room, options, showProjector);
}

/** Plain mode, with a typist who answers each question when told to. */
export function inLines(room, door = {}, { piped = false, hasTypist = !piped } = {}) {
  let output = "";
  let answer: ((line) => void) | undefined;
  const lines = {
    hasTypist,
    ended: false,
    write: (text) => {
      output += text;
    },
    say: (line) => lines.write(`${line}\n`),
    ask: (prompt, signal) =>
      new Promise((resolve) => {
        lines.write(prompt);
        answer = (line) => {
          answer = undefined;
          resolve(line);
        };
        const own = answer;
        signal?.addEventListener("abort", () => answer === own && own(undefined));
      }),
  };
  const { left } = knock(room, { door, piped, terminal: { kind: "plain", lines, spoken: true } });
  return {
    left,
    async type(line) {
      await eventually(() => {
        if (!answer) throw new Error(`Nothing is asked after:\n${output}`);
      });
      output = "";
      lines.ended = line === undefined;
      answer(line);
    },
    /** Of what has been said since the last line was typed. */
    hears: (expected) =>
      eventually(async () => {
        await room.clock.advance(250);
        if (!contains(output, expected)) throw new Error(`No ${expected} in:\n${output}`);
      }),
  };
}

/** Two raw clients begin a game of Battleship, which the second resigns. */
export async function beat(winner, loser) {
  await winner.do({ type: "open", game: "battleship", seats: 2 });
  await loser.do({ type: "sit", table: winner.last("table").table.id });
  await eventually(() => {
    if (loser.last("table").table.phase !== "playing") throw new Error("It has not begun.");
  });
  await loser.do({ type: "resign" });
  for (const each of [winner, loser]) await each.do({ type: "leave" });
}

/** A race that `host` runs without a seat, with a racer for each name. It has yet to start. */
export async function raceFor(room, host, names) {
  const options = { list: { name: "pets", entries: [{ word: "cat" }, { word: "dog" }] } };
  await host.do({ type: "open", game: "hangman", seats: names.length + 1, sit: false, options });
  const racers = [];
  for (const name of names) {
    racers.push(await room.enter(name));
    await racers.at(-1).do({ type: "sit", table: host.last("table").table.id });
  }
  return racers;
}

export async function guess(racer, letters) {
  for (const move of letters) await racer.do({ type: "move", game: racer.last("game").id, move });
}
