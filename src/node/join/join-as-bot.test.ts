import { expect, test } from "vitest";
import { openRoom } from "../../../test/support/room.ts";
import { openStage } from "../../../test/support/stage.ts";
import { GAMES } from "../../app/catalogue.ts";
import { Settings } from "../../kit/settings.ts";
import { Lifetime } from "../../ui/lifetime.ts";
import { joinAsBot } from "./join-as-bot.ts";

/** Starts `parlor join --bot` on the room's clock. Each bot has a machine of its own. */
function join(hall, gameName, botName, { games = 1, stored = new Map(), ...doorFields } = {}) {
  const lifetime = new Lifetime(hall.clock);
  const results = [];
  const share = (line) => String(results.push(line));
  const { visit, notices } = openStage({ stored, lifetime, share, terminal: { kind: "plain" } });
  const machine = { ...visit.machine, secureBytes: hall.host.secureBytes };
  const door = hall.door(doorFields);
  const bot = { results, notices, door, visit, stored, lifetime, ending: undefined };
  const errand = {
    game: GAMES.find(({ name }) => name === gameName),
    bot: { kind: "built-in", name: botName },
    settings: new Settings({ games: String(games) }),
  };
  void lifetime
    .run(() => joinAsBot({ ...visit, machine }, door, errand))
    .then((ending) => {
      bot.ending = ending.error ?? ending.why;
    });
  return bot;
}

async function passTimeUntil(hall, isSo) {
  const deadline = hall.clock.now() + 60 * 60_000;
  while (!isSo()) {
    if (hall.clock.now() > deadline) throw new Error(`It never came about that ${isSo}`);
    await hall.clock.advance(100);
  }
}

async function finish(hall, ...bots) {
  await passTimeUntil(hall, () => bots.every(({ ending }) => ending));
  expect(bots.map(({ ending }) => ending)).toEqual(bots.map(() => "left"));
}

const hasSaid = (bot, text) => bot.notices.some((notice) => notice.includes(text));
const OPPOSITE = { "VICTORY!": "DEFEAT!", "DEFEAT!": "VICTORY!", "DRAW!": "DRAW!" };

/** A person who opens a table and sits there, but never moves. */
async function idlerAt(hall, game) {
  const idler = await hall.enter("Ada");
  await idler.do({ type: "find", game });
  return idler;
}

test.each([
  ["battleship", "random"],
  ["snakepit", "random"],
  ["hangman", "greedy"],
  ["trek", "gunner"],
])("two bots meet at %s, play twice, and keep what the room says", async (game, name) => {
  const hall = await openRoom();
  const bots = [join(hall, game, name, { games: 2 }), join(hall, game, name, { games: 2 })];
  await finish(hall, ...bots);
  const [first, second] = bots.map(({ results }) => results);
  expect(second).toEqual(first.map((result) => OPPOSITE[result]));
  expect(bots.some((bot) => hasSaid(bot, "Back in the room"))).toBe(false);

  const { recent } = (await hall.enter("Ada")).last("board");
  const winners = recent.map(({ players }) => players.filter(({ place }) => place === 1));
  const own = /as (.*)\./.exec(bots[0].notices[0])[1];
  const told = ([winner, level]) =>
    level ? "DRAW!" : winner.name === own ? "VICTORY!" : "DEFEAT!";
  expect(first.toSorted()).toEqual(winners.map(told).toSorted());
  expect(first).toHaveLength(2);
  expect(bots[0].visit.scores.list().length).toBeGreaterThanOrEqual(2);
  expect([...hall.files.keys()].filter((path) => path.startsWith("records/"))).toEqual([]);
  expect(hall.room.census().tables).toBe(0);
});

test("a battle goes on through cuts and a restart, and no shot is fired twice", async () => {
  const hall = await openRoom();
  const watcher = await hall.enter("Ada");
  await watcher.do({ type: "open", game: "battleship", seats: 2, sit: false });
  await watcher.do({ type: "add-bot" });
  const bot = join(hall, "battleship", "random");
  for (const at of [3, 8, 13]) {
    await passTimeUntil(hall, () => watcher.last("game")?.at >= at);
    await bot.door.cut();
  }
  await passTimeUntil(hall, () => watcher.last("game").at >= 20);
  await hall.restart();
  await finish(hall, bot);
  expect(bot.notices.filter((notice) => notice === "Back in the room.")).toHaveLength(4);
  const [score] = bot.visit.scores.list();
  expect(JSON.parse(bot.stored.get(score.record)).ending).toBeUndefined();
  expect(bot.results).toEqual([score.won ? "VICTORY!" : "DEFEAT!"]);
});

test("a real-time game that a restart loses does not count", async () => {
  const hall = await openRoom();
  const bots = [join(hall, "snakepit", "random"), join(hall, "snakepit", "random")];
  await passTimeUntil(hall, () => bots.every((bot) => hasSaid(bot, "Playing")));
  await hall.restart();
  await finish(hall, ...bots);
  expect(bots.map((bot) => [hasSaid(bot, "does not count"), bot.results.length])).toEqual([
    [true, 1],
    [true, 1],
  ]);
});

test("a bot that is stopped in mid-game and started again has its seat back", async () => {
  const hall = await openRoom();
  const ada = await idlerAt(hall, "battleship");
  const first = join(hall, "battleship", "random");
  await passTimeUntil(hall, () => hasSaid(first, "Playing"));
  first.lifetime.end({ why: "interrupted" });
  expect(first.notices.at(-1)).toContain("Your seat is kept for two minutes");
  await hall.clock.advance(1000);
  const again = join(hall, "battleship", "random", { stored: first.stored });
  await passTimeUntil(hall, () => hasSaid(again, "Playing at table 1 against Ada"));
  await ada.do({ type: "leave" });
  await finish(hall, again);
  expect(again.results).toEqual(["VICTORY!"]);
});

test("a bot that is stopped while it waits leaves no table behind", async () => {
  const hall = await openRoom();
  const bot = join(hall, "battleship", "random");
  await passTimeUntil(hall, () => hasSaid(bot, "Waiting"));
  bot.lifetime.end({ why: "interrupted" });
  await hall.clock.advance(0);
  expect(hall.room.census().tables).toBe(0);
  expect(bot.notices.at(-1)).toContain("Play begins when someone sits down there");
});

test("it gives up on a rematch that is never taken up", async () => {
  const hall = await openRoom();
  const ada = await idlerAt(hall, "battleship");
  const bot = join(hall, "battleship", "random", { games: 2 });
  await passTimeUntil(hall, () => hasSaid(bot, "Playing"));
  await ada.do({ type: "resign" });
  await hall.clock.advance(29_000);
  expect(ada.last("table").table.sitters[1].wantsRematch).toBe(true);
  expect(bot.notices.at(-1)).toBe("Waiting up to 30 s for a rematch.");
  await hall.clock.advance(2000);
  expect(bot.notices.at(-1)).toContain("Waiting for players at table 2");
});

test("a bot that waits alone goes over to an older table whose seat has come free", async () => {
  const hall = await openRoom();
  const ada = await idlerAt(hall, "battleship");
  const bob = await hall.enter("Bob");
  await bob.do({ type: "find", game: "battleship" });
  const bot = join(hall, "battleship", "random");
  await passTimeUntil(hall, () => hasSaid(bot, "Waiting for players at table 2"));
  await bob.do({ type: "leave" });
  await ada.do({ type: "rematch" });
  await hall.clock.advance(3000);
  expect(bot.notices.at(-1)).toBe("Playing at table 1 against Ada.");
});

test("two bots from one folder are two players, unless they are given one name", async () => {
  const hall = await openRoom();
  const stored = new Map();
  const first = join(hall, "trek", "gunner", { stored });
  await passTimeUntil(hall, () => hasSaid(first, "Waiting"));
  const name = /as (.*)\./.exec(first.notices[0])[1];
  const twin = join(hall, "trek", "gunner", { stored, name });
  await passTimeUntil(hall, () => twin.ending);
  expect(twin.ending.message).toContain(`${name} is in the room already.`);
  await finish(hall, first, join(hall, "trek", "gunner", { stored }));
});

test("a bot that is removed ends with the room's reason", async () => {
  const hall = await openRoom();
  const bot = join(hall, "battleship", "random", { name: "Robo" });
  await passTimeUntil(hall, () => hasSaid(bot, "Waiting"));
  hall.room.remove("Robo");
  await passTimeUntil(hall, () => bot.ending);
  expect(bot.ending.about).toBe("removed");
});
