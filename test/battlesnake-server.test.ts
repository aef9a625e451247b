import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { arena } from "./support/arena.ts";
import { gameState, servedBot } from "./support/battlesnake.ts";
import { eventually, run } from "./support/command.ts";

test("it listens on loopback, and plays whole games, several at once", async () => {
  const { url, running } = await servedBot("hungry");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(url)).json()).toMatchObject({ apiversion: "1" });
  // A served bot's chances come from each game's random id, and it loses about one game in 25.
  const rules = ["--map", "orchard", "--games", "18", "--jobs", "3", "--timeout", "30000"];
  const report = await arena(["snakepit", "--bot", url, "--against", "random", ...rules]);
  expect(report.lapses).toEqual([]);
  expect(report.wins).toBeGreaterThan(11);
  expect(running.stderr).toBe("");
});

test.each(["random", "hungry", "viper"])("%s heeds edges, hazards and wrapping", async (name) => {
  const { post } = await servedBot(name);
  const moveIn = async (scene) => (await post("/move", gameState(scene))).move;
  const cornered = [
    [0, 10],
    [0, 9],
    [0, 8],
  ];
  const around = [
    [5, 6],
    [6, 5],
  ];
  expect(await moveIn({ you: cornered })).toBe("right");
  expect(await moveIn({ hazards: around, damage: 100 })).toBe("left");
  expect(await moveIn({ hazards: [...around, ...around], health: 25 })).toBe("left");
  const walls = [
    [1, 10],
    [10, 10],
  ];
  expect(await moveIn({ you: cornered, ruleset: "wrapped", hazards: walls, damage: 100 })).toBe(
    "up",
  );
});

test("a long think does not keep another game waiting", async () => {
  const { post, running } = await servedBot("viper");
  const order = [];
  const ask = async (id, timeout) => {
    await post("/move", gameState({ id, timeout }));
    order.push(id);
  };
  ask("slow", 60_000).catch(() => {});
  await Promise.all([ask("quick", 100), ask("quick", 100)]);
  expect([order, running.stderr]).toEqual([["quick", "quick"], ""]);
});

test("bad requests are refused in words, and the next is served", async () => {
  const { post, url, running } = await servedBot("viper");
  const { board, ...rest } = gameState();
  const stalled = net.connect(new URL(url).port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void stalled.destroy());
  stalled.write("POST /move HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{");
  for (const [body, status, words] of [
    ["{", 400, "not the JSON"],
    ["[".repeat(100_000), 400, "not the JSON"],
    ["null", 400, "not valid"],
    [{ ...rest, board: { ...board, width: 1e9 } }, 400, "board.width"],
    [gameState({ you: [] }), 400, "body"],
    [gameState({ you: [[11, 0]] }), 400, "off the board"],
    [" ".repeat(2_000_000), 413, "1 MiB"],
  ]) {
    expect(await post("/move", body)).toEqual({ status, error: expect.stringContaining(words) });
  }
  expect((await post("/nowhere", {})).status).toBe(404);
  expect((await post("//move", gameState())).status).toBe(200);
  stalled.destroy();
  expect(await post("/move", gameState())).toEqual({ status: 200, move: expect.any(String) });
  expect(running.stderr).toBe("");
});

test("a rule set that it does not know is named once, and played all the same", async () => {
  const { post, running } = await servedBot("hungry");
  const warning = 'The rule set "constrictor" is not known, so it is played as "standard".';
  await post("/start", gameState({ ruleset: "royale" }));
  await post("/start", gameState({ ruleset: "constrictor" }));
  const reply = await post("/move", gameState({ ruleset: "constrictor" }));
  expect(reply).toEqual({ status: 200, move: expect.any(String), shout: warning });
  await eventually(() => expect(running.stderr).toBe(`${warning}\n`));
});

test("what cannot be served is refused", async () => {
  const { port } = new URL((await servedBot("random")).url);
  for (const [words, status, why] of [
    [`snakepit random --http ${port}`, 1, "already in use. Choose another with --http."],
    ["snakepit cobra --http 0", 2, 'no bot called "cobra"'],
    ["snakepit random --bind 127.0.0.1", 2, "--bind needs --http"],
    ["battleship admiral --http 0", 2, "not played over HTTP"],
  ]) {
    const stderr = expect.stringContaining(why);
    expect(await run(["bot", ...words.split(" ")])).toMatchObject({ status, stderr });
  }
});
