import { describe, expect, test } from "vitest";
import { inLobby } from "../../../../test/support/lobby.ts";
import { COUNTDOWN_MS, listOf, playAs, startRace, wordIn } from "../../../../test/support/race.ts";
import { openRoom } from "../../../../test/support/room.ts";

const WORDS = ["cat", "mouse"];
const ENDING_MS = 2000;

async function hangman(setting = {}) {
  const race = await startRace("hangman", listOf(...WORDS), setting);
  await race.advance(COUNTDOWN_MS);
  return race;
}

async function trek(setting = {}) {
  const race = await startRace("trek", {}, setting);
  await race.advance(COUNTDOWN_MS);
  return race;
}

async function findWord(race, misses = "") {
  await race.type(misses + wordIn(race.client.state.game, WORDS));
  await race.advance(ENDING_MS);
}

async function finishAs(rival, misses = "") {
  for (const _ of WORDS) await playAs(rival, misses + wordIn(rival.last("game"), WORDS));
}

async function pick(race, option) {
  await race.advance(1000);
  await race.clickOn(option);
}

test("a column of words that is pasted into the form is the race's list", async () => {
  const ada = await inLobby(await openRoom(), "Ada");
  await ada.press("1");
  await ada.sees("Own words");
  await ada.press("end", "up");
  await ada.paste("1. sea lion\n2. ox\n");
  await ada.press("enter", "home", "enter");
  await ada.sees("2 words, 5 chances, the host's words");
});

describe("a Hangman race", () => {
  test("counts down, and takes no guess meanwhile", async () => {
    const race = await startRace("hangman", listOf(...WORDS));
    expect(race.text()).toContain("Get ready: 3");
    expect(race.text()).toContain("worth 10 points");
    await race.type("xyz");
    await race.advance(COUNTDOWN_MS - 1);
    expect(race.text()).toMatch(/5:00.*Get ready: 1/s);
    await race.advance(1);
    expect(race.text()).toContain("Type a letter");
    expect(race.client.state.game.view.guessed).toBe("");
  });

  test("gives the list's name all of a phone's title bar", async () => {
    const list = { ...listOf(...WORDS).list, name: "spellings for week 3" };
    const race = await startRace("hangman", { list }, { width: 40, height: 24 });
    await race.advance(COUNTDOWN_MS);
    expect(race.lines()[0]).toContain("HANGMAN RACE   spellings for week 3");
  });

  test("is played through, won, and played again", async () => {
    const race = await hangman();
    const [bo] = race.rivals;
    await findWord(race, "z");
    expect(race.text()).toMatch(/WELL DONE![\s\S]*Enter next word/);
    expect(race.text()).toMatch(/▸1 Ada +14/);
    await race.press("enter");
    await findWord(race);
    await race.press("enter");
    expect(race.text()).toMatch(/You are first of 2, with 29 points\.\s+1 still racing/);

    await finishAs(bo, "zq");
    await race.advance(1000);
    expect(race.text()).toContain("You win!");
    expect(race.text()).toMatch(/2 Bo .* 26 +found 2 of 2/);

    await race.press("enter");
    expect(race.text()).toContain("Waiting for Bo");
    await bo.do({ type: "rematch" });
    await race.waitFor("Get ready: 3");
    await race.advance(COUNTDOWN_MS);
    expect(race.text()).toMatch(/▸1 Ada +0/);
  });

  test("shows a rival's points as they come, and nothing of their word", async () => {
    const race = await hangman();
    const [bo] = race.rivals;
    await playAs(bo, wordIn(bo.last("game"), WORDS));
    await race.advance(1000);
    expect(race.text()).toMatch(/1 Bo +15[\s\S]*word 2 of 2[\s\S]*▸2 Ada +0/);
    expect(JSON.stringify(race.client.state.race)).not.toMatch(/cat|mouse/);
  });

  test("letters typed past the end of a word do not spill into the next", async () => {
    const race = await hangman();
    await race.type(`${wordIn(race.client.state.game, WORDS)}xyz\n`);
    await race.advance(ENDING_MS);
    expect(race.text()).toContain("WELL DONE!");
    await race.press("enter");
    expect(race.client.state.game.view.guessed).toBe("");
  });

  test("says why the room refused a guess", async () => {
    const race = await hangman();
    await race.type("zz");
    expect(race.text()).toContain('You have already tried "z".');
  });

  test("a guess made during a cut is played once, when it is mended", async () => {
    const race = await hangman();
    race.door.isBlocked = true;
    await race.door.cut();
    await race.type("zq");
    expect(race.text()).toContain("Reconnecting");
    race.door.isBlocked = false;
    await race.advance(5000);
    expect(race.client.state.game.view.wrong).toBe("zq");
    expect(race.text()).toContain("No, there is no Q.");
  });

  test("goes on after the room has been killed", async () => {
    const race = await hangman();
    await race.type("z");
    await race.room.restart();
    await race.advance(5000);
    await findWord(race);
    expect(race.text()).toContain("Found with 4 chances left");
  });

  test("ends for a player in mid-word when time runs out", async () => {
    const race = await hangman();
    await finishAs(race.rivals[0]);
    await race.room.wait(5 * 60_000);
    expect(race.text()).toContain("Bo wins!");
    expect(race.text()).toContain("You scored no points.");
  });

  test.each([
    ["beside the game", {}],
    ["on the page", { width: 40 }],
  ])("chat %s is never taken for guesses", async (_where, size) => {
    const race = await hangman(size);
    const [bo] = race.rivals;
    await race.type("/good luck\n");
    expect(bo.last("said")).toMatchObject({ speaker: "Ada", text: "good luck" });
    expect(race.client.state.game.view.guessed).toBe("");
    await bo.do({ type: "say", text: "you too" });
    await race.waitFor("Bo: you too");
    expect(race.text()).toContain("Chances");
  });

  test("a line that the room refuses is told of once, and is not kept to print at the end", async () => {
    const race = await hangman();
    await race.type("/hello");
    race.room.room.setChat(false);
    await race.press("enter");
    expect(race.lines().at(-1)).toMatch(/chat.* off/i);
    expect(race.notices).toEqual([]);
    await race.advance(5000);
    expect(race.lines().at(-1)).toContain("Esc menu");
  });

  test("whoever gives up watches on, and can then leave", async () => {
    const race = await hangman();
    await race.press("escape");
    await pick(race, "Give up");
    await race.press("down", "enter");
    expect(race.text()).toContain("You have finished");
    await race.press("escape", "down", "enter");
    await race.ended;
    expect(race.client.state.table).toBeUndefined();
  });

  test("a racer is asked before leaving, and stays by default", async () => {
    const race = await hangman();
    await race.press("escape");
    await pick(race, "Leave the table");
    await race.press("enter");
    expect(race.hasEnded).toBe(false);
    expect(race.text()).toContain("Chances");
  });

  test("a host who only watches sees the standings, and can end the race", async () => {
    const race = await hangman({ sit: false, rivals: ["Bo", "Cy"] });
    const [, cy] = race.rivals;
    await playAs(cy, wordIn(cy.last("game"), WORDS));
    await race.advance(1000);
    expect(race.text()).toMatch(/2 still racing[\s\S]*1 Cy .* 15/);
    await race.press("escape");
    expect(race.text()).toContain("a racer becomes its host");
    await race.press("enter");
    await race.press("e", "down", "enter");
    expect(race.text()).toContain("Cy wins!");
  });

  test("a host who only watches calls another race", async () => {
    const race = await hangman({ sit: false, rivals: ["Bo", "Cy"] });
    await race.press("e", "down", "enter");
    await race.advance(1000);
    expect(race.text()).toContain("Enter another race");
    await race.press("enter");
    expect(race.rivals[0].last("race").isOver).toBe(false);
  });

  test("its finish takes the place of a word's result", async () => {
    const race = await hangman();
    await findWord(race);
    await race.client.ask({ type: "stop" });
    await race.waitFor("Enter rematch");
  });

  test("whoever makes its last move sees their word, and who has won", async () => {
    const race = await hangman({ width: 40 });
    await race.rivals[0].do({ type: "resign" });
    await findWord(race);
    await race.press("enter");
    await findWord(race);
    expect(race.text()).toMatch(/WELL DONE!.*You win!/s);
  });

  test("one who has finished is asked before leaving, and then keeps their result", async () => {
    const race = await hangman({ rivals: ["Bo", "Cy"] });
    await finishAs(race.rivals[0]);
    await race.rivals[0].do({ type: "leave" });
    await race.client.ask({ type: "resign" });
    await race.advance(1000);
    expect(race.text()).toMatch(/Bo .*found 2 of 2/);
    await race.press("escape");
    expect(race.text()).toContain("give up your seat");
  });

  test.each([
    [2, "2 tied"],
    [1, "and 2 more"],
  ])("its podium counts those who tie for the last step, behind %i", async (ahead, words) => {
    const race = await hangman({ rivals: ["Bo", "Cy", "Di"], height: 30 });
    for (const [at, rival] of race.rivals.slice(0, ahead).entries())
      await finishAs(rival, "z".repeat(at));
    await race.room.wait(5 * 60_000);
    expect(race.text()).toContain(words);
  });

  test.each([
    [40, 24],
    [64, 15],
  ])(
    "at %i by %i, its last row has the points and the way to the others",
    async (width, height) => {
      const race = await hangman({ width, height });
      expect(race.lines().at(-1)).toMatch(/#1.* 0 pts · 5:00.*\/ chat +# standings/);
    },
  );

  test("its dialogs go with it when the player is removed", async () => {
    const race = await hangman();
    await race.press("?");
    race.room.room.remove("Ada");
    await race.ended;
    race.output = "";
    await race.resize(90, 30);
    expect(race.output).toBe("");
  });

  test("in a class, the player's own row is always in sight", async () => {
    const rivals = Array.from({ length: 20 }, (_, n) => `Pupil ${n + 1}`);
    const race = await hangman({ rivals });
    for (const rival of race.rivals) await playAs(rival, wordIn(rival.last("game"), WORDS));
    await race.advance(1000);
    expect(race.text()).toMatch(/▸21 Ada/);
  });
});

describe("a Trek race", () => {
  test("a mission that is lost shows its debrief, and then the standings", async () => {
    const race = await trek();
    for (let day = 0; day < 40 && !race.client.state.game.outcome; day++) {
      await race.type(`j ${day % 2 ? "4,4" : "5,5"}\ny\n`);
    }
    await race.advance(5000);
    expect(race.text()).toMatch(/BAD LUCK[\s\S]*Enter standings/);
    await race.press("enter");
    expect(race.text()).toMatch(/You have finished[\s\S]*Ada .* ✓ 0 of \d+, (too late|ship lost)/);
  });

  test("gives everyone the same galaxy, and scans it unasked", async () => {
    const race = await trek();
    const [bo] = race.rivals;
    await playAs(bo, ["s", "l"]);
    expect(race.client.state.game.view.here.scanned).toBe(true);
    expect(race.client.state.game.view).toEqual(bo.last("game").view);
  });

  test("an order typed ahead is worked out from where the last one left the ship", async () => {
    const [hasty, patient] = [await trek(), await trek()];
    const orders = ["j 4,4\ny\n", "j 5,6\ny\n", "j 2,3\ny\n"];
    await hasty.type(orders.join(""));
    await hasty.advance(5000);
    for (const key of orders.join("")) {
      await patient.type(key);
      await patient.advance(2000);
    }
    const { view } = hasty.client.state.game;
    expect(view.route.length).toBeGreaterThan(2);
    expect(view).toEqual(patient.client.state.game.view);
  });

  test("has no advice and no autopilot, and offers none", async () => {
    const race = await trek({ width: 120, height: 36, touch: true });
    expect(race.touch.rows.flat().map(({ label }) => label)).not.toContain("Advice");
    const { at } = race.client.state.game;
    await race.type("auto\na\n");
    await race.advance(5000);
    expect(race.text()).toContain("no autopilot");
    expect(race.client.state.game.at).toBe(at);
  });
});
