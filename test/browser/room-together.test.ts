// Whole games in one real room, among OpenSSH, Chromium and `parlor join`.

import { expect, test } from "vitest";
import { headingOf } from "../../src/games/snakepit/steering.ts";
import { eventually, run, start, tempFile } from "../support/command.ts";
import { openSocket, startRoom } from "../support/serve.ts";
import { KEYS } from "../support/terminal.ts";
import { byJoin, byPhone, bySsh, recordsUnder } from "./room-players.ts";
import { pickFile } from "./support.ts";

const WITH_CODE = ["--code", "kraken"];
const RESULT = /VICTORY!|DEFEAT!|DRAW!/;
/** With no countdown or result in front of it. */
const TO_GUESS = /^(?!.*(Get ready|WELL DONE)).*a letter/s;

const everyone = (players, act) => Promise.all(players.map(act));

function allThree(room) {
  return Promise.all([bySsh(room, "Ada"), byPhone(room, "Bo"), byJoin(room, "Cy")]);
}

async function cutOff(player, meanwhile) {
  player.line.cut();
  await player.noticeCut();
  await meanwhile();
  player.line.mend();
  await player.comeBack();
}

/** A player's records, once there are so many. Each must replay, with their own seat as theirs. */
async function recordsOf(player, count) {
  await eventually(async () => expect(await player.records()).toHaveLength(count));
  return everyone(await player.records(), async (text) => {
    const { status, stderr } = await run(["replay", tempFile("game.json", text), "--verify"]);
    expect(status, stderr).toBe(0);
    const record = JSON.parse(text);
    expect(record.players.filter(({ kind }) => kind !== "peer")).toMatchObject([
      { name: player.name },
    ]);
    return record;
  });
}

test("OpenSSH and a phone finish Battleship, through a cut of each and a SIGKILL", async () => {
  const firstRoom = await startRoom(WITH_CODE);
  const players = await Promise.all([bySsh(firstRoom, "Ada"), byPhone(firstRoom, "Bo")]);
  const [ada, bo] = players;
  await ada.openTable("Battleship", { Sea: "5x5", Fleet: "2" });
  await bo.sitWith(ada);

  // Each leaves the destroyer where it is offered, on A1 and A2.
  await everyone(players, (player) => player.waitFor("Place the destroyer"));
  await bo.tab.tapButtons("Place", "Start");
  ada.send(KEYS.enter + KEYS.enter);
  await ada.waitFor(/You start|Bo starts/);
  const [first, second] = ada.text().includes("You start") ? [ada, bo] : [bo, ada];

  async function fire(player, cell) {
    await player.waitFor("Fire at");
    await player.fire(cell);
    await player.waitFor(new RegExp(`You fire at ${cell}`));
  }
  const sees = (player, rival, shot) => player.waitFor(`${rival.name} fires at ${shot}`);

  // Each misses a shot while cut off, and is shown it afterwards.
  await cutOff(second, async () => {
    await first.waitFor(`Away: ${second.name}`);
    await fire(first, "E5");
  });
  await sees(second, first, "E5: miss");
  await cutOff(first, async () => {
    await second.waitFor(`Away: ${first.name}`);
    await fire(second, "D4");
  });
  await sees(first, second, "D4: miss");
  await fire(first, "A1");
  await sees(second, first, "A1: hit");

  firstRoom.child.kill("SIGKILL");
  await everyone(players, (player) => player.noticeCut());
  const room = await firstRoom.restart();
  await everyone(players, (player) => player.comeBack());
  await fire(second, "A2");
  await sees(first, second, "A2: hit");
  await fire(first, "A2");
  await first.waitFor("VICTORY!");
  await second.waitFor("DEFEAT!");
  await bo.tab.photograph("room-battleship");
  // A key may only cut the result's animation short.
  await bo.tab.press("x");
  ada.send("x");
  await bo.tab.tapButtons("Review");
  await bo.tab.button("Back").waitFor();

  for (const [{ moves }] of await everyone(players, (player) => recordsOf(player, 1))) {
    expect(moves.split(";").slice(2)).toEqual(["E5", "D4", "A1", "A2", "A2"]);
  }
  ada.send(KEYS.escape);
  await ada.waitFor(/Open a table/i);
  ada.send("b");
  await ada.waitFor(new RegExp(`1 +${first.name} .* 1 +1 +0 +10 .*2 +${second.name} `, "s"));
  await ada.waitFor(`${first.name} beat ${second.name}`);
  expect((await room.status()).faults).toBe(0);
});

test("a phone that is cut off can still open every form, and the invitation", async () => {
  const bo = await byPhone(await startRoom(WITH_CODE), "Bo");
  const { tab } = bo;
  await cutOff(bo, async () => {
    await tab.tapButtons("Invite");
    await tab.waitFor("kraken");
    for (const game of ["Trek race", "Snakepit", "Battleship", "Hangman race"]) {
      await tab.press("Escape");
      await tab.waitFor("Reconnecting");
      await tab.pick(game);
      await tab.waitFor("New table");
    }
    await pickFile(tab, tempFile("words.csv", "owl,a bird"), () => tab.pick("Word list"));
    await tab.waitFor("words.csv");
    await tab.tapButtons("Open the table");
    await tab.waitFor("cannot be reached");
    await tab.tapButtons("Back");
    await tab.waitFor("Reconnecting");
  });
});

/** Sees a Snakepit game as the room does. */
async function watchPit(room) {
  const watcher = await openSocket(room);
  await watcher.hello("Eve", { code: room.code });
  const { tables } = await watcher.hear("room", ({ tables }) => tables.length > 0);
  await watcher.ask("watch", { table: tables[0].id });
  const latest = () => watcher.hear("game");
  const names = async () =>
    (await watcher.hear("game", ({ players }) => players)).players.map(({ name }) => name);
  const endIn = ({ events }, round) =>
    events.find((event) => event.type === "round-ended" && event.round === round);
  return {
    watcher,
    latest,
    names,
    seatOf: async ({ name }) => (await names()).indexOf(name),
    startOf: async (round) =>
      (await watcher.hear("game", ({ view }) => view.round === round && view.turn === 0)).view,
    endOf: async (round) => endIn(await watcher.hear("game", (news) => endIn(news, round)), round),
  };
}

/** A turn that a snake would never take by itself, and that is allowed for as long as it is in. */
function turnToWall(start, seat) {
  const [{ x, y }] = start.snakes[seat].body;
  if (["up", "down"].includes(headingOf(start, seat)))
    return x < start.width / 2 ? "left" : "right";
  return y < start.height / 2 ? "up" : "down";
}

/** Turns once in each round until the room has seen it, so a key that comes late is no failure. */
async function steersOwnSnake(player, pit) {
  const seat = await pit.seatOf(player);
  for (let news = await pit.latest(); !news.outcome; news = await pit.latest()) {
    const { round } = news.view;
    const turn = turnToWall(await pit.startOf(round), seat);
    await eventually(async () => {
      const text = await player.text();
      if (RESULT.test(text)) return;
      expect(Number(/Round (\d+)/.exec(text)?.[1]), text).toBeGreaterThanOrEqual(round);
    });
    await player.steer(turn);
    if ((await pit.endOf(round)).position.snakes[seat].lastMove === turn) return true;
  }
  return false;
}

test("OpenSSH, a phone, parlor join and a bot finish Snakepit, and steer after a cut", async () => {
  const room = await startRoom(WITH_CODE);
  const players = await allThree(room);
  const [ada, bo, cy] = players;
  await cy.openTable("Snakepit", { Board: "19x19", Speed: "1", "First to": "5" });
  const pit = await watchPit(room);
  const bot = start(["join", room.link, "--game", "snakepit", "--bot", "hungry", "--name", "Di"]);
  await cy.waitFor(/\bDi\b/);
  await everyone([ada, bo], (player) => player.sitWith(cy));

  await everyone(players, async (player) => {
    expect(await steersOwnSnake(player, pit), `${player.name} steers`).toBe(true);
    const seat = await pit.seatOf(player);
    await cutOff(player, () =>
      pit.watcher.hear("table", ({ table }) => table.sitters[seat].presence === "away"),
    );
    expect(await steersOwnSnake(player, pit), `${player.name} steers again`).toBe(true);
    // This only shortens the rounds that are left.
    while (await steersOwnSnake(player, pit));
  });

  const { outcome, view } = await pit.latest();
  const winner = (await pit.names())[outcome.winner];
  expect(view.wins[outcome.winner]).toBe(5);
  await everyone(players, ({ name, waitFor }) => waitFor(name === winner ? "VICTORY!" : "DEFEAT!"));
  await bo.tab.photograph("room-snakepit");
  expect(await bot.exited).toMatchObject({
    status: 0,
    stdout: winner === "Di" ? "VICTORY!\n" : "DEFEAT!\n",
  });

  const di = { name: "Di", records: () => recordsUnder(bot.home) };
  const seat = await pit.seatOf(di);
  const turned = pit.watcher.heard
    .filter(({ type }) => type === "game")
    .map(({ view }) => view)
    .filter(({ turn }, at, views) => {
      const before = views[at - 1];
      return turn > 0 && before && views[at].snakes[seat].lastMove !== headingOf(before, seat);
    });
  expect(turned.length, "the bot steers").toBeGreaterThan(0);

  const records = await everyone([...players, di], (player) => recordsOf(player, 1));
  expect(new Set(records.map(([{ moves }]) => moves)).size).toBe(1);
  expect((await room.status()).faults).toBe(0);
});

test("all three race through the words that one of them typed", async () => {
  const room = await startRoom(WITH_CODE);
  const players = await allThree(room);
  const [ada, bo, cy] = players;
  // The same letters find either word, whichever is dealt first.
  await ada.openTable("Hangman", { Seats: "3", "Own words": "tea, eat" });
  await everyone([bo, cy], (player) => player.sitWith(ada));

  async function find(player, letters, onward) {
    await player.waitFor(TO_GUESS);
    await player.guess(letters);
    await player.waitFor("WELL DONE!");
    await (player === bo ? bo.tab.tapButtons(onward) : player.send(KEYS.enter));
  }
  const misses = { Bo: "", Cy: "z", Ada: "zq" };
  await everyone(players, (player) => find(player, `${misses[player.name]}tea`, "Next word"));
  // Bo is last, since the finish takes the card and its button away from anyone who is done already.
  await everyone([ada, cy], (player) => find(player, "tea"));
  await find(bo, "tea", "Standings");

  await bo.waitFor("You win!");
  await bo.tab.photograph("room-race");
  await everyone([ada, cy], (player) => player.waitFor(/Bo wins!.*1 Bo .*2 Cy .*3 Ada /s));
  for (const records of await everyone(players, (player) => recordsOf(player, 2))) {
    expect(records.flatMap(({ setup }) => setup.candidates).sort()).toEqual(["eat", "tea"]);
  }
  expect((await room.status()).faults).toBe(0);
});
