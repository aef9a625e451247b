// A full room: 50 Snakepit tables of four for ten minutes, with one player at each by SSH, and five
// who never read. `npx tsx bench/room.ts 120 1 10` runs 120 tables for a minute at speed 10. Linux only.

import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SPEED } from "../src/games/snakepit/rules/limits.ts";
import { grouped } from "../src/ui/text.ts";
import { Party } from "./room/party.ts";
import { startServer } from "./room/server.ts";
import { table } from "./support.ts";

const [TABLES = 50, MINUTES = 10, SPEED = DEFAULT_SPEED] = process.argv.slice(2).map(Number);
const TABLES_BY_ADDRESS = 50;
/** Which player never reads, at each of the first tables: three by WebSocket and two by SSH. */
const DEAF = [1, 1, 1, 3, 3];

const { status } = startServer();
const { port, sshPort } = await status();
const gaps = createHistogram();
const parties: Party[] = [];
for (let number = 0; number < TABLES; number++) {
  const localAddress = `127.0.0.${1 + Math.floor(number / TABLES_BY_ADDRESS)}`;
  const party = new Party(number, { port, sshPort, localAddress }, (ms) =>
    gaps.record(Math.max(1, Math.ceil(ms))),
  );
  await party.begin(SPEED);
  party.players[DEAF[number] ?? -1]?.deafen();
  parties.push(party);
}

const rows: string[][] = [];
let before = await status();
for (let minute = 1; minute <= MINUTES; minute++) {
  await sleep(60_000);
  const now = await status();
  const ticks = now.ticks.count - before.ticks.count;
  const busy = (now.cpuSeconds - before.cpuSeconds) / (now.uptimeSeconds - before.uptimeSeconds);
  rows.push([
    `${minute}`,
    `${now.people}`,
    `${now.playing}`,
    grouped(ticks),
    `${(100 - (100 * (now.ticks.late - before.ticks.late)) / ticks).toFixed(2)}%`,
    `${Math.round(now.memory.rssMb)} MB`,
    `${Math.round(100 * busy)}%`,
  ]);
  before = now;
}

table(["Minute", "People", "Games", "Ticks", "Under 25 ms late", "Memory", "Of a core"], rows);
const { ticks, memory, faults } = before;
const sum = (of: (party: Party) => number): number =>
  parties.reduce((total, party) => total + of(party), 0);
table(
  ["In all", "Result"],
  [
    [
      "Ticks under 25 ms late",
      `${(100 - (100 * ticks.late) / ticks.count).toFixed(2)}% of ${grouped(ticks.count)}`,
    ],
    [
      "Lateness: median, 99th percentile, worst",
      `${ticks.medianMs}, ${ticks.p99Ms}, ${ticks.worstMs} ms`,
    ],
    ["A player's wait beyond a tick, 99th percentile", `${gaps.percentile(99)} ms`],
    ["Peak memory", `${Math.round(memory.peakRssMb)} MB`],
    ["Matches finished", grouped(sum(({ matches }) => matches))],
    [
      "Connections cut",
      `${sum(({ players }) => players.reduce((cuts, player) => cuts + player.cuts, 0))}`,
    ],
    ["Tables that lost a player", `${sum(({ isWhole }) => Number(!isWhole))}`],
    ["Faults", `${faults}`],
  ],
);
process.exit(0);
