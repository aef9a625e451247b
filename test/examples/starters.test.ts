import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../src/app/catalogue.ts";
import { run, tempFolder } from "../support/command.ts";

const OTHER_RULES = {
  hangman: ["--evil"],
  snake: ["--size", "12x10", "--wrap"],
  battleship: ["--against", "random", "--salvo"],
  trek: ["--difficult"],
  snakepit: ["--wrap", "--against", "random", "--against", "random"],
};

test.each(GAMES.flatMap(({ name }) => ["python", "javascript"].map((each) => [name, each])))(
  "the starter for %s in %s plays by the command that is printed, and never forfeits",
  async (game, language) => {
    const cwd = tempFolder();
    const { stdout } = await run(["bot", "new", game, "--language", language], { cwd });
    const [, command] = new RegExp(`parlor arena ${game} --exec "(.+)"`).exec(stdout);
    expect(fs.existsSync(/The manual: (.+)/.exec(stdout)[1])).toBe(true);
    for (const rules of [[], OTHER_RULES[game]]) {
      const args = ["arena", game, "--exec", command, ...rules, "--games", "3", "--json"];
      const report = await run([...args, "--timeout", "60000"], { cwd });
      expect(JSON.parse(report.stdout), report.stderr).toMatchObject({ firstForfeits: [] });
    }
  },
);

test.each(["python", "javascript"])(
  "Trek's starter in %s plays the career too",
  async (language) => {
    const cwd = tempFolder();
    const { stdout } = await run(["bot", "new", "trek", "--language", language], { cwd });
    const args = ["arena", "trek", "--rank", "1", "--exec", /--exec "(.+)"/.exec(stdout)[1]];
    const report = await run([...args, "--games", "10", "--timeout", "60000", "--json"], { cwd });
    expect(JSON.parse(report.stdout), report.stderr).toMatchObject({ firstForfeits: [] });
  },
);

test("a starter never replaces a file, and a wrong game or language is named", async () => {
  const cwd = tempFolder();
  fs.writeFileSync(path.join(cwd, "snake-bot.py"), "my work");
  const again = await run(["bot", "new", "snake"], { cwd });
  expect([again.status, again.stderr]).toEqual([1, expect.stringContaining("is here already")]);
  expect(fs.readFileSync(path.join(cwd, "snake-bot.py"), "utf8")).toBe("my work");
  expect((await run(["bot", "new", "chess"], { cwd })).stderr).toContain('no game called "chess"');
  const rust = await run(["bot", "new", "snake", "--language", "rust"], { cwd });
  expect([rust.status, rust.stderr]).toEqual([2, expect.stringContaining("python, javascript")]);
});
