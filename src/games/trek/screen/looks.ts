// How things look on the scan, in a cell of any size.

import type { Line } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import type { Thing } from "../rules/quadrant.ts";
import type { Condition } from "../rules/types.ts";
import { THING_MARKS } from "../wording/names.ts";

/** Rows of equal width. */
type Picture = readonly string[];

export interface Look {
  /** Three cells wide, for where no picture fits. */
  readonly text: string;
  readonly style: Style;
  /** The largest comes first. */
  readonly pictures?: readonly Picture[];
  /** In place of pictures made of blocks. */
  readonly ascii?: Picture;
  /** Whether the text is written under the picture, to say more or to pick it out. */
  readonly isCaptioned?: boolean;
  /** Otherwise, these few characters are. */
  readonly caption?: string;
}

export const CONDITION_COLORS: Readonly<Record<Condition, Role>> = {
  docked: "info",
  red: "danger",
  yellow: "warning",
  green: "good",
};

export const LOOKS: Readonly<Record<Thing | "ship", Look>> = {
  ship: {
    text: `‹${THING_MARKS.ship}›`,
    style: { color: "calm", bold: true },
    pictures: [
      ["══╗ ▄▄ ", "  ╠█E██", "══╝ ▀▀ "],
      ["═╗▄E▄", "═╝▀█▀"],
    ],
    ascii: ["__(E)", "\\==/ "],
  },
  klingon: {
    text: `»${THING_MARKS.klingon}«`,
    style: { color: "danger", bold: true },
    pictures: [
      ["   █   ", "▄▀█K█▀▄", "█  ▀  █"],
      ["▄▀K▀▄", "▀ ▀ ▀"],
    ],
    ascii: ["/=K=\\", "v ' v"],
  },
  base: {
    text: `[${THING_MARKS.base}]`,
    style: { color: "info", bold: true },
    pictures: [
      ["╭──┴──╮", "┣━█B█━┫", "╰──┬──╯"],
      ["┣━B━┫", "╰─┴─╯"],
    ],
    ascii: ["|=B=|", "'-+-'"],
  },
  star: {
    text: ` ${THING_MARKS.star} `,
    style: { color: "warning", bold: true },
    pictures: [
      ["  ╲│╱  ", " ──*── ", "  ╱│╲  "],
      ["_╲│╱_", " ╱│╲ "],
    ],
  },
};

export const EMPTY_LOOK: Look = { text: " · ", style: { color: "faint" } };

/** The frames of an explosion. */
export const BLASTS: readonly Omit<Look, "style">[] = [
  { text: " ✦ " },
  {
    text: "›✶‹",
    pictures: [
      ["  ░▒░  ", " ▒█✶█▒ ", "  ░▒░  "],
      [" ▒█▒ ", " ▒█▒ "],
    ],
  },
  {
    text: "\\✳/",
    pictures: [
      ["╲ ▒█▒ ╱", "─▒ ✳ ▒─", "╱ ▒█▒ ╲"],
      ["╲▒✳▒╱", "╱▒ ▒╲"],
    ],
  },
  {
    text: "· ·",
    pictures: [
      ["·  ░  ·", "░     ░", "·  ░  ·"],
      ["· ░ ·", "░ · ░"],
    ],
  },
];

/** The largest form of a look that fits the cell. */
export function linesOf(look: Look, cell: Size, ascii: boolean): Line[] {
  const { text, style, pictures = [] } = look;
  const picture = (ascii && look.ascii ? [look.ascii] : pictures).find(
    (rows) => rows.length <= cell.height && rows.every((row) => row.length <= cell.width),
  );
  if (!picture) return [[[text, style]]];
  // A picture in inverse is hard to make out. A letter is, so that the hull stays solid around it.
  const hull = { ...style, inverse: false };
  const letter = { ...style, inverse: !ascii };
  const caption = look.isCaptioned ? text : look.caption;
  return picture.map((row, y) =>
    caption && y === picture.length - 1
      ? [[caption, style]]
      : row.split(/([A-Z])/).map((part, index) => [part, index % 2 === 1 ? letter : hull]),
  );
}
