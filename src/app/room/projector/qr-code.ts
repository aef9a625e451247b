import { encode } from "uqr";
import type { Canvas } from "../../../ui/canvas.ts";
import { centred, type Size } from "../../../ui/geometry.ts";
import type { Style } from "../../../ui/theme.ts";

/** The light margin, in dots, by which a camera finds the code. */
const QUIET_ZONE = 2;
/** Light dots are in inverse, so that it still reads on a dark terminal with no colour. */
const LIGHT_ON_DARK: Style = { color: "white", fill: "black" };

/** A link as a picture for a phone's camera: dark on light, whatever the background. */
export class QrCode {
  readonly #isDark: readonly (readonly boolean[])[];

  constructor(link: string) {
    this.#isDark = encode(link, { border: QUIET_ZONE }).data;
  }

  /** The largest that it can be drawn in `room`, if it fits at all. */
  sizeIn(room: Size, ascii: boolean): Size | undefined {
    const dots = this.#isDark.length;
    const large = { width: 2 * dots, height: dots };
    const small = { width: dots, height: Math.ceil(dots / 2) };
    return (ascii ? [large] : [large, small]).find(
      ({ width, height }) => width <= room.width && height <= room.height,
    );
  }

  draw(canvas: Canvas): void {
    const size = this.sizeIn(canvas, canvas.ascii);
    if (!size) return;
    const area = canvas.region(centred(size, canvas));
    if (size.width > this.#isDark.length) this.#drawLarge(area);
    else this.#drawSmall(area);
  }

  /** Backgrounds meet with no seam between them, which the glyphs of some fonts do not. */
  #drawLarge(canvas: Canvas): void {
    for (const [y, row] of this.#isDark.entries()) {
      for (const [x, isDark] of row.entries())
        canvas.text(2 * x, y, "  ", { ...LIGHT_ON_DARK, inverse: !isDark });
    }
  }

  #drawSmall(canvas: Canvas): void {
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < canvas.width; x++) {
        const upper = this.#isDark[2 * y]?.[x] ?? false;
        const lower = this.#isDark[2 * y + 1]?.[x] ?? false;
        canvas.text(x, y, upper === lower ? " " : "▄", { ...LIGHT_ON_DARK, inverse: !upper });
      }
    }
  }
}
