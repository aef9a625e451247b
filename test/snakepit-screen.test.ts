import { describe, expect, test } from "vitest";
import { watch } from "../src/app/launcher/replay-page.ts";
import { resumeNewest } from "../src/app/playing/resume.ts";
import { Match } from "../src/engine/match.ts";
import { recordOf, YOU } from "../src/engine/record.ts";
import { snakepitGame } from "../src/games/snakepit/descriptor.ts";
import { snakepitRulebook } from "../src/games/snakepit/rulebook.ts";
import { castOf } from "../src/games/snakepit/screen/cast.ts";
import { pitMatch } from "./support/snakepit.ts";
import { openStage, playOnStage } from "./support/stage.ts";

const COUNTDOWN = 2100;
const BREAK = 2500;
/** At speed 1. */
const TICK = 250;

const play = (given = {}, options = {}) =>
  playOnStage(snakepitGame, { speed: "1", ...given }, options);

function stored(screen, folder) {
  const [, text] = [...screen.stored].find(([path]) => path.startsWith(folder)) ?? [];
  return text && JSON.parse(text);
}

/** One seat's moves so far. Pausing saves them. */
async function movesOf(screen, seat = 0) {
  await screen.press("escape", "escape");
  const turns = stored(screen, "saves/")?.moves.split(";") ?? [];
  return turns.map((turn) => turn.split("|")[seat]).join("");
}

async function until(screen, pattern) {
  for (let tick = 0; tick < 2000 && !pattern.test(screen.text()); tick++)
    await screen.advance(TICK);
  expect(screen.text()).toMatch(pattern);
}

test("it opens on 19×19 against one rival, and counts down before anything moves", async () => {
  const screen = await play({}, { ascii: true });
  expect(screen.text()).toMatch(
    /19x19.* You .*Length 3 .*\+100.*A hungry .* 3 .*@ +YOU.*Get ready/s,
  );
  await screen.advance(COUNTDOWN - 1);
  expect(screen.text()).toMatch(/ {9}1 {9}/);
  await screen.advance(1 + 2 * TICK);
  expect(screen.text()).toContain("+98");
  expect(screen.text()).not.toMatch(/YOU|Get ready/);
});

describe("steering", () => {
  test("in the countdown, the last key chooses the way, which may be any", async () => {
    const screen = await play();
    await screen.press("right", "left");
    expect(screen.text()).toContain("◄─ YOU");
    await screen.advance(COUNTDOWN + 2 * TICK);
    expect(await movesOf(screen)).toBe("LL");
  });

  test("straight back is ignored, and two quick turns are both taken", async () => {
    const screen = await play();
    await screen.advance(COUNTDOWN + TICK);
    await screen.press("down");
    await screen.advance(TICK);
    await screen.press("left", "down");
    await screen.advance(2 * TICK);
    expect(await movesOf(screen)).toBe("UULD");
  });

  test("two people have the arrows and WASD, and no bot unless they ask", async () => {
    const screen = await play({ players: "2" });
    expect(screen.text()).toMatch(/1 Player 1.*2 Player 2.*←↑↓→ player 1 +WASD player 2/s);
    expect(screen.text()).not.toMatch(/arrows/i);
    expect(screen.text()).not.toContain("hungry");
    await screen.press("left", "s");
    await screen.advance(COUNTDOWN + TICK);
    await screen.press("d", "up");
    await screen.advance(TICK);
    expect([await movesOf(screen, 0), await movesOf(screen, 1)]).toEqual(["LU", "DR"]);
  });

  test("a pause holds everything, and ends in a countdown that ignores straight back", async () => {
    const screen = await play();
    await screen.advance(COUNTDOWN + TICK);
    await screen.press("space");
    await screen.advance(60_000);
    expect([screen.text().includes("Paused"), screen.clock.timers.size]).toEqual([true, 0]);
    await screen.press("down");
    await screen.advance(COUNTDOWN + TICK);
    expect(await movesOf(screen)).toBe("UU");
  });

  test("a resize pauses", async () => {
    const screen = await play();
    await screen.advance(COUNTDOWN + TICK);
    await screen.resize(100, 30);
    expect(screen.text()).toContain("Paused");
  });
});

test("a round ends with the reason, and the third win ends the match", async () => {
  const screen = await play({}, { seed: "test" });
  await screen.press("down");
  await screen.advance(COUNTDOWN + 2 * TICK);
  expect(screen.text()).toMatch(/hungry won round 1.*You hit a wall.*××/s);
  await screen.press("up");
  await screen.advance(BREAK - 1);
  expect(screen.text()).toContain("Round 1 ·");
  await screen.advance(1);
  expect(screen.text()).toMatch(/Round 2 ·.*hungry +★··.*Get ready/s);
  await until(screen, /DEFEAT!.*hungry won 3–0/s);
  expect(stored(screen, "scores")).toMatchObject({
    game: "snakepit",
    category: "19x19, speed 1, vs hungry",
    won: false,
  });
});

test("between two people, the result names the winner", async () => {
  const screen = await play({ players: "2" });
  for (let round = 1; round <= 3; round++) {
    await until(screen, new RegExp(`Round ${round} ·.*Get ready`, "s"));
    // Player 1 steers for the nearest wall.
    const y = screen.lines().findIndex((line) => line.includes("PLAYER 1"));
    const isLeft = screen.lines()[y].indexOf("PLAYER 1") < 12;
    await screen.press(y < 5 ? "up" : y > 17 ? "down" : isLeft ? "left" : "right");
  }
  await until(screen, /PLAYER 2 WINS!.*Player 1 hit a wall.*Player 2 won 3–0/s);
});

test("once the people are out, Enter skips to the end of the round and no further", async () => {
  const screen = await play({ vs: "hungry, random", board: "11x11" });
  await screen.press("enter");
  await screen.advance(COUNTDOWN + TICK);
  await screen.press("enter");
  expect(screen.text()).toContain("♥99");
  await until(screen, /You .*\. Press Enter to skip/);
  await screen.press("enter");
  expect(screen.text()).toMatch(/won round 1|Round 1 is drawn/);
  await screen.press("enter");
  await screen.advance(COUNTDOWN + TICK);
  expect(screen.text()).toMatch(/Round 2 ·.*♥99/s);
});

test("Restart drops the match and its save, and counts down to a new one", async () => {
  const screen = await play({}, { seed: "test" });
  await screen.press("down");
  await until(screen, /Round 2 ·.*hungry +★/s);
  await screen.press("escape");
  expect(stored(screen, "saves/").moves).toMatch(/^D/);
  await screen.press("down", "enter");
  await screen.waitFor("Round 1 ·");
  expect(screen.text()).toMatch(/hungry +···.*Get ready/s);
  expect(stored(screen, "saves/")?.moves ?? "").toBe("");
  expect(stored(screen, "scores")).toBeUndefined();
});

test.each(["1", "2"])("the bots are shown that %s of the seats are people's", async (players) => {
  const screen = await play({ players, vs: "hungry" });
  await screen.advance(COUNTDOWN + TICK);
  await screen.press("escape");
  const { setup } = stored(screen, "saves/");
  expect(new Match(snakepitRulebook, setup, "test").view(1).people).toBe(Number(players));
});

test("a saved match resumes paused, with its rounds", async () => {
  const screen = await play();
  await screen.press("down");
  await screen.advance(2 * COUNTDOWN + BREAK + 3 * TICK);
  await screen.press("space");
  const later = openStage({ stored: screen.stored });
  void resumeNewest(later.visit, () => true, { fromLauncher: false });
  await later.waitFor("Paused");
  expect(later.text()).toBe(screen.text());
});

test.each([
  [80, 24, false],
  [80, 24, true],
  [40, 24, false],
  [120, 36, false],
  [200, 60, false],
])("at %i×%i, with ASCII %s, every rival wears its letter", async (width, height, ascii) => {
  const screen = await play({ vs: "3 hungry" }, { width, height, ascii });
  await screen.advance(COUNTDOWN + 3 * TICK);
  for (const letter of "ABC") {
    expect(screen.text()).toContain(`${letter} hungry`);
    expect(screen.text().replace(/SNAKEPIT|. hungry/g, "")).toContain(letter);
  }
});

test("a screen too small for the usual board gets a smaller one, unless the game is seeded", async () => {
  const size = { width: 64, height: 15 };
  for (const [seed, facts] of [
    [null, "11×11 · speed"],
    ["fixed", "19×19 · scrolls"],
  ]) {
    const screen = await play({}, { ...size, seed });
    await screen.advance(COUNTDOWN + TICK);
    expect(screen.text()).toContain(facts);
  }
});

test("a map saved by Snake's editor can be played", async () => {
  const rows = ["########", ...Array(6).fill("#......#"), "########"];
  const saved = new Map([["games/snake/cave.txt", rows.join("\n")]]);
  expect((await play({ map: "cave" }, { stored: saved })).text()).toContain("cave · speed 1");
});

test.each([
  [{ players: "2", vs: Array(7).fill("random").join() }, {}, /eight snakes/],
  [{ players: "2" }, { touch: true }, /need a keyboard/],
])("%j is refused", async (given, options, reason) => {
  await expect(play(given, options)).rejects.toThrow(reason);
});

test.each([
  [2, /VICTORY!.*mamba forfeited: it crashed.*You won/s],
  [3, /mamba.*Out: forfeited.*mamba forfeited: it crashed/s],
])("among %i snakes, a forfeit is shown with its reason", async (snakes, shown) => {
  const match = pitMatch({ snakes });
  match.forfeit(1, "it crashed");
  for (const seat of match.movers()) match.playAs(seat, "up");
  const players = [YOU, ...["exec:mamba.py", "hungry"].map((name) => ({ kind: "bot", name }))];
  const screen = openStage();
  void watch(screen.stage, "game", JSON.stringify(recordOf(match, players.slice(0, snakes))));
  await screen.waitFor("SNAKEPIT");
  await screen.press("end");
  expect(screen.text()).toMatch(shown);
});

test("an outside bot goes by a short name, and rivals of one name by their letters", () => {
  const names = ["exec:python3 bots/mamba.py --deep", "http://localhost:8000/a", "viper", "viper"];
  expect(castOf(names.map((name) => ({ kind: "bot", name }))).map(({ name }) => name)).toEqual([
    "mamba",
    "localhost:8000",
    "viper C",
    "viper D",
  ]);
});

test("bots that share a host go by their paths", () => {
  const names = ["http://localhost/bots/ada/", "http://localhost/bob?key=1", "http://localhost"];
  const cast = castOf(names.map((name) => ({ kind: "bot", name })));
  expect(cast.map(({ name }) => name)).toEqual(["ada", "bob", "localhost"]);
});
