import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { openRoom, settle } from "../../../../test/support/room.ts";
import { anyRequestSchema } from "../requests.ts";
import { readRequest } from "./read-request.ts";

test.each([
  ["", "nonsense", "nonsense", "JSON object"],
  ['{"type":"ping"', "nonsense", "nonsense", "JSON object"],
  ["null", "nonsense", "nonsense", "JSON object"],
  ['["ping"]', "nonsense", "nonsense", "JSON object"],
  ['{"type":7}', "nonsense", "nonsense", "JSON object"],
  ['{"__proto__":{"type":"ping"}}', "nonsense", "nonsense", "JSON object"],
  [`{"type":"ping","a":${"[".repeat(16)}${"]".repeat(16)}}`, "nonsense", "nonsense", "16 deep"],
  ['{"type":"dance"}', "mistake", "nonsense", "no request of that type"],
  ['{"type":"constructor"}', "mistake", "nonsense", "no request of that type"],
  ['{"type":"sit"}', "mistake", "nonsense", 'The "table" of that "sit"'],
  ['{"type":"sit","table":1e999}', "mistake", "nonsense", 'The "table" of that "sit"'],
  ['{"type":"ping","ref":-1}', "mistake", "nonsense", 'The "ref" of that "ping"'],
  ['{"type":"hello","version":1,"token":"short"}', "mistake", "nonsense", 'The "token"'],
  ['{"type":"hello","version":2,"name":{}}', "mistake", "version", "The server's Parlor"],
  ['{"type":"hello","version":0}', "mistake", "version", "Your Parlor"],
  [`{"type":"rename","name":"${"a".repeat(21)}"}`, "mistake", "name", "1 to 20"],
  [`{"type":"say","text":"${"a".repeat(201)}"}`, "mistake", "limit", "1 to 200"],
])("%s is a %s", (message, kind, about, reason) => {
  const reading = readRequest(message);
  expect([reading.kind, reading.refusal.about]).toEqual([kind, about]);
  expect(reading.refusal.message).toContain(reason);
});

test("the limit is 64 KiB of UTF-8, to the byte, and unknown fields are left behind", () => {
  const ping = (padding) => readRequest(`{"type":"ping","a":"${padding}"}`);
  const room = 64 * 1024 - '{"type":"ping","a":""}'.length;
  expect(ping("x".repeat(room))).toEqual({ kind: "request", request: { type: "ping" } });
  expect(ping("x".repeat(room + 1)).refusal.message).toContain("64 KiB");
  expect(ping("é".repeat(room / 2)).kind).toBe("request");
  expect(ping("é".repeat(room / 2 + 1)).kind).toBe("nonsense");
});

const GAMES = ["battleship", "snakepit", "hangman", "trek", "__proto__"];
const SAMPLES = [
  { type: "hello", version: 1, name: "Eve", token: "t".repeat(22), code: "x", role: "bot" },
  ...GAMES.flatMap((game) => [
    { type: "open", game, seats: 2, options: {}, sit: true },
    { type: "find", game },
  ]),
  ...[1, 2, 3].flatMap((table) => ["sit", "watch"].map((type) => ({ type, table }))),
  ...["leave", "add-bot", "remove-bot", "start", "stop", "resign", "rematch", "ping"].map(
    (type) => ({ type }),
  ),
  ...["A1", "up", "e", "lrs"].map((move) => ({ type: "move", game: "current", move })),
  { type: "add-bot", bot: "exec:true" },
  { type: "rename", name: "Mallory" },
  { type: "say", text: "hi" },
  { type: "kept", record: "../players.jsonl" },
];

const sample = fc.constantFrom(...SAMPLES);
const field = fc.constantFrom(...new Set(SAMPLES.flatMap(Object.keys)), "ref", "at", "__proto__");
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.constantFrom(undefined, -1, 0.5, 2 ** 53, "", "\x1b[2J", "a".repeat(500), { toString: 1 }),
);
const withOddField = sample.chain((request) =>
  fc
    .tuple(fc.oneof(fc.constantFrom(...Object.keys(request)), field), oddValue)
    .map(([key, value]) => JSON.stringify({ ...request, [key]: value })),
);
const spliced = fc
  .tuple(sample, fc.nat(60), fc.nat(4), fc.string({ maxLength: 3 }))
  .map(([request, at, cut, text]) =>
    [...JSON.stringify(request)].toSpliced(at, cut, text).join(""),
  );

test("fuzzed: whatever comes is a valid request, or is refused in the room's own words", () => {
  const kinds = { request: 0, mistake: 0, nonsense: 0 };
  const anything = fc.oneof(
    { arbitrary: withOddField, weight: 4 },
    spliced,
    fc.json(),
    fc.string({ unit: "binary" }),
  );
  const check = (message) => {
    const { kind, request, refusal } = readRequest(message);
    kinds[kind]++;
    if (request) expect(v.parse(anyRequestSchema, request)).toEqual(request);
    else expect(refusal.message).toMatch(/^[A-Z][ -~]{10,120}\.$/);
  };
  fc.assert(fc.property(anything, check), { seed: 1, numRuns: 6000 });
  expect(Math.min(...Object.values(kinds))).toBeGreaterThan(500);
});

test("fuzzed: no run of requests and cuts faults the room, or troubles a bystander", async () => {
  const opened = await openRoom();
  const ada = await opened.enter("Ada");
  const message = fc.oneof(
    { arbitrary: sample.map((request) => JSON.stringify(request)), weight: 14 },
    { arbitrary: withOddField, weight: 5 },
    { arbitrary: spliced, weight: 1 },
  );
  const clients = [];
  let games = 0;
  for (const [who, text] of fc.sample(fc.tuple(fc.nat(3), message), { seed: 1, numRuns: 1500 })) {
    if (!clients[who] || clients[who].isClosed) {
      games += clients[who]?.all("game").length ?? 0;
      clients[who] = opened.connect();
      const token = who === 0 ? undefined : `${who}`.repeat(22);
      await clients[who].hello({ name: `Fuzz ${who}`, token });
    }
    const client = clients[who];
    const table = ada.last("room").tables.at(-1)?.id ?? 0;
    client.send(
      text
        .replace('"current"', JSON.stringify(client.last("game")?.id ?? "none"))
        .replace('"table":1', `"table":${table}`),
    );
    await opened.wait(60);
  }
  await settle();
  expect(games).toBeGreaterThan(10);
  expect(opened.logs.filter((line) => /fault|broke down/.test(line))).toEqual([]);
  await ada.do({ type: "say", text: "still here" });
  expect(ada.all("bye")).toEqual([]);
});
