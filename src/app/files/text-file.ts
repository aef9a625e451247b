// Reads text as people's programs really save it, and explains the files that are not text.

import { Problem, UsageProblem } from "../../engine/problem.ts";
import type { TextFile } from "../../kit/services.ts";
import type { Machine } from "../ports.ts";
import type { Visit } from "../visit.ts";
import { decodeUtf32, utf32Order } from "./utf-32.ts";

const MAX_TEXT_BYTES = 64 * 1024 * 1024;
const SAMPLE_LENGTH = 65_536;
/** Replacing takes tens of bytes for each match, so a long text is done in pieces. */
const PIECE_LENGTH = 65_536;
const LEAST_CONTROLS_IN_BINARY = 4;
const SHARE_OF_CONTROLS_IN_BINARY = 0.05;

const DOCUMENTS = [
  { starts: "PK\x03\x04", kind: "a Word, Excel or other zipped document" },
  { starts: "\xd0\xcf\x11\xe0", kind: "an old Word or Excel document" },
  { starts: "%PDF-", kind: "a PDF" },
  { starts: "{\\rtf", kind: "a rich text (RTF) document" },
];

const BYTE_ORDER_MARKS = [
  { starts: "\xff\xfe", encoding: "utf-16le" },
  { starts: "\xfe\xff", encoding: "utf-16be" },
  { starts: "\xef\xbb\xbf", encoding: "utf-8" },
];

export async function readTextFile(
  { files, machine }: Pick<Visit, "files" | "machine">,
  name: string,
  encoding?: string,
): Promise<TextFile> {
  const bytes = await files.read(name, MAX_TEXT_BYTES);
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const document = DOCUMENTS.find(({ starts }) => opening.startsWith(starts));
  if (document) {
    throw new Problem(
      `${name} is ${document.kind}. Open it, use Save As, and choose plain text (.txt) or CSV.`,
    );
  }

  const known =
    encoding ??
    utf32Order(bytes) ??
    BYTE_ORDER_MARKS.find(({ starts }) => opening.startsWith(starts))?.encoding ??
    unmarkedUtf16(bytes);
  let text = known ? await decodeAs(machine, bytes, known) : strictUtf8(bytes);
  const sample = text?.slice(0, SAMPLE_LENGTH) ?? lenientUtf8(bytes.subarray(0, SAMPLE_LENGTH));
  if (looksBinary(sample)) {
    throw new Problem(`${name} holds binary data, not text. Save it as plain text or CSV.`);
  }
  if (text !== undefined) return { text: tidied(text) };

  const { guessEncoding } = await import("./guess-encoding.ts");
  const guessedEncoding = await guessEncoding(machine, bytes);
  text = await decodeAs(machine, bytes, guessedEncoding);
  return { text: tidied(text), guessedEncoding };
}

async function decodeAs(machine: Machine, bytes: Uint8Array, encoding: string): Promise<string> {
  if (encoding === "utf-8") return lenientUtf8(bytes);
  if (/^utf-?32-?([lb]e)?$/i.test(encoding)) return decodeUtf32(bytes, encoding);
  const text = await machine.decode(bytes, encoding);
  if (text !== undefined) return text;
  throw new UsageProblem(
    `--encoding takes a name such as utf-8, windows-1252 or koi8-r, not "${encoding}".`,
  );
}

function lenientUtf8(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** In UTF-16, one half of nearly every pair of bytes is small in any alphabet. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  if (bytes.length % 2 !== 0 || !sample.includes(0)) return undefined;
  const isMostlySmall = (parity: number): boolean =>
    sample.filter((byte, at) => at % 2 === parity && byte < 9).length > sample.length * 0.4;
  const [even, odd] = [isMostlySmall(0), isMostlySmall(1)];
  if (even === odd) return undefined;
  return odd ? "utf-16le" : "utf-16be";
}

function looksBinary(sample: string): boolean {
  let controls = 0;
  for (let at = 0; at < sample.length; at++) {
    const code = sample.charCodeAt(at);
    const isSpaceOrEscape = (code >= 0x09 && code <= 0x0d) || code === 0x1b;
    if (code < 0x20 && !isSpaceOrEscape) controls++;
  }
  return (
    controls >= LEAST_CONTROLS_IN_BINARY && controls > sample.length * SHARE_OF_CONTROLS_IN_BINARY
  );
}

function tidied(marked: string): string {
  const text = marked.replace(/^\ufeff/, "");
  if (!text.includes("\r")) return text;
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const splitsCrLf = text.startsWith("\r\n", start + PIECE_LENGTH - 1);
    const end = start + PIECE_LENGTH + Number(splitsCrLf);
    pieces.push(text.slice(start, end).split(/\r\n?/).join("\n"));
    start = end;
  }
  return pieces.join("");
}
