import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { Match } from "../src/engine/match.ts";
import { checkRecord, replay } from "../src/engine/record.ts";
import { battleshipGame } from "../src/games/battleship/descriptor.ts";
import { battleshipRulebook } from "../src/games/battleship/rulebook.ts";
import { cellName, everyCell } from "../src/games/battleship/rules/cells.ts";
import { STANDARD_SETUP } from "../src/games/battleship/rules/setup.ts";
import { cellsOf } from "../src/games/battleship/rules/ships.ts";
import { Settings } from "../src/kit/settings.ts";
import { run, tempFolder } from "./support/command.ts";
import { playOnStage } from "./support/stage.ts";
import { openTerminal } from "./support/terminal.ts";

const EVERY_CELL = everyCell(STANDARD_SETUP).map(cellName);
const SMALL = { size: "5x5", fleet: "3,2" };

/** Loses a game to learn the bot's fleet, which depends only on the seed. */
async function botFleet(args) {
  const file = path.join(tempFolder(), "game.json");
  const lost = await run([...args, "--record", file], {
    input: `auto\n${EVERY_CELL.join("\n")}\n`,
  });
  const match = replay(battleshipRulebook, checkRecord(JSON.parse(fs.readFileSync(file, "utf8"))));
  return { lost, cells: match.view(0).enemy.ships.flatMap(cellsOf).map(cellName) };
}

test("the pinned game still replays to the same end", () => {
  const text = fs.readFileSync(
    new URL("fixtures/battleship/record-v1.json", import.meta.url),
    "utf8",
  );
  const match = replay(battleshipRulebook, checkRecord(JSON.parse(text)));
  expect([match.outcome(), match.score(1)]).toEqual([
    { winner: 1, reason: "sank the whole fleet" },
    58,
  ]);
  // The rules' own placing of a fleet is part of every solo record.
  const solo = new Match(battleshipRulebook, { ...STANDARD_SETUP, solo: true }, "pinned");
  for (const cell of EVERY_CELL) solo.playText(cell);
  expect(solo.view(0).enemy.ships.map(cellName).join()).toBe("D2,B2,D8,E6,A1");
});

describe("the real command", () => {
  const args = ["battleship", "--seed", "voyage"];

  test("is lost and won in plain mode", async () => {
    const { lost, cells } = await botFleet(args);
    expect(lost.stdout).toMatch(/^Admiral sank the whole fleet in \d+ shots\.\n.*\nDEFEAT!$/m);
    const won = await run(args, { input: `auto\n${cells.join("\n")}\n` });
    expect(won.stdout).toMatch(
      /^You fired 17 shots; the admiral needs \d+ for the same fleet\.\nVICTORY!$/m,
    );
    expect([lost.status, won.status]).toEqual([0, 0]);
  });

  test("is won and lost in a terminal", async () => {
    const { cells } = await botFleet(args);
    for (const [shots, ending] of [
      [cells, "VICTORY!"],
      [EVERY_CELL, "DEFEAT!"],
    ]) {
      const terminal = openTerminal(args);
      await terminal.waitFor("Place the carrier");
      terminal.send("x\r");
      for (const [fired, cell] of shots.entries()) {
        terminal.send(`${cell}\r\t`);
        await terminal.waitFor(new RegExp(`Shots ${fired + 1} `));
        if (terminal.text().includes(ending)) break;
      }
      await terminal.waitFor(new RegExp(`${ending}.*In your place`, "s"));
    }
  });

  test("plain mode says why it refuses a line, and asks again", async () => {
    const input =
      "b2\nA4 h\nA1 h\nA1 v\nundo\nB1 h\nauto\nZ9\nA1 A1\nA1 A2 A3\nA1\ncoach\nA2\nA1\n";
    const { stdout } = await run(
      ["battleship", "--size", "5x5", "--fleet", "3,2", "--salvo", "--seed", "s"],
      { input },
    );
    for (const words of [
      "Give a cell and h or v",
      "The cruiser at A4 would stick out of the sea.",
      "The destroyer at A1 would overlap the cruiser.",
      "Z9 is off the sea, which runs from A1 to E5.",
      "A1 is in the salvo twice.",
      "This turn takes 2 shots, not 3.",
      "Shot 2 of 2: The chance of a ship",
      "A1 has already been tried.",
    ]) {
      expect(stdout).toContain(words);
    }
  });

  test("plain hot seat hides one fleet before it shows the other", async () => {
    const input = "A1 h\n\n\nE1 h\n";
    const { stdout } = await run(["battleship", "--vs", "human", "--size", "5x5", "--fleet", "2"], {
      input,
    });
    const [first, second] = stdout.split("\n".repeat(60));
    expect(first).toContain("A  D  D");
    expect(second).toMatch(/^Player 2, press Enter when ready/);
    expect(second).toContain("E  D  D");
    expect(second).not.toContain("A  D  D");
  });

  test.each([
    ["--size 4x10", "--size takes a size from 5x5 to 26x26"],
    ["--fleet 3,,2", "--fleet takes 1 to 15 lengths"],
    ["--size 5x5 --no-touch", "too crowded for a 5×5 sea with no-touch"],
    ["join den:0", "Host takes a name or address"],
    ["host --seed 1", "Unknown option"],
  ])("%s is wrong usage", async (flags, words) => {
    const { status, stderr } = await run(["battleship", ...flags.split(" ")]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });
});

describe("the screen", () => {
  const open = (given, options = {}) => playOnStage(battleshipGame, given, options);
  const seaRow = (screen, row, side) =>
    screen.lines()[3 + row].slice(side * 39 + 4, side * 39 + 36);

  /** A hot seat with both fleets in the top two rows, and the first player about to fire. */
  async function hotSeat(given = {}) {
    const screen = await open({ ...SMALL, vs: "human", ...given });
    await screen.type("\n\n\n \n\n\n");
    if (screen.text().includes("Change seats")) await screen.type(" ");
    return screen;
  }

  test("a ship is previewed, rotated, refused, placed and taken back", async () => {
    const screen = await open({}, { ascii: true });
    expect(seaRow(screen, 0, 0)).toBe("A [A==A==A==A==A] .  .  .  .  . ");
    await screen.press("enter", "up", "r");
    expect([0, 1].map((row) => seaRow(screen, row, 0).slice(0, 8))).toEqual([
      "A (!) A ",
      "B (!) . ",
    ]);
    await screen.press("enter");
    expect(screen.text()).toContain("The battleship at A1 would overlap the carrier.");
    await screen.press("s", "enter");
    expect(seaRow(screen, 3, 0)).toMatch(/^D \(B\)\[C\]/);
    await screen.press("u", "x");
    expect(seaRow(screen, 0, 0)).toMatch(/^A \(A {2}A {2}A {2}A {2}A\)/);
    expect(screen.text()).toContain("5 of 5 placed");
  });

  test("a shot is typed, aimed or clicked, and the reply waits for its animation", async () => {
    const screen = await open({ vs: "random" });
    await screen.type("x\n");
    await screen.advance(2000);
    await screen.type("7 b\n");
    expect(screen.text()).not.toContain("You fire at B7");
    await screen.advance(280);
    expect(screen.lines()[21]).toContain("You fire at B7");
    await screen.advance(2000);
    expect(screen.lines()[21]).toContain("Random fires at");
    expect(screen.clock.timers.size).toBe(0);
    await screen.press("enter");
    expect(screen.text()).toContain("B7 has already been tried.");
    await screen.press("down", "space");
    await screen.click(46, 12);
    await screen.advance(2000);
    expect(screen.text()).toMatch(/You fire at C7.*You fire at J1/s);
    await screen.press("k", "escape");
    expect(screen.text()).toContain("Fire at J1");
  });

  test("the coach shows percentages, and the game then sets no records", async () => {
    const screen = await open({ size: "5x5", fleet: "5", vs: "random" }, { seed: null });
    await screen.type("x\n%");
    expect(screen.text().match(/(20[ [\]]){5}/g)).toHaveLength(5);
    for (const cell of everyCell({ width: 5, height: 5 })) {
      if (!screen.text().includes("In your place")) await screen.type(`${cellName(cell)}\n\t`);
    }
    expect(screen.visit.scores.list()).toMatchObject([{ unranked: "assisted" }]);
  });

  test("a salvo is marked cell by cell, and fired with the last", async () => {
    const screen = await hotSeat({ salvo: "on" });
    await screen.type("e5\n\na1\n");
    expect(screen.text()).toContain("Shot 2 of 2");
    await screen.type("e4\n\t");
    expect(screen.text()).toMatch(/fires 2 shots: hit at A1!/);
  });

  test("a hot seat shows the shot, then a cover, and only then the next fleet", async () => {
    const screen = await hotSeat();
    const [, first] = /╭─ Player (\d)/.exec(screen.text());
    await screen.type("b1\n\t");
    expect(screen.lines()[1]).toMatch(`╭─ Player ${first}`);
    expect(screen.text()).toContain(`Player ${first} fires at B1: hit!`);
    await screen.type("\n\n\n");
    expect(screen.text()).toContain(`Pass the keyboard to Player ${3 - first}.`);
    expect(screen.text()).not.toMatch(/▐C|afloat/);
    await screen.type(" e1\n\n b2\n\n e2\n\n a1\n\n e3\n\n a2\n\n e4\n\n a3\n\t");
    expect(screen.text()).toContain(`PLAYER ${first} WINS!`);
    expect(screen.text()).toContain(`Player ${first} needed 5 shots to win.`);
    expect(screen.text()).toContain(`Player ${3 - first} sank 0 ships in 4 shots.`);
  });

  test("a wide sea scrolls beside the other in small, and both show in full when there is room", async () => {
    const screen = await open({ size: "26x26", vs: "random" });
    await screen.type("x\nz26");
    expect(screen.text()).toMatch(/Random's fleet.*←.* 26.*↑.*Z .*\[·\]/s);
    expect(screen.lines()[1]).toMatch(/Random's fleet.*Your fleet/);
    await screen.press("tab");
    expect(screen.lines()[1]).toMatch(/Your fleet.*Random's fleet/);
    await screen.resize(180, 40);
    expect(screen.text()).toMatch(/─ Your fleet.*Random's fleet/);
    expect(screen.text()).not.toMatch(/│.*[↑↓←→].*│/);
  });

  test("no figure of the coach's runs into the next, even where a ship is certain", async () => {
    const screen = await hotSeat({ fleet: "5,2" });
    await screen.type("a1\n\n e1\n\n a2\n\n e2\n\n a3\n\n e3\n\n %");
    expect(screen.text()).toMatch(/×. ★ {2}★ /);
    await screen.press("right");
    expect(screen.text()).toContain("100% chance of a ship");
    await screen.resize(160, 48);
    expect(screen.text()).toMatch(/100\D+100/);
    expect(screen.text()).not.toMatch(/\d{4}|%\d/);
  });

  test("a cell is typed on any layout, and a paste is not typing", async () => {
    const screen = await open({ vs: "random" });
    await screen.paste("x\n");
    expect(screen.text()).toContain("0 of 5 placed");
    await screen.type("ч\nи7\n\tΓ10\n\t");
    await screen.paste("a1\n");
    expect(screen.text()).toMatch(/You fire at B7.*You fire at G10/s);
    expect(screen.text()).toContain("Shots 2 ");
  });

  test("the wheel scrolls a sea, until a key brings the cursor back", async () => {
    const screen = await open({ size: "26x26", vs: "random" });
    await screen.type("x\na1");
    await screen.wheel(20, 10, 20, 90);
    expect(screen.text()).toMatch(/ 26 .*│ Z /s);
    await screen.press("right");
    expect(screen.text()).toMatch(/│ A +· \[·\]/);
  });

  describe("under a finger", () => {
    const PHONE = { width: 40, height: 24, touch: true };
    const labels = (screen) => screen.touch.rows.flat().map(({ label }) => label);
    const tapButton = (screen, label) =>
      screen.press(...screen.touch.rows.flat().find((it) => it.label === label).press);

    async function battle(given) {
      const screen = await open({ vs: "random", ...given }, PHONE);
      await tapButton(screen, "Shuffle");
      await tapButton(screen, "Start");
      await screen.advance(2000);
      return screen;
    }

    /** Where a cell of the first sea is, by its coordinates. */
    function placeOf(screen, name) {
      const lines = screen.lines();
      const x = lines.find((line) => /│\D+\d+ +\d+/.test(line)).indexOf(` ${name.slice(1)} `) + 1;
      return [x, lines.findIndex((line) => new RegExp(`^│ +${name[0]} `).test(line))];
    }

    test("a tap aims, and a second tap or Fire shoots", async () => {
      const screen = await battle();
      // The cursor starts here, but the player has not aimed it.
      await screen.click(...placeOf(screen, "E5"));
      await screen.click(...placeOf(screen, "B7"));
      expect(screen.text()).toContain("Fire at B7  Tap it again, or Fire.");
      expect(screen.text()).not.toContain("Shots");
      await screen.click(...placeOf(screen, "B7"));
      await screen.advance(2000);
      await screen.click(...placeOf(screen, "C2"));
      await tapButton(screen, "Fire");
      await screen.advance(2000);
      expect(screen.text()).toMatch(/You fire at B7.*You fire at C2/s);
    });

    test("a scrolling sea holds still for taps at its edge, and moves for a stroke", async () => {
      const screen = await battle({ size: "26x26" });
      const coordinates = () =>
        screen
          .lines()
          .slice(2, 13)
          .map((line, y) => (y ? line[2] : line));
      const before = coordinates();
      for (let tap = 0; tap < 4; tap++) await screen.click(35, 12);
      await screen.advance(2000);
      expect(coordinates()).toEqual(before);
      expect(screen.text()).toContain("Shots 1 ");
      await screen.drag([30, 10], [29, 9], [28, 8], [24, 5]);
      await screen.advance(2000);
      expect(coordinates()).not.toEqual(before);
      expect(screen.text()).toContain("Shots 1 ");
    });

    test("a double tap puts one ship down, however it bounces", async () => {
      const screen = await open({}, PHONE);
      for (let tap = 0; tap < 4; tap++) await screen.click(...placeOf(screen, "D2"));
      expect(screen.text()).toContain("Place the battleship (4) at E2");
    });

    test("only live buttons show, and Coach is not where Start was", async () => {
      const screen = await open({ salvo: "on" }, PHONE);
      const rowOf = (label) =>
        screen.touch.rows.findIndex((row) => row.some((it) => it.label === label));
      expect(labels(screen)).not.toContain("Undo");
      await tapButton(screen, "Shuffle");
      expect(labels(screen)).toEqual(["Undo", "Shuffle", "Start", "Help", "Pause"]);
      const [startRow, rows] = [rowOf("Start"), screen.touch.rows.length];
      await tapButton(screen, "Start");
      expect(screen.touch.rows).toHaveLength(rows);
      expect(rowOf("Coach")).not.toBe(startRow);
      await tapButton(screen, "Mark");
      expect(labels(screen)).toContain("Unmark");
      await screen.clickOn("Yours");
      expect(screen.lines()[1]).toContain("Your fleet");
      expect(labels(screen)).toEqual(["Swap seas", "Help", "Pause"]);
    });

    test("neither a double tap nor a resting thumb lifts the cover", async () => {
      const screen = await open({ vs: "human" }, PHONE);
      await tapButton(screen, "Shuffle");
      await tapButton(screen, "Start");
      expect(labels(screen)).toEqual(["Help", "Pause"]);
      await screen.advance(2000);
      await screen.clickOn("Hand over");
      expect(screen.text()).toContain("Hand over to Player 2.");
      await tapButton(screen, "Show fleet");
      expect(screen.text()).toContain("Player 2's fleet");
    });

    test("a game can be finished", async () => {
      const screen = await battle(SMALL);
      for (const cell of everyCell({ width: 5, height: 5 }).map(cellName)) {
        if (/VICTORY!|DEFEAT!/.test(screen.text())) break;
        await screen.click(...placeOf(screen, cell));
        await tapButton(screen, "Fire");
        await screen.advance(2000);
      }
      expect(screen.text()).toMatch(/needed \d+ shots to win/);
    });
  });

  test("with no network, hosting says that it needs the terminal version", async () => {
    const [host] = battleshipGame.extras;
    await expect(host.run(new Settings(), {})).rejects.toThrow(/terminal version.*parlor serve/);
    await expect(host.run(new Settings(), { hasRoom: true })).rejects.toThrow("choose Room");
  });
});
