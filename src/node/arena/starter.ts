// `parlor bot new`: copies one of the package's starter bots to where the user is.

import fs from "node:fs";
import path from "node:path";
import { Problem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import { manualPage, PACKAGE } from "../package-folder.ts";
import { printableLines } from "../print.ts";
import { codeOf, explain } from "../system-error.ts";

const LANGUAGES = {
  python: { extension: "py", runner: process.platform === "win32" ? "python" : "python3" },
  javascript: { extension: "mjs", runner: "node" },
};

export function writeStarter({ name, title }: Game, language: keyof typeof LANGUAGES): void {
  const { extension, runner } = LANGUAGES[language];
  const file = `${name}-bot.${extension}`;
  const starter = path.join(PACKAGE, "examples", "starters", file);
  const manual = manualPage("bots.md");
  if (!fs.existsSync(starter)) throw new Problem(`${title} has no starter bot. See ${manual}.`);
  try {
    fs.writeFileSync(file, fs.readFileSync(starter), { flag: "wx" });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw new Problem(`Cannot write ${file}: ${explain(error)}.`);
    throw new Problem(
      `${file} is here already, and stays as it is. Rename it, or use another folder.`,
    );
  }
  const lines = [
    `Wrote ${file}. It plays already, and its comments say what to try next. Measure it with:`,
    `  parlor arena ${name} --exec "${runner} ${file}"`,
    `The manual: ${manual}`,
    `Stronger bots to read: ${path.join(PACKAGE, "examples")}`,
  ];
  process.stdout.write(printableLines(`${lines.join("\n")}\n`));
}
