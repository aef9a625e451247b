// Turns what a terminal showed over time into one looping SVG.

import type { IBufferCell, Terminal } from "@xterm/headless";

const CELL = { width: 9, height: 18 };
const MARGIN = 14;
const PAPER = "#12131a";
const INK = "#e2e4ec";

/** The top and height of each block character, as parts of a cell. Fonts leave seams in them. */
const BLOCKS: Readonly<Record<string, readonly [number, number]>> = {
  "█": [0, 1],
  "▀": [0, 0.5],
  "▄": [0.5, 0.5],
};

export interface Snapshot {
  /** SVG for each row, drawn as if it were the first. */
  readonly rows: readonly string[];
  readonly ms: number;
}

export function rowsOf(terminal: Terminal): string[] {
  return Array.from({ length: terminal.rows }, (_, y) => {
    const line = terminal.buffer.active.getLine(y);
    return rowOf(Array.from({ length: terminal.cols }, (_cell, x) => line?.getCell(x)));
  });
}

function rowOf(cells: readonly (IBufferCell | undefined)[]): string {
  const shapes = new Map<string, string>();
  const letters = new Map<string, { xs: number[]; text: string }>();
  for (const [column, cell] of cells.entries()) {
    if (!cell) continue;
    const x = column * CELL.width;
    const paint = (color: string, [top, height]: readonly [number, number]): void => {
      const box = `M${x} ${top * CELL.height}h${CELL.width}v${height * CELL.height}h-${CELL.width}z`;
      shapes.set(color, (shapes.get(color) ?? "") + box);
    };
    const ink = cell.isFgRGB() ? hex(cell.getFgColor()) : INK;
    const paper = cell.isBgRGB() ? hex(cell.getBgColor()) : PAPER;
    const [front, back] = cell.isInverse() ? [paper, ink] : [ink, paper];
    const char = cell.getChars().trim();
    const block = BLOCKS[char];
    if (back !== PAPER) paint(back, block ? [block[0] === 0 ? block[1] : 0, 1 - block[1]] : [0, 1]);
    if (block) paint(front, block);
    if (block || char === "") continue;
    const style = `fill="${front}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
    const { xs = [], text = "" } = letters.get(style) ?? {};
    letters.set(style, {
      xs: [...xs, x],
      text: text + char.replace("&", "&amp;").replace("<", "&lt;"),
    });
  }
  return [
    ...[...shapes].map(([color, outline]) => `<path fill="${color}" d="${outline}"/>`),
    ...[...letters].map(
      ([style, { xs, text }]) => `<text ${style} y="14" x="${xs.join(" ")}">${text}</text>`,
    ),
  ].join("");
}

function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** The snapshots lie side by side on a strip, which slides past a window one at a time. */
export function animation(snapshots: readonly Snapshot[], columns: number, rows: number): string {
  const [width, height] = [columns * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  const distinct = [...new Set(snapshots.flatMap((snapshot) => snapshot.rows))].filter(Boolean);
  const total = snapshots.reduce((sum, { ms }) => sum + ms, 0);
  let elapsed = 0;
  const keyframes = snapshots.map(({ ms }, index) => {
    const percent = ((100 * elapsed) / total).toFixed(2);
    elapsed += ms;
    return `${percent}%{transform:translateX(${-index * width}px)}`;
  });
  const pictures = snapshots.map((snapshot, index) => {
    const uses = snapshot.rows.map(
      (row, y) => row && `<use href="#r${distinct.indexOf(row)}" y="${y * CELL.height}"/>`,
    );
    return `<g transform="translate(${index * width + MARGIN} ${MARGIN})">${uses.join("")}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>Parlor: the launcher, then four of its games being played</title>
<style>text{font-family:"DejaVu Sans Mono",Menlo,Consolas,monospace;font-size:15px}path{shape-rendering:crispEdges}
@media (prefers-reduced-motion:no-preference){#strip{animation:play ${total}ms step-end infinite}}
@keyframes play{${keyframes.join("")}}</style>
<rect width="100%" height="100%" rx="10" fill="${PAPER}"/>
<defs>${distinct.map((row, index) => `<g id="r${index}">${row}</g>`).join("\n")}</defs>
<g id="strip">${pictures.join("\n")}</g>
</svg>
`;
}
