// Prints the tables of docs/benchmarks.md: all of them, or those named as arguments.

import { execFileSync } from "node:child_process";
import os from "node:os";

const PARTS = [
  "strength",
  "baselines",
  "battleship",
  "snake",
  "snake-campaign",
  "snakepit",
  "snake-obstacles",
  "hangman",
  "hangman-run",
  "trek",
  "trek-career",
  "tournament",
  "room",
  "ssh-games",
  "coverage",
  "start-up",
  "store",
  "web",
];

const named = process.argv.slice(2);
const unknown = named.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${PARTS.join(", ")}.`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.version}\n`,
);
for (const part of named.length > 0 ? named : PARTS) {
  console.log(`## ${part}\n`);
  // A process each, so that none inherits another's heap or compiled code.
  execFileSync(process.execPath, ["--import", "tsx", `bench/${part}.ts`], { stdio: "inherit" });
}
