import fc from "fast-check";
import { expect, test } from "vitest";
import { FakeClock } from "../../test/support/stage.ts";
import { InputDecoder } from "./input-decoder.ts";

const RUNS = { seed: 1, numRuns: 300 };

function describeEvent(event) {
  if (event.type === "key") return event.key.name;
  if (event.type === "paste") return `paste:${event.text}`;
  const { x, y } = event.by ?? event;
  return `${event.type}:${x},${y}`;
}

/** A number among the pieces is a pause of so many milliseconds. */
async function decode(...pieces) {
  const clock = new FakeClock();
  const events = [];
  const decoder = new InputDecoder(clock, (event) => events.push(describeEvent(event)));
  for (const piece of [...pieces, 3000]) {
    if (typeof piece === "number") await clock.advance(piece);
    else decoder.feed(Buffer.from(piece));
  }
  return events.join(" ");
}

const EXAMPLES = [
  ["arrows in both cursor modes", "\x1b[A\x1bOB\x1b[1;5C\x1b[d", "up down right left"],
  ["Caps Lock", "Wa", "w a"],
  ["Alt with a letter, and a quick Esc and sign", "\x1bq\x1bц\x1b?\x1bO", "escape ?"],
  ["the keypad in its application mode", "\x1bOx\x1bOp\x1bOk\x1bOM", "8 0 + enter"],
  ["Cyrillic and Greek letters, named for their keys", "цФЫві σω", "w a s d s space s v"],
  ["a quick Esc and arrow", "\x1b\x1b[D", "escape left"],
  ["two quick Escs and Enter", "\x1b\x1b\r", "escape escape enter"],
  ["Windows line ends", "é 🐙\r\nb\n", "é space 🐙 enter b enter"],
  ["editing keys", "\x7f\x1b[3~\t\x1b[Z\x03", "backspace delete tab shift+tab ctrl+c"],
  ["Home and End", "\x1b[H\x1b[1~\x1b[7$\x1bOF\x1b[4;2~", "home home home end end"],
  ["function keys", "\x1b[15~\x1bOP\x1b[[Ax", "x"],
  ["a terminal's replies", "\x1b[12;40R\x1b[?1;2c\x1b]11;rgb:0/0/0\x07\x1bP>|xterm\x1b\\x", "x"],
  ["a sequence that breaks off", "\x1b[1;\x1b[A", "up"],
  ["the mouse", "\x1b[<0;5;2M\x1b[<32;6;2M\x1b[<0;6;2m", "press:4,1 move:5,1 release:5,1"],
  ["the wheel", "\x1b[<64;1;1M\x1b[<69;1;1M", "wheel:0,-1 wheel:1,0"],
  ["other buttons, and the old mouse", "\x1b[<2;1;1M\x1b[M !!x", "x"],
  ["a paste", "\x1b[200~a\x1b[Ab\x1b[201~c", "paste:a\x1b[Ab c"],
];

test.each(EXAMPLES)("%s", async (_name, bytes, expected) => {
  expect(await decode(bytes)).toBe(expected);
});

test.each([
  ["Esc alone is a key", ["\x1b", 30, "[A"], "escape [ a"],
  ["a sequence that has begun is waited for", ["\x1b[1;5", 400, "A"], "up"],
  ["one that never ends is dropped", ["\x1b[12;", 500, "x"], "x"],
  ["a paste that never ends is ended", ["\x1b[200~ab", 3000, "x"], "paste:ab x"],
  ["one that stalls is waited for", ["\x1b[200~ab", 2000, "c\x1b[201~"], "paste:abc"],
  ["Alt with Backspace is not Esc", ["\x1b\x7f", 30, "x"], "x"],
])("%s", async (_name, pieces, expected) => {
  expect(await decode(...pieces)).toBe(expected);
});

test("a huge paste is cut to 65,536 characters, and none of it is typed", async () => {
  const events = await decode("\x1b[200~", ...Array(50).fill("a".repeat(10_000)), "\x1b[201~");
  expect(events).toBe(`paste:${"a".repeat(65_536)}`);
});

test("any bytes give the same events however they are cut, and the next key is heard", async () => {
  const piece = fc.oneof(
    fc
      .constantFrom(...EXAMPLES.map(([, bytes]) => bytes), ..."\x1b[O]P<;1~M")
      .map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const property = fc.asyncProperty(
    fc.array(piece),
    fc.array(fc.nat(200)),
    async (pieces, cuts) => {
      const bytes = Buffer.concat(pieces);
      const points = [0, ...cuts.sort((a, b) => a - b)];
      const parts = points.map((start, at) => bytes.subarray(start, points[at + 1]));
      const whole = await decode(bytes, 1000, "z");
      expect(await decode(...parts, 1000, "z")).toBe(whole);
      expect(whole).toMatch(/z$/);
    },
  );
  await fc.assert(property, RUNS);
});
