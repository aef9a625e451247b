// One palette. We cannot know the background, so each colour is a mid-tone that reads on both.

export const PALETTE = {
  muted: { rgb: [128, 132, 146], of256: 244, of16: 90 },
  faint: { rgb: [108, 114, 134], of256: 243, of16: 90 },
  accent: { rgb: [148, 104, 245], of256: 99, of16: 35 },
  good: { rgb: [36, 158, 84], of256: 35, of16: 32 },
  warning: { rgb: [190, 132, 8], of256: 172, of16: 33 },
  danger: { rgb: [232, 68, 78], of256: 197, of16: 31 },
  info: { rgb: [54, 134, 232], of256: 33, of16: 94 },
  calm: { rgb: [18, 152, 162], of256: 31, of16: 36 },
  flame: { rgb: [226, 106, 32], of256: 166, of16: 91 },
  rose: { rgb: [218, 82, 162], of256: 169, of16: 95 },
} as const;

/** Only for what a camera must read, and always one on the other. */
const INK_AND_PAPER = {
  black: { rgb: [0, 0, 0], of256: 16, of16: 30 },
  white: { rgb: [255, 255, 255], of256: 231, of16: 97 },
} as const;

/** `faint` is for lines and grids, `muted` for words that matter less. */
export type Role = keyof typeof PALETTE | keyof typeof INK_AND_PAPER;

export interface Style {
  /** Left out, it is the terminal's own text colour. */
  readonly color?: Role;
  /** The background. It vanishes without colour, so mark a cursor with `inverse` instead. */
  readonly fill?: Role;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** Bits of colour: none, 16, 256 or 24-bit. */
export type ColorDepth = 1 | 4 | 8 | 24;

/** A style as one number, so that frames compare quickly. 0 is plain text. */
export type PackedStyle = number;

const ROLE_NAMES = Object.keys({ ...PALETTE, ...INK_AND_PAPER });
const COLORS = Object.values({ ...PALETTE, ...INK_AND_PAPER });
const ROLE_MASK = 0xf;
const FILL_SHIFT = 4;
const BOLD = 1 << 8;
const UNDERLINE = 1 << 9;
const INVERSE = 1 << 10;
const BACKGROUND_OFFSET = 10;

export function packStyle({ color, fill, bold, underline, inverse }: Style): PackedStyle {
  return (
    (color ? ROLE_NAMES.indexOf(color) + 1 : 0) |
    (fill ? (ROLE_NAMES.indexOf(fill) + 1) << FILL_SHIFT : 0) |
    (bold ? BOLD : 0) |
    (underline ? UNDERLINE : 0) |
    (inverse ? INVERSE : 0)
  );
}

/** The same shapes in one quiet colour, for what lies behind a dialog. */
export function faded(style: PackedStyle): PackedStyle {
  const fill = (style >> FILL_SHIFT) & ROLE_MASK ? "faint" : undefined;
  return packStyle({ color: "faint", fill, inverse: (style & INVERSE) !== 0 });
}

/** Whether a space in this style looks any different from a plain one. */
export function showsOnSpace(style: PackedStyle): boolean {
  return (style & ((ROLE_MASK << FILL_SHIFT) | UNDERLINE | INVERSE)) !== 0;
}

/** The escape code that switches to `style` from any other. */
export function styleCode(style: PackedStyle, depth: ColorDepth): string {
  const parts = [
    "0",
    style & BOLD ? "1" : "",
    style & UNDERLINE ? "4" : "",
    style & INVERSE ? "7" : "",
    colorCode(style & ROLE_MASK, 0, depth),
    colorCode((style >> FILL_SHIFT) & ROLE_MASK, BACKGROUND_OFFSET, depth),
  ];
  return `\x1b[${parts.filter(Boolean).join(";")}m`;
}

function colorCode(role: number, offset: number, depth: ColorDepth): string {
  const color = COLORS[role - 1];
  if (!color || depth === 1) return "";
  if (depth === 4) return `${color.of16 + offset}`;
  return depth === 8
    ? `${38 + offset};5;${color.of256}`
    : `${38 + offset};2;${color.rgb.join(";")}`;
}
