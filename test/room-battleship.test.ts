// Battleship at a room's table, from the players' and a watcher's side.

import { describe, expect, test } from "vitest";
import { eventually } from "./support/command.ts";
import { openTable, typedLines } from "./support/room-table.ts";

const SMALL = { width: 5, height: 5, fleet: [2] };
/** Longer than a shot's flight and the result's sparks. */
const SETTLED = 2000;
const PHONE = { width: 40, height: 24, touch: true };

async function duel(players = ["Ada", "Bob"], more = {}) {
  const table = await openTable("battleship", players, { options: SMALL, ...more });
  const [ada, bob] = table.screens;
  return { ...table, ada, bob };
}

/** Each has a destroyer on A1 and A2. */
async function battle(...options) {
  const table = await duel(...options);
  for (const screen of table.screens) await screen.press("enter", "enter");
  const isFirst = (screen) => screen.client.state.game.isYourTurn;
  const [first, second] = table.screens.toSorted((a, b) => isFirst(b) - isFirst(a));
  return { ...table, first, second };
}

async function fire(screen, cell) {
  await screen.type(`${cell}\n`);
  await screen.advance(SETTLED);
}

async function finish({ first, second }) {
  await fire(first, "a1");
  await fire(second, "e5");
  await fire(first, "a2");
}

const lastRow = (screen) => screen.lines().at(-1).trim();

test("a phone's title has the rival's name, or leaves it out, but shows no stub of it", async () => {
  const { first, second } = await battle(["Tomasz", "Okafor"].map((name) => ({ name, ...PHONE })));
  expect(first.lines()[0]).toMatch(/vs (Tomasz|Okafor)/);
  await fire(first, "e5");
  await fire(second, "e5");
  expect(first.lines()[0]).toMatch(/BATTLESHIP +Shots 1/);
});

test("either may place a fleet first, and it stays in sight while they wait", async () => {
  const { ada, bob } = await duel();
  expect(bob.text()).toContain("You play Ada.");
  await bob.press("enter", "enter");
  expect(bob.text()).toMatch(/A ▐D {2}D▌.*Waiting for Ada to place a fleet/s);
  await bob.type("a1\n");
  expect(bob.text()).toContain("Not yet. Waiting for Ada to place");
  await ada.press("enter", "enter");
  expect(ada.text()).toMatch(/Bob's fleet is in place.*(You start|Bob starts)/s);
});

test("a game is played out, and a rematch begins once both have asked", async () => {
  const table = await battle();
  const { first, second } = table;
  const winner = first.client.state.name;
  await finish(table);
  expect(first.text()).toMatch(/VICTORY!.*You needed 2 shots/s);
  expect(second.text()).toContain("DEFEAT!");

  await first.press("enter");
  await first.press("enter");
  expect(first.hasLeft).toBe(false);
  expect(first.text()).toContain(`Waiting for ${second.client.state.name}`);
  expect(lastRow(first)).not.toContain("Enter");
  expect(second.text()).toContain(`Rematch offered by ${winner}`);
  await second.press("enter");
  await second.waitFor("Place the destroyer");
  expect(second.text()).toContain(`${winner} leads the series 1 to 0`);
  expect(first.text()).toContain("You lead the series 1 to 0");
});

test("whoever waits for a rematch is told if the rival leaves instead", async () => {
  const table = await battle();
  const { first, second } = table;
  await finish(table);
  await first.press("enter");
  await second.press("escape");
  await first.waitFor(`${second.client.state.name} has left, so the table is open`);
});

test("on a phone the rematch has a row of its own, on which a second tap does nothing", async () => {
  const table = await battle(["Ada", "Bob"].map((name) => ({ name, ...PHONE })));
  const rows = () => table.first.touch.rows.map((row) => row.map(({ label }) => label));
  await finish(table);
  const above = [
    ["Leave", "Help", "Chat"],
    ["Swap seas", "Review", "Peek"],
  ];
  expect(rows()).toEqual([...above, ["Rematch"]]);
  await table.first.press("enter");
  expect(rows()).toEqual([...above, ["Waiting…"]]);
});

test.each([PHONE, { width: 64, height: 15 }, {}])(
  "the rival is named in the title at %j",
  async (size) => {
    const { ada } = await duel([{ name: "Ada", ...size }, "Bob"]);
    expect(ada.lines()[0]).toContain("vs Bob");
  },
);

test("game after game leaves no listener and no timer behind", async () => {
  const { ada, bob, advance } = await duel();
  const { client } = ada;
  const listen = client.listen.bind(client);
  const listening = new Set();
  client.listen = (listener) => {
    const stop = listen(listener);
    listening.add(stop);
    return () => listening.delete(stop) && stop();
  };
  const counts = [];
  for (let game = 0; game < 4; game++) {
    await ada.type("/again\n");
    await client.ask({ type: "resign" });
    await advance(10_000);
    for (const screen of [ada, bob]) await screen.press("enter");
    await ada.waitFor("Place the destroyer");
    await advance(10_000);
    counts.push([listening.size, ada.clock.timers.size]);
  }
  expect(counts[0][0]).toBeGreaterThan(0);
  expect(counts.at(-1)).toEqual(counts[0]);
});

test("a rematch takes away whatever was open over the last game", async () => {
  const table = await battle();
  const { first, second } = table;
  await finish(table);
  await first.press("enter", "?");
  expect(first.text()).toContain("How to play");
  await second.press("enter");
  await first.waitFor("Place the destroyer");
  await first.press("escape", "up", "enter");
  expect(first.hasLeft).toBe(true);
  await first.press("pagedown");
  expect(first.text()).not.toContain("How to play");
});

test("there is no coach, in the hints, the help or on its key", async () => {
  const { first } = await battle([
    { name: "Ada", height: 90 },
    { name: "Bob", height: 90 },
  ]);
  expect(first.text()).not.toContain("coach");
  await first.press("%");
  expect(first.text()).toContain("There is no coach in a room.");
  await first.press("?");
  expect(first.text()).toMatch(/Firing.*In a room/s);
  expect(first.text()).not.toMatch(/coach|network game/i);
});

test("a watcher sees the shots, and no ship until the end", async () => {
  const table = await battle();
  const { first, second } = table;
  const eve = await table.watch("Eve");
  expect(eve.text()).toContain(`${first.client.state.name} to fire`);
  expect(lastRow(eve)).toMatch(/^Watching/);
  await fire(first, "a1");
  await eve.type("b2\n");
  expect(eve.text()).toMatch(/fires at A1: hit!/);
  expect(eve.text()).not.toContain("D▌");
  const { own, enemy } = eve.client.state.game.view;
  expect([own.ships, enemy.ships]).toEqual([null, null]);

  await fire(second, "e5");
  await fire(first, "a2");
  expect(eve.text()).toContain(`${first.client.state.name.toUpperCase()} WINS!`);
  expect(eve.text()).toContain("D▌");
  await eve.press("escape");
  expect(eve.hasLeft).toBe(true);
});

describe("chat", () => {
  test("passes in the last row, is counted until it is read, and fires no shot", async () => {
    const { first, second, advance } = await battle();
    const { name } = first.client.state;
    await first.type("/a1 is my guess?\n");
    expect(lastRow(second)).toBe(`${name}: a1 is my guess?`);
    await first.press("/");
    expect(lastRow(first)).toBe("Enter send  Esc close");
    await advance(5000);
    expect(lastRow(second)).toContain("/ chat (1)");
    await second.press("/");
    expect(second.text()).toContain(`${name}: a1 is my guess?`);
    await second.press("escape");
    expect(lastRow(second)).toContain("/ chat  ?");
    expect(first.client.state.game.view.enemy.shots).toEqual([]);
  });

  test("is not offered where it is off", async () => {
    const { ada } = await duel(undefined, { hasChat: false });
    expect(lastRow(ada)).not.toContain("chat");
    await ada.press("/");
    expect(lastRow(ada)).toBe("Chat is off in this room.");
  });
});

describe("the menu", () => {
  test("resigns, and the loser stays for the result", async () => {
    const { ada, bob } = await battle();
    await ada.press("escape", "down", "down", "enter");
    expect(ada.text()).toMatch(/DEFEAT!.*You resigned/s);
    expect(bob.text()).toMatch(/VICTORY!.*Ada resigned/s);
    expect(ada.hasLeft).toBe(false);
    expect(ada.text().match(/▐D {2}D▌/g)).toHaveLength(2);
  });

  test("is all that a browser's Back opens, so that no game is given up by a slip", async () => {
    const { ada } = await battle();
    ada.stage.back();
    await ada.waitFor("Resign and leave");
    expect(ada.client.state.game.outcome).toBeUndefined();
  });

  test("leads back to the waiting table if the rival has gone", async () => {
    const { ada, bob, advance } = await battle();
    await ada.press("escape", "up", "enter");
    await advance(SETTLED);
    expect([ada.hasLeft, bob.hasLeft]).toEqual([true, false]);
    expect(bob.text()).toMatch(/Ada has left.*Enter new rival/s);
    await bob.press("enter");
    await bob.waitFor("Ada has left, so the table is open");
    await bob.press("enter");
    expect([bob.hasLeft, bob.client.state.table.phase]).toEqual([true, "waiting"]);
    expect(bob.client.state.table.sitters).toMatchObject([{ name: "Bob", wins: 0 }]);
  });
});

describe("a cut", () => {
  test("is told to both, and a shot fired during it is played once", async () => {
    const { first, second, advance } = await battle();
    first.door.isBlocked = true;
    await first.door.cut();
    await first.type("a1\n");
    expect(first.text()).toContain("Your shot is on its way");
    expect(lastRow(first)).toBe("○ Reconnecting… Your seat is kept.");
    expect(lastRow(second)).toContain(`○ Away: ${first.client.state.name}`);
    first.door.isBlocked = false;
    await advance(5000);
    expect(second.text().match(/fires at A1/g)).toHaveLength(1);
    expect(lastRow(first) + lastRow(second)).not.toContain("○");
  });

  test("does not blame the rival for a fleet that has yet to reach the room", async () => {
    const { ada, bob } = await duel();
    await ada.press("enter", "enter");
    bob.door.isBlocked = true;
    await bob.door.cut();
    await bob.press("enter", "enter");
    expect(bob.text()).toContain("Your fleet is on its way");
  });

  test("of two minutes loses the game", async () => {
    const { ada, bob, advance } = await battle();
    ada.door.isBlocked = true;
    await ada.door.cut();
    await advance(121_000);
    expect(bob.text()).toMatch(/VICTORY!.*Ada forfeited: lost the connection\./s);
    ada.door.isBlocked = false;
    await advance(3000);
    expect(ada.text()).toContain("You were away for over two minutes");
  });

  test("holds nobody at the table", async () => {
    const { ada } = await battle();
    ada.door.isBlocked = true;
    await ada.door.cut();
    await ada.press("escape", "up", "enter");
    expect([ada.hasLeft, ada.client.connection]).toEqual([true, "ended"]);
  });

  test("in which the room lost a move takes that move off the screen", async () => {
    const { first, room, advance } = await battle();
    const before = new Map(room.files);
    await fire(first, "a1");
    for (const [path, text] of before) room.files.set(path, text);
    await room.restart();
    await advance(SETTLED);
    expect(first.text()).toContain("Fire at");
    expect(first.text()).not.toContain("hit!");
  });
});

test("a terminal that is too small is not told that the game is paused", async () => {
  const { ada } = await battle();
  await ada.press("escape");
  await ada.resize(20, 6);
  expect(ada.text()).toContain("Play goes on");
  expect(ada.text()).not.toContain("Paused");
});

test("on the room's own thread, no admiral weighs the game afterwards", async () => {
  const table = await battle([{ name: "Ada", isRemote: true }, "Bob"]);
  await finish(table);
  expect(table.bob.text()).toMatch(/the admiral would need.*R review/s);
  expect(table.ada.text()).not.toMatch(/admiral|review/);
});

test("the last seconds for a move are counted", async () => {
  const { first, second, advance } = await battle();
  await advance(first.client.state.game.dueInMs - 30_001);
  expect(lastRow(first)).not.toContain("left to move");
  await advance(1001);
  expect(lastRow(first)).toMatch(/^29 s left to move/);
  expect(lastRow(second)).not.toContain("left to move");
  await advance(30_000);
  expect(first.text()).toContain("You forfeited: ran out of time.");
});

describe("in lines", () => {
  const plain = (name, spoken = false) => {
    const lines = typedLines();
    return [lines, { name, terminal: { kind: "plain", lines, spoken } }];
  };

  async function typedBattle(spoken) {
    const [[ada, first], [bob, second]] = [plain("Ada", spoken), plain("Bob", spoken)];
    const table = await duel([first, second]);
    await eventually(() => expect(bob.text()).toContain("Place your destroyer"));
    await bob.type("a1 h");
    await ada.type("a1 h");
    const pair = table.ada.client.state.game.isYourTurn ? [ada, bob] : [bob, ada];
    return { ...table, pair, typists: [ada, bob] };
  }

  test.each([false, true])("a game, with talk and a rematch (spoken: %s)", async (spoken) => {
    const [first, second] = (await typedBattle(spoken)).pair;
    await second.type("b2");
    expect(second.text()).toMatch(/b2\nWaiting for \w+\.\.\.\n$/);
    await second.type("say hurry up");
    expect(first.text()).toMatch(/Chat from \w+: hurry up\nYour shot: $/);
    await first.type("coach");
    expect(first.text()).toContain("There is no coach in a room.");
    await first.type("a1");
    await second.type("resign");
    for (const lines of [first, second]) {
      await eventually(() => expect(lines.text()).toMatch(/resigned.*(review|rematch).* $/is));
      if (!/rematch\?[^\n]*$/.test(lines.text())) await lines.type("no");
      await lines.type("yes");
    }
    await eventually(() => expect(first.text()).toMatch(/VICTORY!.*lead the series.*Place your/s));
    expect(second.text()).toMatch(/DEFEAT!.*Rematch offered.*Place your/s);
  });

  test("quit asks before it resigns", async () => {
    const { ada, typists } = await typedBattle();
    await typists[0].type("quit");
    await typists[0].type("what?");
    expect(typists[0].text()).not.toContain("The game is over");
    await typists[0].type("no");
    expect(ada.hasLeft).toBe(false);
    await typists[0].type("quit");
    await typists[0].type("yes");
    expect(ada.hasLeft).toBe(true);
    expect(typists[1].text()).toContain("Ada resigned.");
  });

  test("a watcher hears each shot, and can look and leave, even under ssh -T", async () => {
    const table = await battle();
    const [lines, who] = plain("Eve");
    lines.hasTypist = false;
    const eve = await table.watch(who);
    await fire(table.first, "a1");
    await lines.type("board");
    expect(lines.text()).toMatch(
      /Ada plays Bob.*You are watching.*fires at A1: hit!.*Ada's fleet +Bob's fleet/s,
    );
    expect(lines.text()).not.toMatch(/^A +D/m);
    await lines.type("quit");
    expect(eve.hasLeft).toBe(true);
  });
});
