import { type Canvas, type Line, lineWidth } from "./canvas.ts";
import type { Hint } from "./screen.ts";
import { truncateLine } from "./styled-text.ts";

const GAP = 2;
/** The last hints, which say how to get help and how to get out. */
const KEPT_LONGEST = 2;
const ARROW_WORDS: Readonly<Record<string, string>> = {
  "←↑↓→": "Arrows",
  "↑↓←→": "Arrows",
  "←→↑↓": "Arrows",
  "↑↓": "Up/Down",
  "←→": "Left/Right",
};

export const HELP_HINT: Hint = { keys: "?", does: "help", press: "?" };

export function enterHint(does: string): Hint {
  return { keys: "Enter", does, press: "enter" };
}

export function escapeHint(does: string): Hint {
  return { keys: "Esc", does, press: "escape" };
}

/** Draws as many hints as fit, centred on a canvas one row high. */
export function drawHints(row: Canvas, hints: readonly Hint[], press: (key: string) => void): void {
  const shown = hints.map((hint) => ({
    key: hint.press,
    does: hint.does,
    line: truncateLine(hintLine(hint, row.ascii), row.width),
  }));
  const totalWidth = (): number =>
    shown.reduce((sum, { line }) => sum + lineWidth(line) + GAP, -GAP);
  while (shown.length > 1 && totalWidth() > row.width) {
    shown.splice(Math.max(0, shown.length - KEPT_LONGEST - 1), 1);
  }
  let x = Math.max(0, Math.floor((row.width - totalWidth()) / 2));
  for (const { key, does, line } of shown) {
    const end = row.text(x, 0, line);
    if (key)
      row.hotspot({ x, y: 0, width: end - x, height: 1 }, () => press(key), `${key} ${does}`);
    x = end + GAP;
  }
}

function hintLine({ keys, does }: Hint, ascii: boolean): Line {
  if (keys === "") return does;
  const label = ascii ? (ARROW_WORDS[keys] ?? keys) : keys;
  return [
    [label, { color: "accent", bold: true }],
    [` ${does}`, { color: "muted" }],
  ];
}
