import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAddress, parseAddress } from "./address.ts";
import { MAX_LINE_BYTES } from "./limits.ts";
import { encode, MessageReader, NONSENSE } from "./messages.ts";

const HASH = "ab".repeat(32);
const SAMPLES = [
  { type: "hello", version: 1, name: "Zoë 🐙", nonce: HASH, token: HASH },
  { type: "proof", mac: null, received: 0 },
  { type: "commit", hash: HASH, n: 1 },
  { type: "fire", turn: 1, cells: "B7", n: 4 },
  { type: "answer", turn: 2, results: [{ result: "sunk", ship: "cruiser" }], n: 5 },
  { type: "chat", text: 'a\n"b"', n: 6 },
  { type: "ping", received: 3 },
  { type: "bye" },
];
const RUNS = { seed: 1, numRuns: 400 };

function readAll(stream, cuts = []) {
  const reader = new MessageReader();
  const points = [0, ...cuts.map((cut) => cut % (stream.length + 1)).sort((a, b) => a - b)];
  return points.flatMap((start, at) => [...reader.read(stream.slice(start, points[at + 1]))]);
}

test("messages survive being split and joined anywhere", () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...SAMPLES)),
    fc.array(fc.nat()),
    (sent, cuts) => {
      expect(readAll(sent.map(encode).join(""), cuts)).toEqual(sent);
    },
  );
  fc.assert(property, RUNS);
});

test("any stream is read as JSON and then at most one nonsense, however it is cut", () => {
  const mutated = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.nat(), fc.jsonValue())
    .map(([sample, at, value]) => {
      const keys = [...Object.keys(sample), "n", "__proto__"];
      return JSON.stringify({ ...sample, [keys[at % keys.length]]: value });
    });
  const line = fc.oneof(mutated, mutated, fc.json(), fc.string({ unit: "binary" }));
  const property = fc.property(
    fc.array(line, { minLength: 1 }),
    fc.array(fc.nat()),
    (lines, cuts) => {
      const stream = `${lines.join("\n")}\n`;
      const readings = readAll(stream, cuts);
      expect(readings).toEqual(readAll(stream));
      expect(readings.slice(0, -1)).not.toContainEqual(NONSENSE);
      for (const reading of readings.filter((json) => json !== NONSENSE)) {
        expect(readAll(encode(reading)).map(encode)).toEqual([encode(reading)]);
      }
    },
  );
  fc.assert(property, RUNS);
});

test("a line may have 4 KiB, counted in bytes, and an endless one is refused before it ends", () => {
  const padded = (padding) => `${JSON.stringify({ type: "bye", padding })}\n`;
  const room = MAX_LINE_BYTES + 1 - padded("").length;
  expect(readAll(padded("x".repeat(room)))).toMatchObject([{ type: "bye" }]);
  expect(readAll(padded("x".repeat(room + 1)))).toEqual([NONSENSE]);
  expect(readAll(padded("é".repeat(room)))).toEqual([NONSENSE]);
  expect(readAll("x".repeat(MAX_LINE_BYTES + 1))).toEqual([NONSENSE]);
});

test.each([
  ["den.local", "den.local", 7447],
  ["192.168.1.5:7000", "192.168.1.5", 7000],
  ["::1", "::1", 7447],
  ["[fe80::1%eth0]:7000", "fe80::1%eth0", 7000],
])("%s is an address", (text, host, port) => {
  expect(parseAddress(text, 7447)).toEqual({ host, port });
  expect(formatAddress({ host, port }, 7447)).toBe(text);
});

test.each(["", ":7000", "den:0", "den:65536", "den:port", "http://den", "[::1"])(
  "%j is not an address",
  (text) => expect(parseAddress(text, 7447)).toBeUndefined(),
);
