import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { arena, recordsIn } from "./support/arena.ts";
import { mockBot, safeMove } from "./support/battlesnake.ts";
import { run, tempFile, tempFolder } from "./support/command.ts";

const PATIENT = ["--timeout", "30000"];
const play = (url, ...more) =>
  arena(["snakepit", "--bot", url, "--games", "1", "--jobs", "1", ...PATIENT, ...more]);
const ownMoves = ({ moves }) => moves.split(";").map((joint) => joint[0]);

test("a bot is greeted, and hears each game from /start to /end over one connection", async () => {
  const bot = await mockBot();
  const report = await play(`${bot.url}/snakes/ada/?key=1`, "--games", "2", "--seed", "secret");
  expect(report).toMatchObject({ games: 2, forfeits: 0, lapses: [] });
  const heard = bot.requests.map(({ method, url }) => `${method} ${url}`);
  const game = ["start", "move", "end"].map((word) => `POST /snakes/ada/${word}?key=1`);
  expect(heard.filter((each, at) => each !== heard[at - 1])).toEqual([
    "GET /snakes/ada/?key=1",
    ...game,
    ...game,
  ]);
  expect(bot.connections).toBe(1);
  expect(bot.requests.slice(1).every(({ type }) => type === "application/json")).toBe(true);
  expect(JSON.stringify(bot.requests)).not.toContain("secret");

  await play(bot.url, "--seed", "secret");
  expect(new Set(bot.requests.flatMap(({ state }) => state?.game.id ?? [])).size).toBe(3);
});

test("a request has every field, counts y upward, and tells of the last reply", async () => {
  const bot = await mockBot({ move: ({ turn }) => ({ move: "up", shout: `turn ${turn}` }) });
  const folder = tempFolder();
  await play(bot.url, "--record", folder);
  const [first, second] = bot.statesAt("/move");
  expect(first).toMatchObject({
    game: {
      map: "standard",
      timeout: 30000,
      source: "custom",
      ruleset: { name: "standard", settings: { foodSpawnChance: 15, minimumFood: 1 } },
    },
    turn: 0,
    board: { width: 11, height: 11, hazards: [], snakes: [first.you, { latency: "0" }] },
    you: { health: 100, length: 3, shout: "", squad: "", customizations: { color: "#123456" } },
  });
  expect(second.you).toMatchObject({
    head: { x: first.you.head.x, y: first.you.head.y + 1 },
    shout: "turn 0",
    latency: expect.stringMatching(/^\d+$/),
  });
  const [{ you, board }] = bot.statesAt("/end");
  expect(board.snakes.map(({ id }) => id)).not.toContain(you.id);
  expect(recordsIn(folder)[0].remarks[1]).toEqual({ movesPlayed: 1, seat: 0, note: "turn 1" });
});

test("snakes go by their names, in whichever seat", async () => {
  const bot = await mockBot();
  await play(`${bot.url}/?key=1`, "--against", "random", "--games", "2", "--swap");
  const { host } = new URL(bot.url);
  const names = ({ board, you }) => [you.name, ...board.snakes.map(({ name }) => name)];
  expect(bot.statesAt("/start?key=1").map(names)).toEqual([
    [host, host, "random"],
    [host, "random", host],
  ]);
});

test("walls are hazards that kill, and --wrap is the wrapped game", async () => {
  const bot = await mockBot();
  const map = tempFile("map.txt", `.........\n..#......\n${".........\n".repeat(6)}`);
  await play(bot.url, "--map", map, "--wrap");
  const [{ game, board }] = bot.statesAt("/start");
  expect(game.ruleset).toMatchObject({ name: "wrapped", settings: { hazardDamagePerTurn: 100 } });
  expect(board.hazards).toEqual([{ x: 2, y: 6 }]);
});

describe("a snake repeats its last move, and the report counts it", () => {
  test.each([
    ["replies with a status other than 200", (it) => it.writeHead(500).end('{"move":"down"}')],
    ["replies with a status other than 200", (it) => it.writeHead(307, { location: "/x" }).end()],
    ["replies that name no direction", (it) => it.end('{"move":"north"}')],
    ["replies that name no direction", (it) => it.end("<html>")],
    ["replies over 64 KiB", (it) => it.write(" ".repeat(100_000))],
    ["failed connections", (it) => it.destroy()],
  ])("%s", async (what, fail) => {
    const move = ({ turn }, response) => (turn === 0 ? { move: "left" } : void fail(response));
    const [bot, folder] = [await mockBot({ move }), tempFolder()];
    const report = await play(bot.url, "--record", folder);
    const moves = ownMoves(recordsIn(folder)[0]);
    expect(new Set(moves)).toEqual(new Set("L"));
    expect(report).toMatchObject({ forfeits: 0, lapses: [{ what, count: moves.length - 1 }] });
    expect(bot.statesAt("/x")).toEqual([]);
  });

  test("late replies, with up for the first", async () => {
    const bot = await mockBot({ move: (_, response) => void response.write("{") });
    const folder = tempFolder();
    const { lapses } = await play(bot.url, "--record", folder, "--timeout", "30");
    const [record] = recordsIn(folder);
    expect(new Set(ownMoves(record))).toEqual(new Set("U"));
    expect(lapses).toMatchObject([{ what: "late replies", count: ownMoves(record).length }]);
    expect(record.remarks[0].note).toBe("(It did not answer within 30 ms, so it went up.)");
  });
});

test("a connection that has gone stale costs no move", async () => {
  const used = new WeakSet();
  const bot = await mockBot({
    move(state, response) {
      if (used.has(response.socket)) return void response.destroy();
      used.add(response.socket);
      return { move: safeMove(state) };
    },
  });
  expect((await play(bot.url)).lapses).toEqual([]);
  expect(bot.connections).toBeGreaterThan(2);
});

test.each([
  ["refused the connection", undefined],
  ["answered with status 404", (it) => void it.writeHead(404).end()],
  ["no redirect is followed", (it) => void it.writeHead(302, { location: "/x" }).end()],
  ['instead of {"apiversion": "1"}', (it) => void it.end("Hello")],
])("an address is named before play: %s", async (why, greet) => {
  const [sound, broken] = [await mockBot(), await mockBot({ greet })];
  if (!greet) await broken.close();
  const args = ["arena", "snakepit", "--bot", sound.url, "--against", broken.url];
  const { status, stdout, stderr } = await run(args);
  expect([status, stdout, sound.statesAt("/start")]).toEqual([1, "", []]);
  expect(stderr).toContain(`No bot answers at ${broken.url}: it `);
  expect(stderr).toContain(why);
});

test("a bot that knows its path only with a final slash is found", async () => {
  const greet = (it, url) => (url === "/a/" ? { apiversion: "1" } : void it.writeHead(404).end());
  expect((await play(`${(await mockBot({ greet })).url}/a`)).lapses).toEqual([]);
});

test("https needs a certificate that is trusted", async () => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => path.join(tempFolder(), name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bot";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert];
  execFileSync("openssl", [...request.split(" "), ...names], { stdio: "ignore" });
  const bot = await mockBot({ tls: { key: fs.readFileSync(key), cert: fs.readFileSync(cert) } });
  const args = ["arena", "snakepit", "--bot", bot.url, "--games", "1", "--json", ...PATIENT];
  expect((await run(args)).stderr).toMatch(/No bot answers.*self.signed certificate/);
  const { stdout } = await run(args, { env: { NODE_EXTRA_CA_CERTS: cert } });
  expect(JSON.parse(stdout)).toMatchObject({ games: 1, lapses: [] });
});

test("a roster may hold addresses", async () => {
  const bot = await mockBot();
  const roster = tempFile("roster.csv", `web,${bot.url}\nours,random\n`);
  const args = ["tournament", "snakepit", roster, "--games", "2", "--json", ...PATIENT];
  const { stdout, stderr } = await run(args);
  expect(JSON.parse(stdout).standings, stderr).toMatchObject([{ games: 2 }, { games: 2 }]);
  expect(bot.statesAt("/end").map(({ you }) => you.name)).toEqual(["web", "web"]);
});
