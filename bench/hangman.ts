// Measures how long the built command takes to load a large word list and show its first prompt.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../src/engine/random.ts";
import { LATIN } from "../src/games/hangman/rules/letters.ts";

const PARLOR = fileURLToPath(new URL("../bin/parlor.cjs", import.meta.url));
const RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
const LISTS = [
  { size: 100_000, name: "Latin", alphabet: LATIN },
  { size: 1_000_000, name: "Latin", alphabet: LATIN },
  { size: 1_000_000, name: "Cyrillic", alphabet: RUSSIAN },
];
const RUNS = 7;
const REPORT_MEMORY = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));';

const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));

function scratchFile(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** All different, and 4 to 14 letters long. */
function madeUpWords(size: number, alphabet: string): string {
  const random = seededRandom("report");
  const words = new Set<string>();
  while (words.size < size) {
    words.add(Array.from({ length: 3 + random.roll(11) }, () => random.pick(alphabet)).join(""));
  }
  return [...words].join("\n");
}

function runNode(args: string[], expected: string): { ms: number; stderr: string } {
  const env = { ...process.env, PARLOR_HOME: folder };
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    input: "",
    encoding: "utf8",
    env,
  });
  if (!stdout.includes(expected)) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - started, stderr };
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

try {
  const bareNode = [scratchFile("bare.cjs", 'console.log("ready");')];
  const memoryProbe = ["--require", scratchFile("memory.cjs", REPORT_MEMORY)];
  console.log("| Words | Time | Against bare Node | Beyond it, per word | Peak memory |");
  console.log("|---|---|---|---|---|");
  for (const { size, name, alphabet } of LISTS) {
    const game = [PARLOR, "hangman", "-w", scratchFile("words.txt", madeUpWords(size, alphabet))];
    // The two take turns, so that a busy moment slows both.
    const runs = Array.from({ length: RUNS }, () => ({
      bare: runNode(bareNode, "ready").ms,
      loaded: runNode(game, "solved _").ms,
    }));
    const bare = median(runs.map((run) => run.bare));
    const loaded = median(runs.map((run) => run.loaded));
    const kibibytes = Number(runNode([...memoryProbe, ...game], "solved _").stderr);
    const cells = [
      `${size.toLocaleString("en")} ${name}`,
      `${loaded.toFixed(0)} ms`,
      `${(loaded / bare).toFixed(1)}×`,
      `${(((loaded - bare) * 1000) / size).toFixed(2)} µs`,
      `${((kibibytes * 1024) / 1e6).toFixed(0)} MB`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
