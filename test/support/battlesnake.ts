// Battlesnake bots on loopback, and requests for ours.

import http from "node:http";
import https from "node:https";
import { onTestFinished } from "vitest";
import { start } from "./command.ts";

const STEPS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };

/** A move that is not certain death, worked out from the request alone. */
export function safeMove({ board, you }) {
  const taken = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)];
  const isFree = (x, y) =>
    x >= 0 &&
    y >= 0 &&
    x < board.width &&
    y < board.height &&
    !taken.some((cell) => cell.x === x && cell.y === y);
  const ways = Object.entries(STEPS);
  return ways.find(([, [dx, dy]]) => isFree(you.head.x + dx, you.head.y + dy))?.[0] ?? "up";
}

/** `move(state, response)` returns the reply, or nothing if it deals with the response itself. */
export async function mockBot({
  move = (state) => ({ move: safeMove(state) }),
  greet = () => ({ apiversion: "1", color: "#123456" }),
  tls = undefined,
} = {}) {
  const bot = { url: "", requests: [], connections: 0 };
  const listener = async (request, response) => {
    const text = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const state = text ? JSON.parse(text) : undefined;
    const { method, url, headers } = request;
    bot.requests.push({ method, url, state, type: headers["content-type"] });
    if (method === "POST" && !url.includes("/move")) return response.end("ok");
    const reply = await (method === "GET" ? greet(response, url) : move(state, response));
    if (reply !== undefined) response.end(JSON.stringify(reply));
  };
  const server = tls ? https.createServer(tls, listener) : http.createServer(listener);
  server.on("connection", () => bot.connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  bot.url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  const statesAt = (path) => bot.requests.filter(({ url }) => url === path).map((r) => r.state);
  return Object.assign(bot, { close, statesAt });
}

/** Starts `parlor bot snakepit NAME --http 0`. */
export async function servedBot(name) {
  const running = start(["bot", "snakepit", name, "--http", "0"]);
  await running.waitFor("Ctrl-C");
  const [url] = /http:\S+/.exec(running.stdout);
  const post = async (path, body) => {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method: "POST", body: text });
    return { status: response.status, ...(await response.json()) };
  };
  return { running, url, post };
}

/** Bodies and cells are lists of `[x, y]`, with y counted up. */
export function gameState({
  you = [
    [5, 5],
    [5, 4],
    [5, 3],
  ],
  rival = [
    [9, 9],
    [9, 8],
    [9, 7],
  ],
  health = 90,
  hazards = [],
  damage = 14,
  ruleset = "standard",
  timeout = 50,
  id = "game",
} = {}) {
  const points = (cells) => cells.map(([x, y]) => ({ x, y }));
  const snakes = [
    { id: "rival", health: 90, body: points(rival) },
    { id: "you", health, body: points(you) },
  ];
  return {
    game: { id, timeout, ruleset: { name: ruleset, settings: { hazardDamagePerTurn: damage } } },
    turn: 7,
    board: { width: 11, height: 11, food: [], hazards: points(hazards), snakes },
    you: snakes[1],
  };
}
