// A Snakepit bot as a web server, on Battlesnake's protocol. Here y counts upward.
// Battlesnake is its owner's mark, and Parlor is not affiliated with it.
//
//   node examples/snakepit-server.mjs 8000
//   parlor snakepit --vs http://127.0.0.1:8000
//
// It goes for the nearest food, and looks only one move ahead.

import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function chooseMove({ game, board, you }) {
  const { width, height } = board;
  // A map's walls come as hazards. A tail moves on as its head does, so its cell counts as free.
  const taken = [...board.hazards, ...board.snakes.flatMap(({ body }) => body.slice(0, -1))];
  const isOnBoard = ({ x, y }) => x >= 0 && x < width && y >= 0 && y < height;
  const options = Object.entries(STEPS).flatMap(([move, [dx, dy]]) => {
    let to = { x: you.head.x + dx, y: you.head.y + dy };
    if (game.ruleset.name === "wrapped")
      to = { x: (to.x + width) % width, y: (to.y + height) % height };
    if (!isOnBoard(to) || taken.some((cell) => distance(cell, to) === 0)) return [];
    return { move, toFood: Math.min(width + height, ...board.food.map((at) => distance(at, to))) };
  });
  options.sort((a, b) => a.toFood - b.toFood);
  return options[0] ? { move: options[0].move } : { move: "up", shout: "Trapped!" };
}

async function replyTo(request) {
  if (request.method === "GET") return { apiversion: "1", color: "#3cb371" };
  // This bot remembers nothing, so it has no use for /start and /end.
  return request.url === "/move" ? chooseMove(await json(request)) : {};
}

const server = createServer(async (request, response) => {
  try {
    const reply = JSON.stringify(await replyTo(request));
    response.writeHead(200, { "Content-Type": "application/json" }).end(reply);
  } catch (error) {
    console.error(error);
    response.writeHead(500).end();
  }
});
server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () => {
  console.log(`Listening at http://127.0.0.1:${server.address().port}`);
});
