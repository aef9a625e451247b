// Capitals and digits three rows tall, for a large screen.

export const BIG_LETTER = { width: 5, height: 3 };

/** Each character's name, over its three rows. */
const FONT = [
  [
    "A     B     C     D     E     F     G     H     I     J     K     L     M     N    ",
    "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█ █▄  █",
    "█▄▄▄█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▄▄ █▀▀▀█   █       █ █▀▀▄  █     █ ▀ █ █ ▀▄█",
    "█   █ █▄▄▄▀ ▀▄▄▄▀ █▄▄▄▀ █▄▄▄▄ █     ▀▄▄▄█ █   █  ▄█▄  ▀▄▄▄▀ █   █ █▄▄▄▄ █   █ █   █",
  ],
  [
    "O     P     Q     R     S     T     U     V     W     X     Y     Z    ",
    "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ █   █ █   █ ▀▀▀▀█",
    "█   █ █▄▄▄▀ █ ▄ █ █▄▄▄▀  ▀▀▀▄   █   █   █ █   █ █ ▄ █  ▀▄▀   ▀▄▀   ▄▀▀ ",
    "▀▄▄▄▀ █     ▀▄▄▀▄ █  ▀▄ ▄▄▄▄▀   █   ▀▄▄▄▀  ▀▄▀  █▀ ▀█ ▄▀ ▀▄   █   █▄▄▄▄",
  ],
  [
    "0     1     2     3     4     5     6     7     8     9     -     .     :     '     _    ",
    "▄▀▀▄  ▄█    ▄▀▀▄  ▀▀▀▄  █  █  █▀▀▀  ▄▀▀   ▀▀▀█  ▄▀▀▄  ▄▀▀▄              ▄     █          ",
    "█  █   █      ▄▀   ▀▀▄  █▄▄█  ▀▀▀▄  █▀▀▄    █   ▄▀▀▄  ▀▄▄█  ▀▀▀                          ",
    "▀▄▄▀  ▄█▄   ▄█▄▄  ▄▄▄▀     █  ▄▄▄▀  ▀▄▄▀   █    ▀▄▄▀   ▄▄▀        ▄     ▀           ▄▄▄▄ ",
  ],
] as const;

/** The rows of one character, each `BIG_LETTER.width` long, if the font has it. */
export function bigGlyph(char: string): string[] | undefined {
  const strip = /^\S$/.test(char) && FONT.find(([names]) => names.includes(char));
  if (!strip) return undefined;
  const [names, ...rows] = strip;
  const start = names.indexOf(char);
  return rows.map((row) => row.slice(start, start + BIG_LETTER.width));
}
