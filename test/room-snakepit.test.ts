// Snakepit at a room's table, from the players' and a watcher's side.

import { expect, test } from "vitest";
import { openTable, typedLines } from "./support/room-table.ts";

const COUNTDOWN = 2100;
const BREAK = 2500;
/** At speed 1. */
const TICK = 250;

async function pit(players = ["Ada", "Bob"], { bots, ...options } = {}) {
  const people = players.map((who) => (typeof who === "string" ? { name: who, ascii: true } : who));
  const table = await openTable("snakepit", people, { options: { speed: 1, ...options }, bots });
  const [ada, bob, cy] = table.screens;
  async function until(screen, pattern) {
    for (let tick = 0; tick < 500 && !pattern.test(screen.text()); tick++)
      await table.advance(TICK);
    expect(screen.text()).toMatch(pattern);
  }
  return { ...table, ada, bob, cy, until };
}

function snakeOf({ client: { state } }) {
  return state.game.view.snakes[state.seat];
}

/** The way to the nearest wall, which is one free cell away at the start. */
function wayOut(screen) {
  const [{ x, y }] = snakeOf(screen).body;
  return x === 1 ? "left" : y === 1 ? "up" : y > x ? "down" : "right";
}

const lastRow = (screen) => screen.lines().at(-1).trim();

test("each is You on their own screen, and has one letter on every other", async () => {
  const { ada, bob, watch } = await pit(["Ada", "Mr.Bob"], { bots: ["hungry"] });
  const eve = await watch({ name: "Eve", ascii: true });
  expect(ada.text()).toMatch(/@ You.*B Mr\.Bob.*C hungry/s);
  expect(bob.text()).toMatch(/A Ada.*@ You.*C hungry/s);
  expect(eve.text()).toMatch(/A Ada.*B Mr\.Bob.*C hungry.*Round 1 is about to begin/s);
  expect(bob.text()).toMatch(/YOU.*Get ready/s);
  expect(lastRow(bob)).toBe("Arrows steer  / chat  ? help  Esc menu");
  expect(lastRow(eve)).toMatch(/^Watching +\/ chat/);
});

test("the countdown runs by the room's clock, and the last way chosen in it is taken", async () => {
  const { bob, advance } = await pit();
  for (const count of [3, 2, 1]) {
    expect(bob.text()).toMatch(new RegExp(`# +${count} +#`));
    await bob.press(["left", "up", "down"][3 - count]);
    await advance(COUNTDOWN / 3);
  }
  expect(snakeOf(bob).lastMove).toBe("down");
  expect(bob.text()).not.toContain("Get ready");
  expect(lastRow(bob)).not.toContain("left to move");
});

test("nothing pauses it: not Space, the menu, help or a new size", async () => {
  const { ada, advance } = await pit();
  await advance(COUNTDOWN);
  for (const act of [
    () => ada.press("space"),
    () => ada.resize(100, 30),
    () => ada.press("escape"),
  ]) {
    const { turn } = ada.client.state.game.view;
    await act();
    await advance(TICK);
    expect(ada.client.state.game.view.turn).toBe(turn + 1);
    expect(ada.text()).not.toContain("Paused");
  }
  expect(ada.text()).toContain("Play goes on");
});

test("while a line is typed, letters do not steer but the arrows do", async () => {
  const { ada, bob, advance } = await pit();
  await ada.press("/", "left");
  await ada.type("dad");
  await advance(COUNTDOWN);
  await ada.press("enter");
  expect([snakeOf(ada).lastMove, lastRow(bob)]).toEqual(["left", "Ada: dad"]);
});

test("a round's end stays on show, and a key from it chooses nothing for the next", async () => {
  const { ada, bob, advance } = await pit();
  const fatal = wayOut(ada);
  await ada.press(fatal);
  await advance(COUNTDOWN + TICK);
  expect(ada.text()).toMatch(/Bob won round 1.*You hit a wall/s);
  expect(bob.text()).toContain("You won round 1");
  // As a key would that was pressed before the crash, on a slow line.
  await ada.client.ask({ type: "move", game: ada.client.state.game.id, move: wayOut(ada) });
  await ada.press(wayOut(ada));
  await advance(BREAK - 1);
  expect(ada.text()).toContain("Round 1 ");
  await advance(1);
  expect(ada.text()).toMatch(/Round 2 .*Get ready/s);
  await advance(COUNTDOWN + TICK);
  expect(snakeOf(ada)).toMatchObject({ out: null, health: 98 });
});

test("a player who is out watches the rest, with nothing to skip", async () => {
  const { ada, advance } = await pit(["Ada"], { bots: ["hungry", "hungry"] });
  await ada.press(wayOut(ada));
  await advance(COUNTDOWN + 2 * TICK);
  await ada.press("enter", "left");
  expect(ada.text()).toContain("You hit a wall. The bots hurry on.");
  expect(lastRow(ada)).toBe("/ chat  ? help  Esc menu");
});

test("a board that scrolls follows the player's own snake, in any seat", async () => {
  const small = (name) => ({ name, ascii: true, width: 64, height: 15 });
  const { screens } = await pit(["Ada", "Bob", "Cy", "Di"].map(small), { map: "meadow" });
  for (const screen of screens) expect(screen.text()).toMatch(/@ YOU|YOU @/);
});

test("a board that scrolls marks the rivals who are out of sight, and is shown whole in small", async () => {
  const low = (name) => ({ name, width: 64, height: 15 });
  const { screens } = await pit(["Ada", "Bob", "Cy", "Di"].map(low));
  expect(screens.map((screen) => screen.text()).join()).toMatch(/[A-D][↑↓]/);
  for (const screen of screens) expect(screen.text()).toMatch(/█▀{15}█.*▀{17}/s);
});

test.each([false, true])(
  "no rival or wall is ever out of sight unmarked (ASCII: %s)",
  async (ascii) => {
    const bots = Array(7).fill("hungry");
    const { ada, advance } = await pit([{ name: "Ada", ascii, width: 64, height: 15 }], { bots });
    await advance(COUNTDOWN);
    expect(ada.lines()[0]).toMatch(/scrolls *$/);
    for (; !snakeOf(ada).out && ada.client.state.game.view.round === 1; await advance(TICK)) {
      const board = ada
        .lines()
        .slice(1, -1)
        .map((line) => line.slice(0, 33));
      expect(board[0]).toMatch(ascii ? /^ (#{32}|\^.{30}\^)/ : /^ (╭─+╮|↑.{30}↑)/);
      expect(board.at(-1)).toMatch(ascii ? /^ (#{32}|v.{30}v)/ : /^ (╰─+╯|↓.{30}↓)/);
      const standing = ada.client.state.game.view.snakes.filter(({ out }) => !out).length;
      const heads = ascii ? /[@A-G]/g : /◢◣|◥◤|◄|►|[A-G][↑↓]/g;
      expect(board.join().match(heads), ada.text()).toHaveLength(standing);
    }
  },
);

test("bots of one kind are numbered, as at the waiting table", async () => {
  const { ada } = await pit(["Ada"], { bots: ["hungry", "hungry", "hungry"] });
  expect(ada.text()).toMatch(/A hungry .*B hungry 2.*C hungry 3/s);
});

test("the host may start a rematch without one who has not answered", async () => {
  const { ada, bob, cy, advance, until } = await pit(["Ada", "Bob", "Cy"], { firstTo: 1 });
  for (const screen of [bob, cy]) await screen.press(wayOut(screen));
  await until(ada, /VICTORY!/);
  await advance(1000);
  await ada.press("enter");
  expect(ada.text()).toContain("Waiting for Bob and Cy");
  await bob.press("enter");
  expect(cy.text()).toContain("Rematch offered by Ada and Bob");
  expect([lastRow(ada).includes("Enter start now"), lastRow(bob).includes("Enter")]).toEqual([
    true,
    false,
  ]);
  await ada.press("enter", "enter");
  expect(ada.client.state.table.phase).toBe("over");
  await ada.press("enter", "down", "enter");
  await cy.waitFor("Watching");
  expect(bob.text()).toContain("Get ready");
});

test("a match that its only player resigns is stopped, and is no draw", async () => {
  const { ada, advance, until } = await pit(["Ada"], { bots: ["hungry", "hungry"] });
  await advance(COUNTDOWN);
  await ada.press("escape", "down", "down", "enter");
  await until(ada, /DEFEAT!.*no player was left.*Stopped after 2 turns/s);
});

test("a resignation during a countdown is answered at once, and the rest play on", async () => {
  const { ada, bob, advance } = await pit(["Ada", "Bob", "Cy"]);
  await ada.press("escape", "down", "down", "enter");
  expect(lastRow(ada)).toBe("You have resigned.");
  await advance(COUNTDOWN);
  expect(bob.text()).toContain("Ada resigned");
  expect(bob.client.state.game.outcome).toBeUndefined();
});

test("after a cut, the screen catches up with the game", async () => {
  const { ada, advance } = await pit();
  ada.door.isBlocked = true;
  await ada.door.cut();
  await advance(COUNTDOWN + TICK);
  expect(ada.text()).toMatch(/\+100.*Reconnecting/s);
  ada.door.isBlocked = false;
  await advance(1500);
  expect(ada.text()).toContain(`+${snakeOf(ada).health}`);
  expect(ada.text()).not.toMatch(/\+100.*\+100|Reconnecting/s);
});

test("a restart ends the game, and says so before it lets its players go", async () => {
  const { ada, room, advance } = await pit();
  await room.restart();
  await advance(0);
  expect(lastRow(ada)).toBe("o Reconnecting.");
  await advance(1000);
  expect(ada.text()).toContain("The room restarted, and that game");
  await ada.press("enter");
  expect([ada.hasLeft, ada.client.connection]).toEqual([true, "connected"]);
});

test("in plain mode it says why not, and gives up the seat", async () => {
  const lines = typedLines();
  const { bob } = await pit(["Ada", { name: "Bob", terminal: { kind: "plain", lines } }]);
  expect([lines.text(), bob.hasLeft]).toEqual([expect.stringContaining("needs a terminal"), true]);
});
