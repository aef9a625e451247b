// A terminal's background is unknown, so the palette is of mid-tones. The page knows its own, and
// moves each colour away from it until it is easy to read.

import { PALETTE } from "../ui/theme.ts";

/** What WCAG asks of ordinary text. */
const LEAST_CONTRAST = 4.5;
const NAMED_COLORS = 16;
const STEP = 0.02;

type Rgb = readonly number[];

/** The palette for a background such as `rgb(1, 2, 3)`, as xterm.js takes colours 16 to 255. */
export function paletteOn(background: string): string[] {
  const paper = (background.match(/\d+/g) ?? []).map(Number);
  const colors: string[] = [];
  for (const { rgb, of256 } of Object.values(PALETTE)) {
    colors[of256 - NAMED_COLORS] = `rgb(${readableOn(paper, rgb).join(", ")})`;
  }
  return colors;
}

function readableOn(paper: Rgb, color: Rgb): Rgb {
  const far = luminance(paper) < 0.5 ? 255 : 0;
  for (let part = 0; ; part += STEP) {
    const mixed = color.map((channel) => Math.round(channel + (far - channel) * part));
    if (part >= 1 || contrast(mixed, paper) >= LEAST_CONTRAST) return mixed;
  }
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
