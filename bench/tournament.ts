// A class's round robin at Battleship: its time, the referee's share of it, and its peaks. Linux only.
// `npx tsx bench/tournament.ts 8 4` runs it with 8 bots and 4 games a pair.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { grouped } from "../src/ui/text.ts";
import { cleanEnvironment, PARLOR, table, tempFolder } from "./support.ts";

const [BOTS = 30, GAMES = 20] = process.argv.slice(2).map(Number);
const SAMPLE_MS = 200;
const TICKS_A_SECOND = 100;
const MEGABYTE = 1e6;

/** With the chance `CARE`, it follows up a hit. Otherwise it fires at random. */
const BOT = `import json, random, sys

def choose(view):
    if view["phase"] == "placing":
        return "auto"
    grid = view["enemy"]["grid"]
    untried = [(r, c) for r in range(10) for c in range(10) if grid[r][c] == "."]
    if random.random() < CARE:
        hits = {(r, c) for r in range(10) for c in range(10) if grid[r][c] == "x"}
        near = [(r, c) for r, c in untried if hits & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}]
        untried = near or untried
    row, column = random.choice(untried)
    return "ABCDEFGHIJ"[row] + str(column + 1)

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "turn":
        print(json.dumps({"move": choose(message["view"])}), flush=True)
`;

function writeRoster(bots: number): string {
  // The interpreter itself, since a version manager's wrapper can take longer to start than a game.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"])
    .toString()
    .trim();
  const folder = tempFolder();
  const rows = Array.from({ length: bots }, (_, bot) => {
    const care = (bot / (bots - 1)).toFixed(2);
    fs.writeFileSync(path.join(folder, `${bot}.py`), BOT.replace("CARE", care));
    return `Care ${care},exec:${python} ${bot}.py\n`;
  });
  fs.writeFileSync(path.join(folder, "class.csv"), rows.join(""));
  return path.join(folder, "class.csv");
}

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function childrenOf(pid: number): number[] {
  return (readProc(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
}

function familyOf(pid: number): number[] {
  return [pid, ...childrenOf(pid).flatMap(familyOf)];
}

/** Its own CPU time, and that of the children that it has waited for. */
function cpuSeconds(pid: number): { own: number; children: number } {
  const fields = readProc(pid, "stat").replace(/.*\) /, "").split(" ").map(Number);
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = fields.slice(11);
  return {
    own: (user + system) / TICKS_A_SECOND,
    children: (childUser + childSystem) / TICKS_A_SECOND,
  };
}

function residentBytes(pid: number): number {
  return 1024 * Number(/VmRSS:\s*(\d+)/.exec(readProc(pid, "status"))?.[1] ?? 0);
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

async function measure(bots: number): Promise<string[]> {
  const [roster, out] = [writeRoster(bots), tempFolder()];
  const args = ["tournament", "battleship", roster, "--games", `${GAMES}`, "--seed", "report"];
  const [started, cpuBefore] = [performance.now(), cpuSeconds(process.pid).children];
  const run = spawn(process.execPath, [PARLOR, ...args, "--out", out, "--json"], {
    env: cleanEnvironment(tempFolder()),
  });
  const [output, errors] = [run.stdout.toArray(), run.stderr.toArray()];
  const peak = { processes: 0, bytes: 0 };
  const botSeconds = new Map<number, number>();
  const sampler = setInterval(() => {
    const { pid = 0 } = run;
    const family = familyOf(pid);
    peak.processes = Math.max(peak.processes, family.length);
    peak.bytes = Math.max(peak.bytes, sum(family.map(residentBytes)));
    for (const referee of childrenOf(pid)) {
      const seconds = [
        cpuSeconds(referee).children,
        ...childrenOf(referee)
          .flatMap(familyOf)
          .map((bot) => cpuSeconds(bot).own),
      ];
      botSeconds.set(referee, Math.max(botSeconds.get(referee) ?? 0, sum(seconds)));
    }
  }, SAMPLE_MS);
  const [status] = await once(run, "close");
  clearInterval(sampler);
  if (status !== 0) throw new Error(`The tournament failed:\n${(await errors).join("")}`);

  const seconds = (performance.now() - started) / 1000;
  const cpu = cpuSeconds(process.pid).children - cpuBefore;
  const report: { games: number; standings: { forfeits: number }[] } = JSON.parse(
    (await output).join(""),
  );
  if (report.standings.some(({ forfeits }) => forfeits > 0)) throw new Error("A bot forfeited.");
  return [
    String(bots),
    grouped(report.games),
    `${seconds.toFixed(1)} s`,
    `${Math.round((100 * cpu) / seconds / os.availableParallelism())}%`,
    // Whatever was not seen to be a bot's is counted as Parlor's.
    `${Math.round(100 * (1 - sum([...botSeconds.values()]) / cpu))}%`,
    String(peak.processes),
    `${Math.round(peak.bytes / MEGABYTE)} MB`,
    `${(fs.statSync(path.join(out, "index.html")).size / MEGABYTE).toFixed(1)} MB`,
  ];
}

table(
  [
    "Bots",
    "Games",
    "Time",
    "Cores busy",
    "Referee's share",
    "Most processes",
    "Most memory",
    "Report",
  ],
  [await measure(Math.ceil(BOTS / 3)), await measure(BOTS)],
);
