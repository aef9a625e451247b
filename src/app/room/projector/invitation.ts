// How to get in: a QR code, with the address and the code in words.

import type { Invitation } from "../../../net/room/news.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import { wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { addressOf } from "../wording.ts";
import { wrapBig } from "./big-text.ts";
import { QrCode } from "./qr-code.ts";

const LEAST_WORDS_WIDTH = 26;
const GAP = 4;

/** Which of the address and the code are in big letters, from the best choice to the last. */
const EMPHASES = [
  { address: true, code: true },
  { address: false, code: true },
  { address: false, code: false },
];

export class InvitationCard {
  readonly invitation: Invitation;
  readonly #qr: QrCode;

  constructor(invitation: Invitation) {
    this.invitation = invitation;
    this.#qr = new QrCode(invitation.link);
  }

  /** Draws it as large as it will go. Returns the room that is left under the words. */
  draw(canvas: Canvas): Canvas {
    const { width, height, ascii } = canvas;
    const beside = this.#qr.sizeIn({ width: width - LEAST_WORDS_WIDTH - GAP, height }, ascii);
    if (beside) {
      const [picture, , words] = splitColumns(canvas.bounds, [beside.width, GAP, "fill"]);
      const top = Math.floor((height - beside.height) / 3);
      this.#qr.draw(canvas.region({ ...picture, y: top, height: beside.height }));
      return this.#drawWords(canvas.region({ ...words, y: top, height: height - top }), true);
    }
    const wordRows = this.#words({ width, height: 0 }, ascii, true).length;
    const above = this.#qr.sizeIn({ width, height: height - wordRows }, ascii);
    if (!above) return this.#drawWords(canvas, false);
    const gap = Math.min(1, height - wordRows - above.height);
    const [picture, , words] = splitRows(canvas.bounds, [above.height, gap, "fill"]);
    this.#qr.draw(canvas.region(picture));
    return this.#drawWords(canvas.region(words), true);
  }

  #drawWords(canvas: Canvas, hasQr: boolean): Canvas {
    const lines = this.#words(canvas, canvas.ascii, hasQr).slice(0, canvas.height);
    for (const [y, line] of lines.entries()) canvas.text(0, y, line);
    return canvas.region(splitRows(canvas.bounds, [lines.length + 1, "fill"])[1]);
  }

  #words({ width, height }: Size, ascii: boolean, hasQr: boolean): Line[] {
    const { code, ssh } = this.invitation;
    const address = addressOf(this.invitation);
    const part = (label: string, text: string, color: Role, isBig: boolean): Line[] => {
      const big = isBig && !ascii ? wrapBig(text, width) : undefined;
      const rows = (big ?? wrap(text, width)).map((row): Line => [[row, { color, bold: true }]]);
      return [label, ...(big ? [""] : []), ...rows];
    };
    const choices = EMPHASES.map((isBig) => [
      part(hasQr ? "Scan the picture, or go to" : "Go to", address, "info", isBig.address),
      // The address alone leads to Parlor's menu.
      code ? part("Choose Room. The code is", code, "warning", isBig.code) : ["Choose Room."],
      ...(ssh ? [part("From a terminal", ssh, "good", false)] : []),
    ]);
    const spaced = choices.map((parts) => parts.flatMap((lines) => ["", ...lines]).slice(1));
    return spaced.find((lines) => lines.length <= height) ?? choices.at(-1)?.flat() ?? [];
  }
}
