// The QR code that `parlor serve` prints, as a scanner reads it.

import { spawnSync } from "node:child_process";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { qrPicture } from "../../src/node/serve/qr-picture.ts";
import { tempFile } from "../support/command.ts";
import { findProgram } from "./support.ts";

const LINK = "http://192.168.1.20:7450/#room=482-913-7756";
/** The pixels of half a cell. */
const DOT = 4;

/** What a scanner reads from these lines, in a terminal with this background. */
async function scan(lines, background) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 40, allowProposedApi: true });
  await new Promise((done) => terminal.write(`\r\n  ${lines.join("\r\n  ")}`, done));
  const shade = (color) => ([0, 16].includes(color) ? 0 : 255);
  const pixels = Array.from({ length: 80 * DOT * 80 * DOT }, (_, index) => {
    const [x, y] = [index % (80 * DOT), index / (80 * DOT)].map((at) => Math.floor(at / DOT));
    const cell = terminal.buffer.active.getLine(Math.floor(y / 2)).getCell(x);
    const isInked = (y % 2 === 0 ? /[▀█]/ : /[▄█]/).test(cell.getChars()) !== !!cell.isInverse();
    if (isInked) return cell.isFgDefault() ? 255 - background : shade(cell.getFgColor());
    return cell.isBgDefault() ? background : shade(cell.getBgColor());
  });
  const header = Buffer.from(`P5 ${80 * DOT} ${80 * DOT} 255\n`);
  const file = tempFile("screen.pgm", Buffer.concat([header, Buffer.from(pixels)]));
  return spawnSync(findProgram("ZBARIMG", ["zbarimg"]), ["-q", "--raw", "--nodbus", file], {
    encoding: "utf8",
  }).stdout.trim();
}

test.each([
  [24, true, 0],
  [8, true, 255],
  [4, true, 0],
  [4, false, 0],
  [4, false, 255],
  [1, true, 0],
])("zbar reads it with %i bits of colour, blocks %s, on shade %i", async (bits, blocks, shade) => {
  expect(await scan(qrPicture(LINK, { colorDepth: bits, hasBlocks: blocks }), shade)).toBe(LINK);
});
