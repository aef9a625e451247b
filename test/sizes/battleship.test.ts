import { describe, expect, test } from "vitest";
import { NO_DRAFT } from "../../src/app/playing/game-keeper.ts";
import { GameShell } from "../../src/app/playing/game-shell.ts";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { ReplayTable } from "../../src/engine/replay-table.ts";
import { battleshipGame } from "../../src/games/battleship/descriptor.ts";
import { Waiting } from "../../src/games/battleship/online/waiting.ts";
import { battleshipPlay, playAgainst } from "../../src/games/battleship/play.ts";
import { battleshipRulebook } from "../../src/games/battleship/rulebook.ts";
import { cellName } from "../../src/games/battleship/rules/cells.ts";
import { untriedCells } from "../../src/games/battleship/rules/chart.ts";
import { STANDARD_SETUP } from "../../src/games/battleship/rules/setup.ts";
import { expectFitAtEverySize } from "../support/sizes.ts";
import { openStage, playOnStage } from "../support/stage.ts";

const KEY_WORDS = /\b(type|press|keyboard|arrows|Enter|Space|Tab|Esc|X places|with [RU]\b)/i;
/** Every column and row of the standard sea. */
const WHOLE_SEA = [/ 1 +2 +3 +4 +5 +6 +7 +8 +9 +10 /, /│ +A /, /│ +J /];
const OWN_SEA = /─ Your(s| fleet) /;
const BIG_FLEET = "12,9,7,5,5,4,4,3,3,3,2,2,2,1,1";
/** As long as a name may be, in the widest letters. */
const LONG_NAME = "提督".repeat(10);

/** Words that may be wrapped at any space, with a border or another panel in between. */
const words = (text) => new RegExp(text.split(" ").join("(?: |[^\\n]*\\n[^\\n]*?)"));

describe.each([
  ["keys", false],
  ["touch", true],
])("by %s", (_name, touch) => {
  const open = (given, options) => playOnStage(battleshipGame, given, { touch, ...options });

  async function expectFit(screen, needed) {
    await expectFitAtEverySize(screen, needed);
    if (touch) expect(screen.text()).not.toMatch(KEY_WORDS);
  }

  async function play(screen, keys) {
    await screen.type(keys);
    await screen.advance(3000);
  }

  test.each([false, true])("a standard game, with ascii %s", async (ascii) => {
    const screen = await open({}, { ascii });
    const sea = ascii ? WHOLE_SEA.slice(0, 1) : WHOLE_SEA;
    await expectFit(screen, [...sea, words("Place the carrier"), words("Hide your ships")]);
    await screen.press("enter", "up");
    await expectFit(screen, [...sea, words("would overlap the carrier")]);
    await screen.type("x");
    await expectFit(screen, [...sea, words(touch ? "Start to give battle" : "to give battle")]);
    await play(screen, "\ne5\n");
    const firing = [...sea, /Your(s| fleet) /, "Shots 1"];
    await expectFit(screen, [...firing, "You fire at E5", "Admiral fires at", "Fire at E5"]);
    await screen.type("\n");
    await expectFit(screen, [...firing, words("E5 has already been tried")]);
    await screen.type("%b2");
    await screen.press("down");
    await expectFit(screen, [...firing, "% chance", /\d+% chance of a ship/]);
    if (ascii) await screen.resize(160, 48);
    expect(screen.lines().slice(0, -1).join()).not.toContain("?");
    await screen.type("\n");
    await screen.advance(250);
    await expectFit(screen, sea);
    await screen.resize(40, 24);
    await screen.press("tab");
    await expectFit(screen, [...sea, "Your fleet", "Admiral"]);
  });

  test.each([
    ["26x26", BIG_FLEET],
    ["5x26", "5,4,3"],
    ["26x5", "26,2"],
    ["12x12", "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2"],
    ["5x5", "3,2"],
  ])("salvo on a sea of %s", async (size, fleet) => {
    const screen = await open({ size, fleet, salvo: "on", vs: "random" });
    await expectFit(screen, [words("Place the"), "0 of"]);
    await play(screen, "x\n%a1\n");
    await expectFit(screen, [OWN_SEA, /Shot 2 of \d+ at A1/, /\[─?\+─?\]|┏━/]);
  });

  test("a hot seat", async () => {
    const screen = await open({ vs: "human", fleet: "2" });
    await play(screen, "\n\n");
    await expectFit(screen, [words("to Player 2"), words(touch ? "Show fleet" : "Space")]);
    await play(screen, " \n\n");
    if (screen.text().includes("Change seats")) await screen.type(" ");
    await play(screen, "a1\n");
    await expectFit(screen, [...WHOLE_SEA, words("to Player"), words("at A1: hit!")]);
    for (const keys of ["\n", " j1\n", "\n", " a2\n"]) await play(screen, keys);
    await expectFit(screen, [
      ...WHOLE_SEA,
      /PLAYER \d WINS!/,
      words("needed 2 shots to win"),
      words("sank 0 ships in 1 shot"),
      words("would need"),
    ]);
  });

  /** A game in which each side fires in reading order, seen from the first seat after `moves`. */
  async function showGame({ setup = STANDARD_SETUP, moves = Infinity, peer, origin = "new" }) {
    const match = new Match(battleshipRulebook, setup, "sizes");
    while (!match.outcome()) {
      const { phase, enemy } = match.view(match.toMove());
      match.playText(phase === "placing" ? "auto" : cellName(untriedCells(enemy)[0]));
    }
    const players = [
      { kind: "human", name: "You" },
      { kind: "remote", name: LONG_NAME },
    ].slice(0, setup.solo ? 1 : 2);
    const table = new ReplayTable(match, players, Math.min(moves, match.moves.length));
    const session = { table, origin, draft: NO_DRAFT, random: seededRandom("sizes") };
    const screen = openStage({ touch });
    const presentation = {
      game: battleshipGame,
      play: peer ? playAgainst({ name: LONG_NAME, remarks: [], ...peer }) : battleshipPlay,
      session,
      praise: () => "New best: 100 shots!",
    };
    screen.stage.show((scene, close) => new GameShell(scene, close, presentation));
    await screen.advance(3000);
    return screen;
  }

  test.each([
    ["the standard sea", STANDARD_SETUP],
    ["a large sea", { ...STANDARD_SETUP, width: 26, height: 12 }],
    ["a small sea", { ...STANDARD_SETUP, width: 5, height: 5, fleet: [3, 2] }],
    ["a lone sea", { ...STANDARD_SETUP, solo: true }],
  ])("a replay and its result, on %s", async (_sea, setup) => {
    await expectFit(await showGame({ setup, moves: 12, origin: "replay" }), [words("You fire at")]);
    await expectFit(await showGame({ setup, origin: "replay" }), [
      words("needed \\d+ shots to win"),
      "★ New best: 100 shots! ★",
    ]);
  });

  test.each([
    ["the standard sea", STANDARD_SETUP, WHOLE_SEA],
    ["a large sea", { ...STANDARD_SETUP, width: 26, height: 12, noTouch: true }, []],
    ["a tall sea", { ...STANDARD_SETUP, width: 5, height: 26, fleet: Array(15).fill(1) }, []],
    ["a small sea", { ...STANDARD_SETUP, width: 5, height: 5, fleet: [3, 2] }, []],
  ])("the review, on %s", async (_sea, setup, sea) => {
    const screen = await showGame({ setup });
    await screen.type("r");
    await screen.waitFor("Costliest shots");
    const always = [...sea, /Shot +\d+ of \d+/, /Shot [A-Z]\d+ .*%/, /Best [A-Z]\d+ .*%/, "▲"];
    await expectFit(screen, always);
    await screen.press("1", "b", "tab", "end");
    await expectFit(screen, [...always, "提督"]);
  });

  test("a series", async () => {
    const peer = { connection: "up", earlierWins: [10, 12] };
    await expectFit(await showGame({ peer, moves: 30 }), ["10–12", words("series 12 to 10")]);
    const verdict = { word: "verified", what: "answered every shot truly" };
    const over = await showGame({ peer: { ...peer, verdict } });
    await expectFit(over, ["verified:", words("series 1[23] to 1[01]")]);
  });

  test("a network game", async () => {
    const remarks = [{ number: 1, speaker: LONG_NAME, text: `${"well ".repeat(38)}played` }];
    const peer = { connection: "down", remarks };
    await expectFit(await showGame({ peer, moves: 0 }), ["reconnecting", "played", "Place the"]);
    await expectFit(await showGame({ peer, moves: 30 }), [
      ...WHOLE_SEA,
      "reconnecting",
      words("Waiting for"),
      "played",
    ]);
    for (const [word, what] of [
      ["verified", "answered every shot truly"],
      ["cheated", "answered sunk (destroyer) to shot 100 at J10, but it was miss"],
    ]) {
      const screen = await showGame({ peer: { ...peer, verdict: { word, what } } });
      await expectFit(screen, [`${word}:`, words(what.slice(-15))]);
    }
  });

  test("waiting for a player", async () => {
    const screen = openStage({ touch });
    const waiting = new Waiting({ kind: "screen", stage: screen.stage });
    const code = "k".repeat(64);
    waiting.wait({
      title: "Hosting on port 65535",
      message: `Waiting for a player (26×26, fleet ${BIG_FLEET}, salvo, no-touch). They should run:`,
      commands: ["192.0.2.1", "[2001:db8:1111:2222:3333:4444:5555:6666]", "localhost"].map(
        (address) => `parlor battleship join ${address}:65535 --code ${code}`,
      ),
    });
    waiting.mention("Turned someone away: their Parlor speaks another protocol version.");
    await screen.advance(0);
    await expectFit(screen, ["port 65535", words("join 192.0.2.1:65535"), "Turned someone away"]);
  });
});
