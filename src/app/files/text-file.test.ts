import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { nodeMachine } from "../../node/machine.ts";
import { readTextFile } from "./text-file.ts";

function read(bytes, encoding) {
  const files = { read: async () => Buffer.from(bytes) };
  return readTextFile({ files, machine: nodeMachine }, "list.txt", encoding);
}

describe.each(["café\nnaïve\n", "кошка\nсобака\n"])("the Unicode forms of %j", (text) => {
  test.each(["utf-8", "utf-16le", "utf-16be"])(
    "%s, with and without its mark",
    async (encoding) => {
      for (const addBOM of [true, false]) {
        const bytes = iconv.encode(text.replaceAll("\n", "\r\n"), encoding, { addBOM });
        expect(await read(bytes)).toEqual({ text });
      }
    },
  );
});

test.each([
  ["windows-1252", "café"],
  ["windows-1252", "élève\nœuf\ngarçon\nit’s\n"],
  ["windows-1252", "Straße\nMädchen\ngrün\n"],
  ["windows-1252", "señor\nniño\ncorazón\n"],
  ["windows-1250", "żółty\nksiążka\nłódź\nźródło\n"],
  ["windows-1251", "кошка\nсобака\nдом\n"],
  ["koi8-r", "кошка\nсобака\nдом\n"],
  ["windows-1253", "θάλασσα\nήλιος\nκαλημέρα\nουρανός\nάνθρωπος\n"],
  ["macintosh", "élève\ngarçon\nfenêtre\n"],
  ["ibm850", "Mädchen\ngrün\nschön\n"],
])("a short list in %s is recognised: %j", async (encoding, text) => {
  expect(await read(iconv.encode(text, encoding))).toEqual({ text, guessedEncoding: encoding });
});

test.each(["utf-32le", "utf-32be"])("%s is read on a machine that lacks it", async (encoding) => {
  const machine = { decode: async () => undefined };
  const text = "кошка\n𐐀\n".repeat(2000);
  for (const addBOM of [true, false]) {
    const files = { read: async () => iconv.encode(text, encoding, { addBOM }) };
    for (const named of [undefined, encoding, "UTF-32"]) {
      expect(await readTextFile({ files, machine }, "list.txt", named)).toEqual({ text });
    }
  }
});

test("line ends are the same throughout a long file, wherever they fall", async () => {
  expect((await read("a\r\n".repeat(200_000))).text).toBe("a\n".repeat(200_000));
  expect((await read("\r".repeat(200_000))).text).toBe("\n".repeat(200_000));
});

test("a named encoding is obeyed, and an unknown one refused", async () => {
  expect(await read([0xe9], "windows-1251")).toEqual({ text: "й" });
  await expect(read([0xe9], "klingon")).rejects.toThrow('not "klingon"');
});

test.each([
  ["PK\x03\x04....", /Word, Excel.*Save As/],
  ["%PDF-1.7", /a PDF/],
  ["{\\rtf1 cat}", /RTF/],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", /binary/],
  ["\0".repeat(100), /binary/],
])("%j is not text", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
