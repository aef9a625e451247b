/** Gives what a terminal that lacks a glyph is to show in its place, in one cell. */
export type StandIn = (glyph: string) => string;

/** Each ASCII character, and the symbols that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  "-": "─━╌┄╴╶–—−▬",
  "=": "═≡",
  "|": "│┃║╎┆╵╷▏▕",
  "+": "╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝├┤┬┴┼┣┫┳┻╋╠╣╦╩╬┯┷┠┨✚±",
  "#": "█▓▇▆▉▊▋▌▐■▪▮◼▰",
  ":": "▒",
  ".": "░·∙…▱▫",
  '"': "▀“”",
  _: "▄▁▂▃▅",
  "*": "•★☆✦✧✶✱✳◆◇",
  o: "●○◉◎◦°□",
  x: "×✕✖✗✘╳",
  "/": "╱↗↙",
  "\\": "╲↖↘",
  "<": "←◀◂◄‹«❮≤",
  ">": "→▶▸►›»❯≥",
  "^": "↑▲▴△",
  v: "↓▼▾▽✓✔",
  "~": "≈≋∼",
  "'": "‘’",
  " ": "\u00a0",
};

/** The nearest ASCII character: a stand-in, the letter without its accent, or a question mark. */
export function toAscii(glyph: string): string {
  if (glyph.length === 1 && glyph <= "~") return glyph;
  for (const [ascii, symbols] of Object.entries(STAND_INS)) {
    if (symbols.includes(glyph)) return ascii;
  }
  const base = glyph.normalize("NFD").charAt(0);
  return base <= "~" ? base : "?";
}
