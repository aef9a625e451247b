// Plays the built command in a pseudo-terminal, and records it for the README.

import fs from "node:fs";
import { setTimeout as wait } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { cleanEnvironment, PARLOR, tempFolder } from "../../bench/support.ts";
import { animation, rowsOf, type Snapshot } from "./svg.ts";

const SIZE = { cols: 80, rows: 24 };
const FRAME_MS = 120;
const SETTLE_MS = 1500;
const DOWN = "\x1b[B";

interface Take {
  readonly args: string;
  /** Typed before filming starts. */
  readonly before?: string;
  /** Keys, each followed by how long to film. */
  readonly script: readonly (readonly [keys: string, ms: number])[];
}

const typed = (text: string, ms: number): [string, number][] => [...text].map((char) => [char, ms]);

const TAKES: readonly Take[] = [
  {
    args: "",
    script: [
      ["", 1400],
      [DOWN, 600],
      [DOWN, 600],
      [DOWN, 600],
    ],
  },
  {
    args: "battleship --seed demo",
    before: "x\re5\rf6\rd8\rh3\rb4\r",
    script: [
      ["", 360],
      ["g8\r", 1320],
      ["h7\r", 1320],
      ["%", 1320],
    ],
  },
  {
    args: "trek --difficult --seed a",
    script: [["", 480], ...typed("t 8,", 120), ["6", 1200], ["\r", 2160]],
  },
  { args: "snake --map pond --autopilot --seed demo", before: "++", script: [["", 2640]] },
  { args: "hangman --seed demo", script: typed("eat", 480) },
];

async function film({ args, before = "", script }: Take): Promise<Snapshot[]> {
  const terminal = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  const words = [PARLOR, ...args.split(" ").filter(Boolean)];
  const child = spawn(process.execPath, words, { ...SIZE, env: cleanEnvironment(tempFolder()) });
  child.onData((data) => terminal.write(data));
  await new Promise((resolve) => child.onData(resolve));
  child.write(before);
  await wait(SETTLE_MS);

  const snapshots: Snapshot[] = [];
  for (const [keys, ms] of script) {
    child.write(keys);
    for (let filmed = 0; filmed < ms; filmed += FRAME_MS) {
      await wait(FRAME_MS);
      const rows = rowsOf(terminal);
      const held = snapshots.at(-1)?.rows.join() === rows.join() ? snapshots.pop() : undefined;
      snapshots.push({ rows, ms: FRAME_MS + (held?.ms ?? 0) });
    }
  }
  child.write("\x04");
  return snapshots;
}

const snapshots: Snapshot[] = [];
for (const take of TAKES) snapshots.push(...(await film(take)));
fs.writeFileSync("docs/demo.svg", animation(snapshots, SIZE.cols, SIZE.rows));
