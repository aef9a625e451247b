// Measures how long the built command takes to load a large word list and show its first prompt.

import fs from "node:fs";
import path from "node:path";
import { seededRandom } from "../src/engine/random.ts";
import { LATIN } from "../src/games/hangman/rules/letters.ts";
import { BARE_NODE, medians, PARLOR, table, tempFolder, timeCommand } from "./support.ts";

const LISTS = [
  { size: 100_000, name: "Latin", alphabet: LATIN },
  { size: 1_000_000, name: "Latin", alphabet: LATIN },
  { size: 1_000_000, name: "Cyrillic", alphabet: "абвгдежзийклмнопрстуфхцчшщъыьэюя" },
];
const ROUNDS = 7;
const REPORT_MEMORY = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));';

const home = tempFolder();

function scratchFile(name: string, text: string): string {
  fs.writeFileSync(path.join(home, name), text);
  return path.join(home, name);
}

/** All different, in no order, and 4 to 14 letters long. */
function madeUpWords(size: number, alphabet: string): string {
  const random = seededRandom("report");
  const words = new Set<string>();
  while (words.size < size) {
    words.add(Array.from({ length: 3 + random.roll(11) }, () => random.pick(alphabet)).join(""));
  }
  return [...words].join("\n");
}

const memoryProbe = ["--require", scratchFile("memory.cjs", REPORT_MEMORY)];
const rows: string[][] = [];
for (const { size, name, alphabet } of LISTS) {
  const game = [PARLOR, "hangman", "-w", scratchFile("words.txt", madeUpWords(size, alphabet))];
  const [bare = Number.NaN, loaded = Number.NaN] = await medians(ROUNDS, [
    () => timeCommand([BARE_NODE], home).ms,
    () => timeCommand(game, home).ms,
  ]);
  const kibibytes = Number(timeCommand([...memoryProbe, ...game], home).stderr);
  rows.push([
    `${size.toLocaleString("en")} ${name}`,
    `${loaded.toFixed(0)} ms`,
    `${(loaded / bare).toFixed(1)}×`,
    `${(((loaded - bare) * 1000) / size).toFixed(2)} µs`,
    `${((kibibytes * 1024) / 1e6).toFixed(0)} MB`,
  ]);
}
table(
  ["Hangman's list", "Time to load", "Against bare Node", "Beyond that, per word", "Peak memory"],
  rows,
);
