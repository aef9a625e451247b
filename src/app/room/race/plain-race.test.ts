import { describe, expect, test } from "vitest";
import { eventually } from "../../../../test/support/command.ts";
import { COUNTDOWN_MS, listOf, playAs, startRace, wordIn } from "../../../../test/support/race.ts";

const WORDS = ["cat", "mouse"];

async function inLines(game, options, { spoken = false, ...setting } = {}) {
  let output = "";
  let answer: ((line?: string) => void) | undefined;
  const say = (line) => {
    output += `${line}\n`;
  };
  const ask = (prompt, signal) =>
    new Promise((resolve) => {
      output += prompt;
      const own = (line) => {
        if (answer === own) answer = undefined;
        resolve(line);
      };
      answer = own;
      signal?.addEventListener("abort", () => own(undefined));
    });
  const lines = { say, remark: say, ask, hasTypist: true, ended: false };
  const terminal = { kind: "plain", lines, spoken };
  const race = await startRace(game, options, { terminal, ...setting });
  const prompted = () => eventually(() => expect(answer ?? race.hasEnded, output).toBeTruthy());
  await eventually(() => expect(output).toContain("Get ready."));
  await race.advance(COUNTDOWN_MS);
  await prompted();
  return Object.assign(race, {
    said: () => output,
    /** Gives what was said in answer. */
    async enter(line, ms = 300) {
      say(line);
      const from = output.length;
      answer(line);
      await race.advance(ms);
      await prompted();
      return output.slice(from);
    },
  });
}

describe("a race in lines", () => {
  test("is played through, with its standings, to a rematch", async () => {
    const race = await inLines("hangman", listOf(...WORDS));
    const [bo] = race.rivals;
    const word = () => wordIn(race.client.state.game, WORDS);
    expect(race.said()).toContain("Hangman race: 2 words, 5 chances, week 3.");
    expect(await race.enter("z")).toContain("chances 4 | wrong 'z'");
    expect(await race.enter(word())).toContain("You are first of 2, with 14 points.");
    expect(await race.enter("/standings")).toContain("2. Bo: 0 points, word 1 of 2.");
    expect(await race.enter(word())).toContain("1. Ada: 29 points, found 2 of 2.");
    await bo.do({ type: "resign" });
    await eventually(() => expect(race.said()).toContain("You win!"));
    await bo.do({ type: "rematch" });
    const rematch = await race.enter("rematch", COUNTDOWN_MS);
    expect(rematch).toContain("Hangman race: 2 words");
    expect(rematch).not.toContain("The race is on");
    await race.enter("/quit");
    expect(race.hasEnded).toBe(true);
    expect(race.client.state.table).toBeUndefined();
  });

  test("an order needs its mark, since it may be the word", async () => {
    const race = await inLines("hangman", listOf("resign"));
    await race.enter("say hello");
    expect(race.rivals[0].last("said").text).toBe("hello");
    expect(await race.enter("resign")).toContain("VICTORY!");
  });

  test("says that chat was sent, and who is back", async () => {
    const race = await inLines("hangman", listOf("cat"));
    expect(await race.enter("say hi")).toContain("Sent.");
    await race.rivals[0].cut();
    await race.room.enter("Bo");
    await eventually(() => expect(race.said()).toMatch(/Away: Bo\..*Bo is back\./s));
  });

  test("a question is withdrawn when the race is stopped, and no defeat is declared", async () => {
    const race = await inLines("hangman", listOf(...WORDS));
    const [bo] = race.rivals;
    await playAs(bo, wordIn(bo.last("game"), WORDS));
    const said = await race.enter("/stop");
    expect(said).toContain("Bo wins!");
    expect(said).not.toContain("DEFEAT");
  });

  test("aloud, each guess is told once the room has answered it", async () => {
    const race = await inLines("hangman", listOf("cat"), { spoken: true });
    expect(await race.enter("z a")).toMatch(/^No Z\. A is the second/);
    expect(await race.enter("help")).not.toContain("saved");
  });

  test.each([false, true])("Trek answers an order before the next, spoken: %s", async (spoken) => {
    const race = await inLines("trek", {}, { spoken });
    expect(await race.enter("r")).toMatch(/energy[\s\S]*(Command|Order): $/i);
    expect(await race.enter("auto")).toContain("no autopilot");
    expect(await race.enter("xyzzy")).toContain("dock, help, quit");
    expect(await race.enter("?")).not.toMatch(/autopilot/);
  });
});
