// What games for one cost a server over SSH, and what they do to the ticks of four Snakepit tables.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import ssh2, { type ClientChannel } from "ssh2";
import { settingsText } from "../src/app/store/last-settings.ts";
import { DEFAULT_SPEED } from "../src/games/snakepit/rules/limits.ts";
import { Settings } from "../src/kit/settings.ts";
import { FileStorage } from "../src/node/file-storage.ts";
import { fingerprintOf } from "../src/node/serve/ssh/host-key.ts";
import { MAX_THREADS } from "../src/node/serve/ssh/limits.ts";
import { VisitorFolders } from "../src/node/serve/ssh/visitor-folders.ts";
import { grouped } from "../src/ui/text.ts";
import { Party } from "./room/party.ts";
import { newKey } from "./room/players.ts";
import { startServer } from "./room/server.ts";
import { table, tempFolder } from "./support.ts";

const TABLES = 4;
const WARM_UP_MS = 5000;
const MEASURED_MS = 25_000;

interface Crowd {
  readonly label: string;
  readonly visitors: number;
  readonly game: string;
  /** The keys that start it from the menu, and then those that are pressed every second. */
  readonly keys: readonly [string, string];
  readonly settings: Record<string, string>;
}

const CROWDS: readonly Crowd[] = [
  { label: "None", visitors: 0, game: "", keys: ["", ""], settings: {} },
  {
    label: "Hangman, waiting for a letter",
    visitors: MAX_THREADS,
    game: "hangman",
    keys: ["1\r", ""],
    settings: {},
  },
  {
    label: "Snake, 500×500, on autopilot at speed 10",
    visitors: 8,
    game: "snake",
    keys: ["2j\r", ""],
    settings: { size: "500x500", autopilot: "on", speed: "10" },
  },
  {
    label: "Snakepit, against 7 vipers at speed 10",
    visitors: 8,
    game: "snakepit",
    keys: ["5\r", "\r"],
    settings: { vs: "7 viper", speed: "10" },
  },
];

/** Comes in with a key whose form remembers the crowd's settings, and starts to play. */
async function play(crowd: Crowd, home: string, port: number): Promise<ClientChannel> {
  const privateKey = newKey();
  const key = ssh2.utils.parseKey(privateKey);
  if (key instanceof Error) throw key;
  const folder = new VisitorFolders(join(home, "room", "ssh")).of(fingerprintOf(key));
  const remembered = settingsText(new Settings(crowd.settings));
  new FileStorage(folder.path, console.error).write(`settings/${crowd.game}.json`, remembered);

  const client = new ssh2.Client();
  await once(client.connect({ host: "127.0.0.1", port, username: "solo", privateKey }), "ready");
  const channel = await new Promise<ClientChannel>((resolve, reject) => {
    const terminal = { cols: 80, rows: 24, term: "xterm-256color" };
    client.shell(terminal, (error, opened) => (error ? reject(error) : resolve(opened)));
  });
  const [opening, repeated] = crowd.keys;
  channel.resume().write(opening);
  if (repeated) setInterval(() => channel.write(repeated), 1000);
  await sleep(250);
  return channel;
}

async function measure(crowd: Crowd): Promise<string[]> {
  const home = tempFolder();
  const { status } = startServer(home);
  const { port, sshPort } = await status();
  for (let number = 0; number < TABLES; number++) {
    const place = { port, sshPort, localAddress: "127.0.0.1" };
    await new Party(number, place, () => {}).begin(DEFAULT_SPEED);
  }
  await sleep(WARM_UP_MS);
  const alone = await status();
  const channels: ClientChannel[] = [];
  while (channels.length < crowd.visitors) channels.push(await play(crowd, home, sshPort));
  await sleep(WARM_UP_MS);

  let frames = 0;
  for (const channel of channels) channel.on("data", () => frames++);
  const before = await status();
  await sleep(MEASURED_MS);
  const after = await status();
  if (after.faults > 0) throw new Error(`The server had ${after.faults} faults.`);
  const ticks = after.ticks.count - before.ticks.count;
  const each = (sum: number): string =>
    crowd.visitors ? grouped(Math.round(sum / crowd.visitors)) : "";
  return [
    crowd.label,
    `${crowd.visitors}`,
    each(after.memory.rssMb - alone.memory.rssMb),
    each(frames),
    `${Math.round((1e5 * (after.cpuSeconds - before.cpuSeconds)) / MEASURED_MS)}%`,
    `${(100 - (100 * (after.ticks.late - before.ticks.late)) / ticks).toFixed(1)}% of ${grouped(ticks)}`,
  ];
}

// A process for each crowd, since its players never leave.
const crowd = CROWDS[Number(process.argv[2])];
if (crowd) {
  console.log(JSON.stringify(await measure(crowd)));
  process.exit(0);
}
const rowOf = (at: number): string[] =>
  JSON.parse(
    execFileSync(process.execPath, ["--import", "tsx", import.meta.filename, `${at}`], {
      encoding: "utf8",
    }),
  );
table(
  ["Game", "Visitors", "MB each", "Frames each", "Of a core", "Ticks under 25 ms late"],
  [...CROWDS.keys()].map(rowOf),
);
