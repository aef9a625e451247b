// Looks into a data folder.

import fs from "node:fs";
import path from "node:path";
import { run } from "./command.ts";

export function savePaths(home) {
  const folder = path.join(home, "saves");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => path.join(folder, name));
}

export const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

export async function scoresIn(home) {
  return JSON.parse((await run(["scores", "--json"], { home })).stdout);
}

/** Every file's content, by path. */
export function contentsOf(home) {
  const files = fs.readdirSync(home, { recursive: true }).map((name) => path.join(home, name));
  return Object.fromEntries(
    files
      .filter((file) => fs.statSync(file).isFile())
      .map((file) => [file, fs.readFileSync(file, "utf8")]),
  );
}
